"""Choosing a game, changing what its cards do, and passing the rules on."""

from msgspec.structs import replace
from playwright.sync_api import expect

from crazy_eights_protocol.rules import PRESETS, Power
from tests.browser.test_screens import expect_usable
from tests.browser.test_settings import choose, room_settings
from tests.browser.visitor import PHONE


def test_grandmas_rules_are_made_saved_sent_and_dealt(visitor):
    ann = visitor(size=PHONE).open()
    page = ann.page
    ann.button("Change the game").click()
    choose(ann, "Mau-Mau")
    ann.button("Kings").click()
    ann.button("King of hearts").click()
    choose(ann, "Makes the next player draw")
    page.get_by_label("How many").select_option(label="4 cards")
    expect(page.locator(".special-cards")).to_contain_text("King of hearts The next player draws 4")
    page.get_by_text("Save, share or print").click()
    expect_usable(ann)
    page.get_by_label("A name for these rules").fill(" Großmutter <b> ")
    ann.button("Save").click()
    expect(page.get_by_role("radio", name="Großmutter <b>")).to_be_checked()
    ann.button("Share these rules").click()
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
    choose(ann, "Pesten")
    page.get_by_text("More house rules").click()
    page.get_by_label("Cards in a pack").select_option(label="32 cards")
    expect(page.get_by_role("alert")).to_contain_text("A pack of 32 has no cards from 2 to 6")
    page.get_by_label("Number of packs").select_option(label="1")
    expect(page.get_by_role("alert")).to_contain_text("12 players: 86 are needed, and there are 54")
    ann.button("Deal").click()
    settings = room_settings(ann)
    assert (settings.seats, settings.rules) == (12, PRESETS["pesten"])


def test_points_to_win_is_what_is_dealt_and_house_rules_outlast_a_change_of_game(visitor):
    ann = visitor().open()
    page = ann.page
    ann.button("Change the game").click()
    page.get_by_text("More house rules").click()
    points = page.get_by_label("Points to win").locator(":checked")
    expect(points).to_have_text("One round")
    page.get_by_label("Several of a rank").check()
    page.get_by_label("Action cards").check()
    choose(ann, "First to 100")
    choose(ann, "Switch")
    expect(page.get_by_role("dialog")).to_contain_text("Your house rules: Several of a rank.")
    expect(page.get_by_role("dialog")).to_contain_text("yours are set aside")
    choose(ann, "One draw")
    expect(points).to_have_text("100")
    ann.button("Deal").click()
    house = {"multi_play": True, "action_cards": True, "target": 100}
    assert room_settings(ann).rules == replace(PRESETS["one_draw"], **house)


def test_a_guest_sees_unfamiliar_special_cards_once(visitor, server):
    ann, bob = visitor(), visitor("Bob", size=PHONE)
    code = server.run(server.site.create(ann.token, preset="switch", seats=2))
    ann.open(f"r/{code}").button("Change the rules").wait_for()
    glance = bob.open(f"r/{code}").page.get_by_role("dialog", name="Special cards at this table")
    expect(glance).to_contain_text("Jack of clubs and jack of spades The next player draws 5")
    expect_usable(bob)
    bob.button("Got it").click()

    bob.page.reload()
    ann.button("Change the rules").click()
    ann.button("Nines").click()
    choose(ann, "Gives you another turn")
    expect(bob.page.get_by_role("region", name="Rules")).to_contain_text("Nines You play again.")
    expect(glance).to_be_hidden()
    ann.button("Done").click()
    ann.button("Deal").click()
    expect(glance).to_contain_text("Nines")
    expect(ann.page.get_by_role("dialog")).to_be_hidden()
