"""The table without a pointer, and without a screen."""

from playwright.sync_api import expect


def press(ann, *keys):
    for key in keys:
        ann.page.keyboard.press(key)


def test_arrows_go_along_the_hand_to_the_stock_and_to_pass(duel):
    ann, _ = duel("9S", top="5H", stock="KH 4D", rules={"keep_drawn": True})
    expect(ann.card("9S")).to_be_focused()
    press(ann, "ArrowRight", "Enter")
    ann.expect_hand("9S KH")
    press(ann, "ArrowDown", "Shift+ArrowRight")
    ann.expect_hand("KH 9S")
    expect(ann.card("9S")).to_be_focused()
    press(ann, "ArrowLeft")
    expect(ann.card("KH")).to_be_focused()
    press(ann, "ArrowUp", "ArrowRight")
    expect(ann.button("Pass")).to_be_focused()
    press(ann, "Enter")
    expect(ann.status).to_have_text("Waiting for Bob…")
    expect(ann.card("KH")).to_be_focused()


def test_a_letter_names_the_suit_and_escape_takes_the_eight_back(duel):
    ann, _ = duel("8C 9S 2D", top="5H")
    ann.card("8C").press("Enter")
    expect(ann.button("Clubs")).to_be_focused()
    press(ann, "Escape")
    expect(ann.card("8C")).to_be_focused()
    press(ann, "Enter", "D")
    ann.expect_top("eight of clubs, diamonds named")
    expect(ann.card("2D")).to_be_focused()


def test_keys_are_listed_and_read_out_the_hand_the_top_card_and_the_counts(duel):
    ann, _ = duel("KH 9S", top="5H", stock="2D 3D")
    press(ann, "r", "t", "n")
    assert ann.spoken()[-3:] == [
        "Your hand: nine of spades and king of hearts. Playable: king of hearts.",
        "Top card: five of hearts. The suit is hearts.",
        "Cards in hand: You 2 and Bob 3. In the stock: 2. Scores: You 0 and Bob 0. First to 100.",
    ]
    press(ann, "?")
    expect(ann.page.get_by_role("dialog", name="Keys")).to_contain_text("Read out the hand")
    expect(ann.page.locator("dialog [aria-live=polite]")).to_have_count(1)
    press(ann, "Escape")
    expect(ann.page.get_by_role("dialog")).to_be_hidden()
    expect(ann.page.locator("[aria-live], [role=status], [role=alert]")).to_have_count(1)


def test_focus_and_choice_stay_and_each_event_is_spoken_once(visitor, server, relay):
    ann = visitor(url=relay.url)
    bob, cy = ann.sit_down("Bob", "Cy")
    ann.arrange("KH 8S 9D 2D", "3H 4C 5C", "4H 6C", top="5H")
    ann.page.reload()
    ann.card("KH").press("Enter")
    ann.expect_top("king of hearts")
    press(ann, "ArrowLeft", "ArrowRight")
    expect(ann.card("8S")).to_be_focused()

    server.run(server.site.join(ann.code, "Di"))
    ann.sees(bob, "play", card="3H")
    relay.cut()
    expect(ann.page.locator(".banner")).to_be_visible()
    server.run(cy.caught_up())
    server.run(cy.move("play", card="4H"))
    relay.mend()
    ann.expect_top("four of hearts")
    expect(ann.card("8S")).to_be_focused()

    press(ann, "Enter", "ArrowRight")
    expect(ann.button("Diamonds")).to_be_focused()
    server.run(bob.drop())
    server.run(server.site.rejoin(bob))
    relay.cut()
    expect(ann.page.locator(".banner")).to_be_visible()
    relay.mend()
    expect(ann.page.locator(".banner")).to_be_hidden()
    expect(ann.button("Diamonds")).to_be_focused()

    assert [line for line in ann.spoken() if "played" in line or "card left" in line] == [
        "You played the king of hearts.",
        "Bob played the three of hearts.",
        "Cy played the four of hearts.",
        "Cy has one card left!",
    ]
    assert ann.spoken().count("Your turn: play an eight.") == 1
    press(ann, "Enter")
    ann.expect_top("eight of spades, diamonds named")


def test_choices_the_call_and_the_scores_are_spoken_and_a_second_enter_skips_nothing(visitor):
    ann = visitor()
    ann.sit_down(rules={"multi_play": True, "last_card_call": True}, bot_delay_ms=3000)
    ann.arrange("7H 7C", "2C 3C", top="5H", scores=(10, 20))
    assert ann.spoken()[-1] == "Before you play, call “Last card” with its button or L."
    # The L key of a Russian keyboard.
    ann.page.dispatch_event("body", "keydown", {"key": "д", "code": "KeyL"})
    assert ann.spoken()[-1] == "“Last card” is called."
    ann.card("7H").press("Enter")
    assert ann.spoken()[-1] == "Chosen: seven of hearts. Add another, or play."

    ann.card("7C").press("Enter")
    expect(ann.results.get_by_role("heading", level=2)).to_be_focused()
    press(ann, "Enter")
    expect(ann.button("Next round")).not_to_be_focused()
    assert "Scores: You 15 and Nova 20. First to 100." in ann.spoken()


def test_a_burst_of_seven_bots_is_kept_whole_for_a_screen_reader(visitor):
    ann = visitor()
    ann.sit_down(seats=8, bot_delay_ms=0)
    ann.arrange("KH 9S 9D", *(f"{rank}H {rank}C" for rank in "234679T"), top="5H")
    ann.click_card("KH")
    ann.expect_top("ten of hearts")
    lines = ann.spoken()
    assert len(lines[lines.index("You played the king of hearts.") :]) > 2 * 7
