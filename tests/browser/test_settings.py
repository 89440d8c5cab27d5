"""The home screen, and what can be chosen before a game."""

from playwright.sync_api import expect

from crazy_eights_protocol.settings import Rules
from tests.browser.setting_up import choose, open_rules, pick_game, room_settings
from tests.browser.visitor import PHONE


def test_home_offers_to_continue_only_games_that_are_open(visitor):
    ann = visitor().open()
    for way in ("Play the computer", "Play with friends", "Daily", "Learn"):
        expect(ann.button(way)).to_be_visible()
    expect(ann.button("Continue")).to_be_hidden()
    ann.button("Play the computer").click()
    ann.arrange("KH", "2C", "3C", "4C", top="5H")

    ann.open("?daily=1").hand()
    expect(ann.open().button("Continue")).to_have_count(2)
    ann.button("Continue Classic · Normal").click()
    ann.click_card("KH")
    ann.button("Home").click()
    expect(ann.button("Play the computer")).to_be_visible()
    expect(ann.button("Continue")).to_be_hidden()


def test_the_setup_and_the_settings_are_one_screen_each(visitor):
    ann = visitor(size=PHONE).open()
    for sheet in ("Change the game", "Settings"):
        ann.button(sheet).click()
        body = ann.page.locator(".sheet-body")
        assert body.evaluate("body => body.scrollHeight - body.clientHeight") == 0
        expect(body.get_by_text("Difficulty")).to_have_count(int(sheet != "Settings"))
        ann.button("Close").click()


def test_every_choice_is_saved_and_reaches_the_table(visitor):
    ann = visitor().open()
    page = ann.page
    ann.button("Settings").click()
    page.get_by_label("Computer’s pace").select_option(label="Relaxed")
    ann.button("Done").click()
    ann.button("Change the game").click()
    expect(page.get_by_role("group", name="Difficulty").get_by_role("radio")).to_have_count(6)
    ann.button("More opponents").dblclick()
    choose(ann, "Hard")
    pick_game(ann, "Free draw")
    page.get_by_label("Length").select_option(label="50 a player")
    open_rules(ann, "Playing")
    page.get_by_label("Call your last card").check()
    page.get_by_label("You may go out on").select_option(label="No eight")
    page.get_by_text("Drawing", exact=True).click()
    page.get_by_label("Most draws in a turn").select_option(label="3 cards")

    page.reload()
    ann.button("Play the computer").click()
    settings = room_settings(ann)
    assert (settings.seats, settings.bots, settings.bot_delay_ms) == (6, "hard", 1500)
    assert settings.rules == Rules(
        voluntary_draw=True,
        blocked="lowest_points",
        lead="rotate",
        target="by_seats",
        last_card_call=True,
        no_eight_finish=True,
    )


def test_changing_the_opponents_redeals_only_before_the_first_move(visitor):
    def change_opponents(*presses):
        ann.button("Menu").click()
        ann.button("New game").click()
        for press in presses:
            ann.button(press).click()
        ann.button("Close").click()

    ann = visitor().open()
    ann.button("Play the computer").click()
    change_opponents("Fewer", "Fewer")
    expect(ann.page.locator(".seat")).to_have_count(1)
    assert ann.saved("records") is None

    code = ann.code
    ann.arrange("KH QH", "2H 3C", top="5H")
    ann.click_card("KH")
    ann.expect_top("two of hearts")
    change_opponents("More opponents")
    ann.page.reload()
    ann.click_card("QH")
    expect(ann.results).to_contain_text("You win")
    assert ann.code == code
    ann.button("Play again").click()
    expect(ann.page.locator(".seat")).to_have_count(2)


def test_four_colours_large_print_and_a_theme_of_ones_own(duel):
    ann, _ = duel("2D 9S 9H 9C", top="5H")

    def looks():
        return ann.page.evaluate(
            """() => [
                new Set([...document.querySelectorAll('.hand .card')]
                    .map(card => getComputedStyle(card).color)).size,
                getComputedStyle(document.body).backgroundColor,
            ]"""
        )

    def rank_height():
        return ann.card("2D").locator(".card-rank").first.bounding_box()["height"]

    usual_height = rank_height()
    colours, light = looks()
    assert colours == 2
    ann.page.emulate_media(color_scheme="dark")
    assert looks()[1] != light
    ann.button("Menu").click()
    ann.button("Settings").click()
    ann.button("Cards and table").click()
    ann.page.get_by_label("Four-colour deck").check()
    choose(ann, "Light")
    assert looks() == [4, light]
    ann.page.get_by_label("Large-print cards").check()
    assert rank_height() > 1.3 * usual_height
