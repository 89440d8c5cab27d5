"""An eight and its suit are played together or not at all."""

from playwright.sync_api import expect


def picker(ann):
    return ann.page.get_by_role("dialog", name="Name a suit")


def test_four_tiles_name_the_suit_and_can_be_cancelled(duel):
    ann, bob = duel("8S 9D 2D", top="5H")
    ann.click_card("8S")
    expect(picker(ann).locator(".suit-tile")).to_have_count(4)
    expect(ann.button("Diamonds")).to_contain_text("You hold 2")
    ann.button("Cancel").click()
    expect(picker(ann)).to_be_hidden()
    ann.server.run(bob.caught_up())
    assert (bob.game["top"], bob.game["counts"]) == ("5H", [3, 3])

    ann.click_card("8S")
    ann.button("Diamonds").click()
    ann.expect_top("eight of spades, diamonds named")
    expect(ann.pile.locator(".named-suit .diamonds")).to_be_visible()
    expect(ann.page.locator(".follow-suit")).to_have_text("Diamonds")


def test_a_pause_at_the_picker_keeps_the_eight_in_waiting(duel, server):
    ann, bob = duel("8S 9D", top="5H")
    ann.click_card("8S")
    server.run(bob.do("pause"))
    expect(ann.button("Resume")).to_be_focused()
    ann.page.keyboard.press("d")
    ann.page.keyboard.press("Enter")
    expect(ann.button("Clubs")).to_be_focused()
    ann.page.keyboard.press("h")
    ann.expect_top("eight of spades, hearts named")
    assert not ann.page.locator(".toast").count()


def test_a_last_eight_asks_for_no_suit(duel):
    ann, _ = duel("8S", top="5H")
    ann.click_card("8S")
    expect(ann.results).to_contain_text("You win the round")


def test_vanishing_at_the_picker_plays_nothing(duel):
    ann, _ = duel("8S 9D", top="5H")
    ann.click_card("8S")
    expect(picker(ann)).to_be_visible()
    ann.page.reload()
    ann.expect_hand("9D 8S")
    ann.expect_top("five of hearts")
    expect(picker(ann)).to_be_hidden()
    assert ann.move()


def test_running_out_of_time_at_the_picker_closes_it_and_play_goes_on(visitor, server):
    ann = visitor()
    (bob,) = ann.sit_down("Bob", turn_seconds=300)
    ann.arrange("8S 9H 2D", "3H 4C", top="5H")
    expect(ann.seat(0).get_by_role("timer")).to_be_visible()
    ann.click_card("8S")
    expect(picker(ann)).to_be_visible()
    server.advance(300)

    ann.expect_top("nine of hearts")
    expect(picker(ann)).to_be_hidden()
    expect(ann.seat(1).get_by_role("timer")).to_be_visible()
    ann.expect_hand("2D 8S")
    ann.sees(bob, "play", card="3H")
    assert ann.move()
