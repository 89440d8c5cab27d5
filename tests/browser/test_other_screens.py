"""A second device, the TV, and reactions."""

import re

import msgpack
import pytest
from playwright.sync_api import expect

from tests.browser.game_night import (
    clipboard,
    expect_told,
    from_menu,
    host_a_lobby,
    names,
    on_the_lan,
    press,
    sheet,
    type_code,
)
from tests.browser.test_screens import expect_usable
from tests.browser.visitor import DESKTOP, PHONE
from tests.support.clock import ManualClock


@pytest.fixture(scope="module")
def clock():
    return ManualClock()


def test_a_link_moves_a_seat_to_another_browser_once(visitor, server):
    ann, other, third = (visitor(name, url=on_the_lan(server)) for name in ("Ann", None, "Cy"))
    (bob,) = ann.sit_down("Bob")
    ann.arrange("KH 9S", "2C 3C", top="5H")
    from_menu(ann, "Switch device")
    ann.button("Get a code").click()
    ann.button("Copy link").click()
    link = clipboard(ann)

    third.page.goto(link)
    expect(third.page.get_by_role("main")).to_contain_text("This device already has a profile")
    other.page.goto(link)
    other.button("Play on this device").click()
    other.expect_hand("9S KH")
    other.click_card("KH")
    ann.expect_hand("9S")
    server.run(bob.caught_up())
    assert (bob.seat(0)["name"], bob.room["watchers"]) == ("Ann", [])

    third.button("Play on this device").click()
    expect(third.page.get_by_role("alert")).to_contain_text("wrong, used or expired")
    assert third.saved("name") == "Cy"


def test_a_typed_code_moves_a_nameless_players_game_and_runs_out(visitor):
    ann, other = visitor(None), visitor(None)
    ann.page.clock.install()
    ann.open().button("Play the computer").click()
    hand = ann.hand()
    ann.open().button("Settings").click()
    ann.button("Devices and your data").click()
    ann.button("Get a code").click()
    shown = ann.page.get_by_role("img", name=re.compile("^Code"))

    other.open().button("Play with friends").click()
    type_code(other, "-".join(shown.inner_text().lower()))
    other.button("Play on this device").click()
    other.expect_hand(hand)

    ann.page.clock.fast_forward("05:00")
    expect(shown).to_be_hidden()
    expect(sheet(ann, "Devices and your data")).to_contain_text("That code has run out.")


def test_a_tv_is_sent_no_hand_even_on_a_players_own_device(visitor, server):
    ann, frames = visitor(), []
    (bob,) = host_a_lobby(ann, "Bob", seats=3)
    tv = ann.context.new_page()
    tv.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    from_menu(ann, "Show on TV")
    press(sheet(ann, "Show on TV"), "Copy link")
    tv.goto(clipboard(ann))
    expect(tv.get_by_role("listitem").filter(has_text="Empty seat")).to_have_count(1)
    tv.get_by_role("img", name="QR code").evaluate("picture => picture.decode()")
    ann.button("Close").click()
    expect(names(ann)).to_have_text(["Ann", "Bob"])
    expect(ann.page.get_by_text("Watching: TV")).to_be_visible()

    ann.button("Deal").click()
    ann.arrange("KH", "2C 3C", "QD", top="5H", scores=(5, 0, 0))
    expect(tv.locator('[data-seat="1"]').get_by_role("img")).to_have_accessible_name("2 cards")
    expect(tv.get_by_role("img", name="QR code")).to_be_visible()
    server.run(bob.do("pause"))
    expect(tv.get_by_role("heading", name="Paused")).to_be_visible()
    server.run(bob.do("resume"))
    expect(ann.status).to_contain_text("Your turn")
    ann.click_card("KH")
    expect(tv.get_by_role("heading", name="Ann wins the round")).to_be_visible()
    expect(tv.get_by_role("region", name="Scores")).to_contain_text("Ann 20")

    expect(tv.locator(".hand, .open-hand")).to_have_count(0)
    messages = [msgpack.unpackb(frame) for frame in frames]
    views, patches = (
        [sent[key] for sent in messages if sent.get(key)] for key in ("game", "patch")
    )
    events = [event for sent in messages for event in sent.get("events", ())]
    assert views and patches and len(views + patches) > 3
    assert "dealt" in [event["e"] for event in events]
    assert not any(part.get("hand") for part in views + patches + events)


def test_somebody_removed_for_good_cannot_watch_as_a_tv(visitor, server):
    ann = visitor()
    host, _ = server.run(server.site.table("Bob", "Cy", seats=3))
    server.run(server.site.join(host.code, "Ann", ann.token))
    server.run(host.caught_up())
    (watcher,) = host.room["watchers"]
    server.run(host.do("remove", person=watcher["person"]))
    ann.open(f"r/{host.code}/tv")
    expect(ann.page.get_by_role("heading", level=1)).to_contain_text("removed you")


def test_reactions_are_shown_at_their_seat_spoken_and_muted(visitor, server):
    ann = visitor()
    ann.page.clock.install(time=0)
    (bob,) = ann.sit_down("Bob")
    ann.button("React").click()
    ann.button("Applause").click()
    server.run(bob.until(lambda: any(event.get("reaction") == "clap" for event in bob.events)))
    shown = ann.page.locator(".reaction")
    expect_told(ann, "Ann: Applause")

    ann.page.clock.pause_at(3600)
    for reaction in ("wow", "laugh"):
        server.run(bob.do("react", reaction=reaction))
    expect(shown).to_have_text(["😂Bob"])
    expect_told(ann, "Bob: Ha ha")
    sign, seat = shown.bounding_box(), ann.seat(1).bounding_box()
    assert seat["x"] < sign["x"] + sign["width"] / 2 < seat["x"] + seat["width"]
    assert 0 <= sign["y"] - (seat["y"] + seat["height"]) < 10
    ann.page.clock.run_for(3000)
    expect(shown).to_have_count(0)
    ann.page.clock.resume()

    ann.button("React").click()
    ann.button("Mute, block").click()
    ann.page.get_by_label("Mute everybody").click()
    ann.page.reload()
    ann.hear_the_table()
    server.run(bob.do("react", reaction="oops"))
    ann.arrange("KH 9S", "2C", top="5H")
    assert shown.count() == 0 and "Bob: Oops" not in ann.spoken()


@pytest.mark.parametrize(("scheme", "size"), [("light", PHONE), ("dark", DESKTOP)])
def test_every_shared_screen_passes_axe_with_big_enough_targets(visitor, server, scheme, size):
    ann = visitor(size=size, color_scheme=scheme)

    def check(*buttons):
        for name in buttons:
            ann.button(name).click()
        ann.page.get_by_role("dialog").wait_for()
        expect_usable(ann)
        ann.page.keyboard.press("Escape")

    bob, _ = host_a_lobby(ann, "Bob", "Cy", seats=5)
    code = ann.code
    server.run(bob.drop())
    ann.button("Empty seat 4").click()
    ann.button("1 · Easy").click()
    expect(names(ann)).to_have_count(4)
    expect_usable(ann)
    for button in ("Change the rules", "Ann", "Bob", "Empty seat", "Menu"):
        check(button)
    for item in ("Show on TV", "Leave"):
        check("Menu", item)
    check("Menu", "Switch device", "Get a code", "New code")

    tv = visitor(None, size=size, color_scheme=scheme).open(f"r/{code}")
    tv.button("Join the table").wait_for()
    expect_usable(tv)
    tv.button("Use this screen as the TV").click()
    expect(names(tv)).to_have_count(4)
    expect_usable(tv)
    ann.button("Deal").click()
    ann.hear_the_table()
    ann.button("React").click()
    expect_usable(ann)
    check("Mute, block")
    ann.button("React").click()
    check("Menu", "Players")
    check("Menu", "Invite")
    ann.arrange("KH", "2C", "3C", "4C", "5C", top="5H")
    ann.click_card("KH")
    tv.page.get_by_role("heading", name="Ann wins").wait_for()
    expect_usable(tv)

    from_menu(ann, "Just watch")
    press(sheet(ann, "Give up"), "Just watch")
    ann.results.get_by_role("status").wait_for()
    expect_usable(ann)
    ann.open().button("Play with friends").click()
    type_code(ann, "K7")
    check()
    ann.open("#move=22222222").button("Play on this device").click()
    ann.page.get_by_role("alert").wait_for()
    expect_usable(ann)
