"""The home screen, and what can be chosen before a game."""

from playwright.sync_api import expect

from crazy_eights_protocol.rules import Rules


def choose(ann, name):
    ann.page.get_by_role("radio", name=name).check()


def room_settings(ann):
    ann.hand()
    return ann.server.run(ann.server.site.stored(ann.code)).room.settings


def test_home_offers_to_continue_only_games_that_are_open(visitor):
    ann = visitor().open()
    for way in ("Play the computer", "Play with friends", "Daily", "Learn"):
        expect(ann.button(way)).to_be_visible()
    expect(ann.button("Continue")).to_be_hidden()
    ann.button("Play the computer").click()
    ann.arrange("KH", "2C", "3C", "4C", top="5H")

    ann.open("?daily=1").hand()
    expect(ann.open().button("Continue")).to_have_count(2)
    ann.button("Continue Normal").click()
    ann.click_card("KH")
    ann.button("Home").click()
    expect(ann.button("Play the computer")).to_be_visible()
    expect(ann.button("Continue")).to_be_hidden()


def test_every_choice_is_saved_and_reaches_the_table(visitor):
    ann = visitor().open()
    page = ann.page
    ann.button("Change the game").click()
    expect(page.get_by_role("group", name="Difficulty").get_by_role("radio")).to_have_count(6)
    expect(page.get_by_role("group", name="Opponents").get_by_role("radio")).to_have_count(3)
    ann.button("More opponents").click()
    page.get_by_role("radio", name="5", exact=True).check()
    for option in ("Hard", "Free draw", "First to 300", "Relaxed"):
        choose(ann, option)
    page.get_by_text("More house rules").click()
    for rule in ("Max 3 draws then pass", "Action cards", "Stack twos", "Call your last card"):
        page.get_by_label(rule).check()
    page.get_by_label("Card that skips a player").select_option(label="Jack")

    page.reload()
    ann.button("Play the computer Hard · 5 opponents").click()
    settings = room_settings(ann)
    assert (settings.seats, settings.bots, settings.bot_delay_ms) == (6, "hard", 1500)
    assert settings.rules == Rules(
        voluntary_draw=True,
        blocked="lowest_points",
        lead="rotate",
        target="by_seats",
        action_cards=True,
        stack_twos=True,
        last_card_call=True,
        skip_rank="J",
    )


def test_a_daily_shows_its_settings_locked_and_keeps_your_own(visitor):
    ann = visitor().open()
    ann.button("Change the game").click()
    choose(ann, "Daily")
    medium = ann.page.get_by_role("radio", name="Medium")
    expect(medium).to_be_checked()
    expect(medium).to_be_disabled()
    expect(ann.page.get_by_label("Action cards")).to_be_disabled()
    ann.button("Deal").click()
    assert room_settings(ann).daily == "2026-06-15"
    assert ann.saved("setup")["level"] == "normal"


def test_changing_the_opponents_redeals_only_before_the_first_move(visitor):
    def change_opponents(to):
        ann.button("Menu").click()
        ann.button("Settings").click()
        ann.page.get_by_role("radio", name=to, exact=True).check()
        ann.button("Done").click()

    ann = visitor().open()
    ann.button("Play the computer").click()
    change_opponents("1")
    expect(ann.page.locator(".seat")).to_have_count(1)
    assert ann.saved("records") is None

    code = ann.code
    ann.arrange("KH QH", "2H 3C", top="5H")
    ann.click_card("KH")
    ann.expect_top("two of hearts")
    change_opponents("2")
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
    ann.page.get_by_label("Four-colour deck").check()
    choose(ann, "Light")
    assert looks() == [4, light]
    ann.page.get_by_label("Large-print cards").check()
    assert rank_height() > 1.3 * usual_height
