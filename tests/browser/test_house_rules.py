from playwright.sync_api import expect


def test_a_stacked_two_is_answered_or_paid(duel):
    ann, bob = duel("2H 2S 9D KD", top="5H", bobs="2C 2D 4C", rules={"stack_twos": True})
    ann.click_card("2H")
    expect(ann.pile).to_contain_text("+2")
    ann.sees(bob, "play", card="2C")
    expect(ann.status).to_have_text("Your turn: answer with a two, or draw 4.")
    ann.click_card("9D")
    expect(ann.status).to_contain_text("does not answer the penalty")
    ann.button("Draw 4").click()
    expect(ann.page.locator(".hand button")).to_have_count(3 + 4)


def test_cards_of_a_rank_are_gathered_in_the_order_chosen(duel):
    ann, _ = duel("7H 7C 7S 9H KD", top="5H", rules={"multi_play": True})
    ann.click_card("7H")
    expect(ann.status).to_have_text("Chosen: seven of hearts. Add another, or play.")
    ann.click_card("9H")
    expect(ann.status).to_have_text("That card cannot go with the one you chose.")
    ann.button("Cancel").click()
    ann.click_card("7H")
    ann.click_card("7S")
    ann.button("Play 2").click()
    ann.expect_top("seven of spades")
    ann.expect_hand("7C KD 9H")

    ann.arrange("7H 7C KD QD", "2C", top="5H")
    ann.click_card("7H")
    ann.click_card("7C")
    ann.expect_top("seven of clubs")


def test_the_last_card_is_called_with_the_play_or_paid_for(duel):
    ann, _ = duel("7H KD", top="5H", rules={"last_card_call": True})
    ann.click_card("7H")
    expect(ann.page.locator(".hand button")).to_have_count(3)
    assert "You forgot to call “Last card”." in ann.spoken()

    ann.arrange("7H KD", "2C", top="5H")
    ann.button("Last card").click()
    ann.click_card("7H")
    ann.expect_hand("KD")


def test_a_forbidden_last_eight_says_why(duel):
    ann, _ = duel("8S", top="5H", rules={"no_eight_finish": True})
    ann.click_card("8S")
    expect(ann.status).to_have_text("You may not go out on that card. Draw from the stock.")


def test_twins_from_two_decks_are_two_cards(visitor):
    ann = visitor()
    ann.sit_down("Bob", seats=6)
    ann.arrange("7H 7H KD", "2C", "3C", "4C", "5C", "6C", top="5H")
    ann.click_card("7H2")
    ann.expect_hand("KD 7H")
