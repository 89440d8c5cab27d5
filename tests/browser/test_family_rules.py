"""Choosing a game, changing what its cards do, and passing the rules on."""

from msgspec.structs import replace
from playwright.sync_api import expect

from crazy_eights_protocol.rules import PRESETS, Power
from tests.browser.game_night import give_name, host_a_lobby
from tests.browser.setting_up import choose, open_rules, pick_game, room_settings, rules_link
from tests.browser.test_screens import expect_usable
from tests.browser.visitor import PHONE


def test_grandmas_rules_are_made_saved_sent_and_dealt(visitor):
    ann = visitor(size=PHONE).open()
    page = ann.page
    ann.button("Change the game").click()
    pick_game(ann, "Mau-Mau")
    open_rules(ann, "Save, share or print these rules")
    ann.button("Kings").click()
    ann.button("King of hearts").click()
    choose(ann, "Makes the next player draw")
    page.get_by_label("How many").select_option(label="4 cards")
    expect(ann.button("King of hearts: The next player draws 4")).to_be_visible()
    expect_usable(ann)
    ann.button("Done").click()
    page.get_by_label("A name for these rules").fill(" Großmutter <b> ")
    ann.button("Save").click()
    ann.button("Share these rules").click()
    page.go_back()
    expect(ann.button("Großmutter <b>")).to_be_visible()
    ann.button("Close").click()
    link = ann.pasted()

    bob = visitor("Bob", size=PHONE)
    bob.page.goto(f"{link}).")
    expect(bob.page.get_by_role("heading", level=1)).to_have_text("Großmutter <b>")
    expect(bob.page.get_by_role("main")).to_contain_text("King of hearts The next player draws 4")
    expect_usable(bob)
    bob.button("Play the computer").click()
    mau_mau = PRESETS["mau_mau"]
    powers = mau_mau.powers | {"KH": Power(does="draw", cards=4)}
    assert room_settings(bob).rules == replace(mau_mau, powers=powers, target=None)


def test_an_impossible_change_is_explained_and_taken_back(visitor):
    ann = visitor(saved={"setup": {"botDelayMs": 800, "opponents": 11}}).open()
    page = ann.page
    ann.button("Change the game").click()
    pick_game(ann, "Pesten")
    open_rules(ann, "Dealing")
    page.get_by_label("Cards in a pack").select_option(label="32 cards")
    expect(page.get_by_role("alert")).to_contain_text("A pack of 32 lacks some cards")
    page.get_by_label("Number of packs").select_option(label="1")
    expect(page.get_by_role("alert")).to_contain_text("12 players: 86 are needed, and there are 54")
    ann.button("Done").click()
    ann.button("Deal").click()
    settings = room_settings(ann)
    assert (settings.seats, settings.rules) == (12, PRESETS["pesten"])


def test_a_shared_link_leaves_the_setup_alone_and_says_how_many_can_play(visitor):
    own = {"botDelayMs": 800, "opponents": 11, "preset": "basic"}
    under_way = {"code": "B4N9TW", "finished": False}
    ann = visitor(saved={"setup": own, "solo-game": under_way})
    ann.open(rules_link("mau_mau", packs=1))
    expect(ann.page.get_by_role("main")).to_contain_text("cards for at most 6 players")
    ann.button("Play the computer").click()
    ann.button("Start a new game").click()
    settings = room_settings(ann)
    assert (settings.preset, settings.rules.packs, settings.seats) == ("mau_mau", 1, 6)
    assert ann.saved("setup") == own


def test_a_table_opened_from_a_shared_link_has_the_name_of_its_rules(visitor):
    ann = visitor().open(rules_link("mau_mau", "Oma", packs=1))
    ann.button("Play with friends").click()
    expect(ann.page.get_by_role("region", name="Game")).to_contain_text("Oma")


def test_the_length_and_house_rules_outlast_a_change_of_game_until_they_are_dropped(visitor):
    rules = {"multi_play": True, "action_cards": True, "target": 300}
    ann = visitor(saved={"setup": {"botDelayMs": 0, "rules": rules}}).open()
    ann.button("Change the game").click()
    pick_game(ann, "Switch")
    expect(ann.button("House rules")).to_have_text("House rules Several at once")
    expect(ann.page.get_by_role("dialog")).to_contain_text("yours are set aside")
    pick_game(ann, "One draw")
    expect(ann.button("House rules")).to_contain_text("Special cards and Several at once")

    open_rules(ann)
    ann.button("Play without house rules").click()
    ann.button("Done").click()
    pick_game(ann, "Pesten")
    ann.button("Deal").click()
    assert room_settings(ann).rules == replace(PRESETS["pesten"], target=300)


def test_the_special_cards_are_shown_at_the_first_deal_and_the_game_is_named(visitor):
    saved = {"name": "Oma", "preset": "mau_mau", "rules": {"hand_size": 4}, "at": 1}
    ann = visitor(size=PHONE, novice=True, saved={"saved-rules": [saved]}).open()
    ann.button("Change the game").click()
    pick_game(ann, "Oma")
    ann.button("Close").click()
    expect(ann.page.get_by_role("main")).not_to_contain_text("Eights are wild")
    ann.button("Play the computer Oma · Normal").click()
    glance = ann.page.get_by_role("dialog", name="Special cards at this table")
    expect(glance).to_contain_text("Sevens The next player draws 2")
    expect_usable(ann)
    ann.button("Got it").click()

    ann.page.reload()
    ann.button("Menu").click()
    expect(glance).to_be_hidden()
    with ann.context.expect_page() as opened:
        ann.page.get_by_role("link", name="How to play").click()
    expect(opened.value.get_by_role("main")).to_contain_text("Deal 4 cards each.")
    opened.value.get_by_role("link", name="Play", exact=True).first.click()
    expect(opened.value.get_by_role("heading", level=1)).to_have_text("Oma")


def test_guests_and_the_tv_know_the_hosts_rules_by_their_saved_name(visitor):
    saved = {"name": "Oma", "preset": "pesten", "rules": {"hand_size": 4}, "at": 1}
    ann, bob = visitor(saved={"saved-rules": [saved]}), visitor(None)
    host_a_lobby(ann)
    ann.button("Change the rules").click()
    pick_game(ann, "Oma")
    expect(ann.page.locator(".lobby-game")).to_contain_text("Oma")
    ann.button("Done").click()

    expect(bob.open(f"r/{ann.code}").page.locator("h2")).to_have_text(f"Oma at table {ann.code}")
    give_name(bob, "Bob")
    expect(bob.page.get_by_role("region", name="Game")).to_contain_text("Oma")
    ann.button("Deal").click()
    expect(bob.page.locator(".table h1")).to_have_text("Oma · Single round")
    expect(bob.open().button("Continue")).to_have_text("Continue Oma · With Ann")
    bob.button("Play with friends").click()
    expect(bob.button("With Ann")).to_contain_text("Oma")
    expect(bob.open(f"r/{ann.code}/tv").page.locator("h1")).to_contain_text("Oma")
