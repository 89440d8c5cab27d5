"""One evening at one link, on phones, with everybody coming and going."""

import pytest
from playwright.sync_api import expect

from tests.browser.game_night import (
    clipboard,
    expect_told,
    from_menu,
    give_name,
    host_a_lobby,
    names,
    on_the_lan,
    press,
    seats,
    set_table,
    sheet,
    tap_seat,
    type_code,
)
from tests.browser.visitor import PHONE, finish_round
from tests.support.clock import ManualClock


@pytest.fixture(scope="module")
def clock():
    return ManualClock()


def test_an_evening(visitor, server, relay):
    ann, bob, di = (visitor(None, size=PHONE, url=on_the_lan(server)) for _ in range(3))
    cy = visitor("Cy", size=PHONE, url=relay.url)

    # Ann invites. Bob follows her link, and Cy types the code that she reads out.
    ann.open().button("Play with friends").click()
    give_name(ann, "Ann")
    set_table(ann, "Bots’ pace", "Instant")
    ann.button("Copy link").click()
    link, code = clipboard(ann), ann.code
    assert link == f"{ann.url}/r/{code}" and not ann.page.evaluate("isSecureContext")
    bob.page.goto(link)
    give_name(bob, "Bob")
    expect(bob.page.get_by_role("status")).to_have_text("You’re in! Waiting for Ann to deal…")
    cy.open().button("Play with friends").click()
    type_code(cy, f"{code[:3]} {code[3:]}".lower())
    expect(names(ann)).to_have_text(["Ann", "Bob", "Cy"])
    ann.button("Deal and add 1 bot").click()

    # Di is late. She watches one round, and has the bot's seat in the next.
    for each in (ann, bob, cy):
        each.hear_the_table()
    di.page.goto(link)
    give_name(di, "Di")
    expect(di.page.get_by_role("status")).to_have_text("You will be dealt in next round.")
    expect_told(ann, "Di joined for the next round.")
    di.hear_the_table()
    ann.arrange("KH", "2C", "3C", "4C", top="5H")
    ann.click_card("KH")
    for each in (ann, bob, cy):
        each.button("Next round").click()
    assert len(di.hand().split()) == 5
    expect(ann.seat(3)).to_contain_text("Di")

    # Cy's phone goes offline on his turn. A stand-in plays until he is back.
    ann.arrange("9S 9D", "2C 3C", "KH 4D", "QH 6S", top="5H", turn=2)
    relay.cut()
    expect(bob.status).to_have_text("Waiting for Cy, who is away…")
    server.advance(30)
    expect(bob.seat(2)).to_contain_text("Stand-in")
    bob.expect_top("king of hearts")
    relay.mend()
    cy.page.evaluate("dispatchEvent(new Event('online'))")
    cy.expect_hand("4D")
    expect_told(cy, "A stand-in played for you")
    expect(bob.seat(2)).not_to_contain_text("Stand-in")

    # Ann goes to bed, and Bob is the host.
    from_menu(ann, "Leave")
    press(sheet(ann, "Leave the table?"), "Leave")
    expect(ann.button("Play with friends")).to_be_visible()
    expect_told(bob, "Ann left. You are the host now.")
    expect_told(di, "Bob is the host now.")

    # The rest finish the match, and start another.
    bob.arrange("2H 3S", "KH 2D", "QH 4C", "JH 4S", top="5H", turn=1, scores=(9, 95, 0, 0))
    finish_round(bob, cy, di)
    expect(di.results).to_contain_text("Bob wins the match")
    expect(di.results).to_contain_text("Games won: Bob 1")
    for each in (bob, cy, di):
        each.button("Rematch").click()
    for each in (bob, cy, di):
        expect(each.results).to_be_hidden()
    expect(di.seat(1)).to_contain_text("Bob0 pts")

    # Another night, Ann finds the table again with no link to hand.
    ann.open().button("Play with friends").click()
    ann.button("With Bob, Cy and Di").click()
    expect_told(bob, "Ann is back.")
    assert ann.hand()


def test_a_latecomer_to_a_full_table_gets_a_seat_between_matches(visitor, server):
    ann, cy = visitor(), visitor("Cy")
    ann.sit_down("Bob")
    ann.hear_the_table()
    cy.open(f"r/{ann.code}")
    expect(cy.page.get_by_role("status")).to_contain_text("The host can add one for you")
    expect_told(ann, "Cy joined, but every seat is taken.")

    ann.arrange("KH", "8C", top="5H", scores=(95, 0))
    ann.click_card("KH")
    expect(ann.results).to_contain_text("add a seat for Cy")
    ann.button("Lobby").click()
    ann.button("Make room for Cy").click()
    expect(names(cy)).to_have_text(["Ann", "Bob", "Cy"])
    expect(seats(cy).first).to_contain_text("Host · 1 win")


def test_somebody_who_stands_stays_standing_until_they_take_their_seat_back(visitor, server):
    (bob,) = server.run(server.site.table("Bob", seats=3, start=False))
    ann = visitor().open(f"r/{bob.code}")
    server.run(bob.until(lambda: bob.seat(1)))
    server.run(bob.do("start"))
    ann.arrange("2C 3C", "9S 4D", "KS QS", top="5H", scores=(0, 75, 0))
    from_menu(ann, "Just watch")
    press(sheet(ann, "Give up your seat?"), "Just watch")
    expect(ann.page.get_by_role("status")).to_have_text("You are watching.")
    ann.page.reload()
    expect(ann.page.get_by_role("status")).to_have_text("You are watching.")
    expect(ann.page.locator(".hand")).to_have_count(0)

    ann.button("Take a seat").click()
    assert ann.hand() == "4D 9S"
    expect(ann.seat(1)).to_contain_text("75")


def test_the_host_runs_the_table_during_a_match(visitor, server):
    ann = visitor()
    bob, cy = ann.sit_down("Bob", "Cy", bot_delay_ms=3000)
    di = server.run(server.site.join(ann.code, "Di"))
    ed = server.run(server.site.join(ann.code, "Ed", watch=True))
    from_menu(ann, "Players")
    tap_seat(ann, "Di")
    ann.button("Take out of the line").click()
    server.run(di.until(lambda: not di.room.get("waiting")))
    from_menu(ann, "Players")
    tap_seat(ann, "Ed")
    ann.button("Remove for good").click()
    assert server.run(ed.closed()) == 4410

    ann.button("Who is here").click()
    tap_seat(ann, "Bob")
    ann.button("Remove for good").click()
    assert server.run(bob.closed()) == 4410
    ann.button("Who is here").click()
    seats(ann).nth(1).get_by_role("button").click()
    ann.button("1 · Easy").click()
    ann.button("Who is here").click()
    expect(seats(ann).nth(1)).to_contain_text("Easy bot")
    ann.button("Close").click()
    ann.button("Menu").click()
    ann.page.get_by_role("radio", name="Brisk").click()
    server.run(cy.until(lambda: cy.room["settings"]["bot_delay_ms"] == 350))

    ann.button("Back to lobby").click()
    ann.button("Cancel").click()
    expect(ann.page.locator(".table")).to_be_visible()
    from_menu(ann, "Back to lobby")
    ann.button("End the match").click()
    expect(ann.button("Deal")).to_be_visible()
    expect(names(ann)).to_have_text(["Ann", "Nova", "Cy"])


def test_a_removed_player_is_told_why_and_so_are_the_others(visitor, server):
    (ann,) = server.run(server.site.table("Ann", seats=3, start=False))
    bob, cy = visitor("Bob"), visitor("Cy")
    for each in (bob, cy):
        each.open(f"r/{ann.code}").button("Menu").wait_for()
    server.run(ann.do("start"))
    for each in (bob, cy):
        each.hear_the_table()
    server.run(ann.do("set_seat", seat=1, bot="easy", may_return=True))
    expect(bob.page.get_by_role("status")).to_contain_text("Ann freed your seat.")
    expect_told(cy, "Ann freed Bob’s seat.")


def test_a_newcomer_is_told_who_is_away_and_may_start_afresh(visitor, server):
    players = server.run(server.site.table("Ann", "Bob", seats=2))
    for each in players:
        server.run(each.drop())
    cy = visitor("Cy").open(f"r/{players[0].code}")
    expect(cy.page.get_by_role("status")).to_contain_text("Ann and Bob are away. The match waits")
    expect(cy.button("Start afresh")).to_have_count(0)
    server.advance(15 * 60)
    cy.button("Start afresh").click()
    cy.button("End the match").click()
    expect(names(cy)).to_have_text(["Ann", "Bob", "Cy"])
    expect(cy.button("Deal")).to_be_visible()


def test_a_host_may_watch_programs_play_and_hand_the_hosting_to_a_person(visitor, server):
    ann, run, site = visitor(), server.run, server.site
    host_a_lobby(ann)
    run(site.join(ann.code, "Robo", agent=True))
    from_menu(ann, "Just watch")
    expect(names(ann)).to_have_text(["Robo"])
    expect(ann.button("Deal")).to_be_visible()
    tap_seat(ann, "Robo")
    expect(sheet(ann, "Robo")).not_to_contain_text("Make host")
    ann.button("Close").click()

    from_menu(ann, "Take a seat")
    expect(names(ann)).to_have_text(["Ann", "Robo"])
    run(site.join(ann.code, "Bob"))
    tap_seat(ann, "Bob")
    ann.button("Make host").click()
    press(sheet(ann, "Make Bob the host?"), "Make host")
    expect(ann.page.get_by_role("status")).to_have_text("You’re in! Waiting for Bob to deal…")


def test_a_table_that_is_locked_while_empty_is_still_one_of_friends(visitor):
    ann = visitor()
    host_a_lobby(ann, seats=2)
    set_table(ann, "Lock the table")
    ann.button("Deal").click()
    ann.arrange("KH", "8C", top="5H", scores=(95, 0))
    from_menu(ann, "Players")
    ann.button("Close").click()
    ann.click_card("KH")
    expect(ann.button("Rematch")).to_be_visible()
    assert not ann.saved("solo-game") and not ann.saved("records")


def test_an_absent_host_hands_over_the_lobbys_controls(visitor, server):
    (ann,) = server.run(server.site.table("Ann", start=False, turn_seconds=45))
    bob = visitor("Bob").open(f"r/{ann.code}")
    expect(names(bob)).to_have_text(["Ann", "Bob"])
    expect(bob.button("Ann").or_(bob.button("Deal"))).to_have_count(0)
    server.run(ann.drop())
    expect(bob.page.get_by_role("status")).to_contain_text("Ann is away")
    server.advance(30)
    bob.button("Menu").click()
    expect(bob.page.get_by_label("Turn clock").locator(":checked")).to_have_text("45 seconds")


def test_the_turn_clock_is_shown_and_says_when_it_has_played_for_you(visitor, server):
    ann = visitor()
    host_a_lobby(ann, "Bob", seats=2)
    set_table(ann, "Turn clock", "30 seconds")
    ann.button("Deal").click()
    ann.hear_the_table()
    ann.arrange("KH 9S", "2C 3C", top="5H")
    expect(ann.seat(0).get_by_role("timer")).to_be_visible()
    server.advance(30)
    ann.expect_hand("9S")
    expect_told(ann, "Time ran out")


def test_a_game_against_the_computer_can_be_opened_to_friends(visitor, server):
    ann = visitor(None).open()
    ann.button("Play the computer").click()
    from_menu(ann, "Unlock this table and invite friends")
    give_name(ann, "Ann")
    expect(sheet(ann, "Invite")).to_contain_text(f"/r/{ann.code}")
    bob = server.run(server.site.join(ann.code, "Bob"))
    server.run(bob.until(lambda: bob.seat(0)["name"] == "Ann"))
    assert bob.room["waiting"]


def test_play_the_computer_asks_before_it_replaces_a_game_and_keeps_a_way_back(visitor):
    ann = visitor().open()
    ann.button("Play the computer").click()
    ann.arrange("KH 9S", "2C", "3C", "4C", top="5H", scores=(40, 0, 0, 0))
    first = ann.code
    ann.open().button("Play the computer").click()
    expect(sheet(ann, "Unfinished games")).to_contain_text("Normal · 3 opponents")
    ann.expect_accessible()
    ann.button("Start a new game").click()
    assert len(ann.hand().split()) == 5 and ann.code != first

    ann.open().button("Unfinished games").click()
    sheet(ann, "Unfinished games").get_by_role("button", name="Continue").click()
    ann.expect_hand("9S KH")


@pytest.mark.parametrize("name", ["", "Ann"])
def test_ones_own_solo_game_is_dealt_at_its_address_with_no_form_or_lobby(visitor, server, name):
    ann = visitor(saved={"name": name})
    code = server.run(server.site.create(ann.token, private=True))
    assert len(ann.open(f"r/{code}").hand().split()) == 5
