"""A club night in browsers: the organiser, a player's phone and the projector."""

import re

from playwright.sync_api import expect

from crazy_eights.features.people.access import hash_token
from tests.browser.game_night import expect_told, host_a_lobby, names
from tests.browser.visitor import DESKTOP, PHONE
from tests.features.cups.night import Night
from tests.features.people.calls import call


def test_a_cup_from_its_making_to_the_podium(visitor, server):
    olga = visitor("Olga", size=PHONE).open()
    for button in ("Play with friends", "Club night", "New cup"):
        olga.button(button).click()
    olga.page.get_by_label("The cup’s name").fill("Year 6")
    olga.button("Take a round away").click()
    olga.button("Create the cup").click()
    expect(olga.page.get_by_role("img", name="QR code")).to_be_visible()
    path = olga.page.url.removeprefix(f"{server.url}/")
    screen = visitor(None, size=DESKTOP).open(f"{path}/tv")

    ann = visitor(None, size=PHONE).open(path)
    ann.page.get_by_label("Your name").fill("Ann")
    ann.button("Join the cup").click()
    expect(ann.page.get_by_text("You are in, as Ann.")).to_be_visible()
    night = Night(server.site, path.removeprefix("cup/"), olga.token)
    server.run(night.join("Rude"))
    olga.button("Change or remove Rude").click()
    olga.page.get_by_label("Name", exact=True).fill("Bob")
    olga.button("Save").click()
    expect(screen.page.locator(".projector-arrivals li")).to_have_text(["Bob", "Ann"])

    olga.button("Start round 1").click()
    assert len(ann.hand().split()) == 7
    first = ann.code
    server.run(night.sit("Rude"))
    screen.button("Table 1").click()
    expect(screen.page.locator(".seat")).to_have_count(2)
    assert screen.page.locator(".hand, .tv-join").count() == 0

    seat = server.run(server.site.stored(first)).room.seat_of(hash_token(night.tokens["Rude"]))
    hands = ("KH", "2C 3C") if seat else ("2C 3C", "KH")
    server.arrange(first, *hands, top="5H", turn=1 - seat)
    ann.expect_hand("KH")
    ann.click_card("KH")
    expect(ann.results.get_by_role("button", name="Standings")).to_be_visible()

    olga.button("Start round 2").click()  # while Ann still looks at the results
    ann.page.wait_for_url(re.compile(f"/r/(?!{first})"))
    ann.hand()
    olga.button("End table 1").click()
    olga.button("End the match").click()
    expect(ann.page.get_by_role("heading", name="Final standings")).to_be_visible()
    screen.open(f"{path}/tv")
    expect(screen.page.locator(".podium .place-1")).to_contain_text("Ann")
    with olga.page.expect_download() as download:
        olga.page.get_by_role("link", name="Download the results").click()
    assert "1,Ann,18,2," in download.value.path().read_text()
    expect(ann.open("history").button("Year 6")).to_contain_text("Place 1 of 2")


def test_a_round_calls_a_phone_from_wherever_it_waits(visitor, server):
    ann = visitor("Ann", size=PHONE, novice=True)
    night = server.run(Night.of(server.site, "Bob", "Cy", preset="mau_mau", seats=3))
    server.run(night.join("Ann", ann.token))
    ann.open(f"cup/{night.code}").button("Got it").click()  # while no clock runs
    ann.open().button("Friday").wait_for()
    server.run(night.start(1))
    first = ann.code
    ann.button("Menu").click()
    ann.button("Home").click()
    server.run(night.ask("DELETE", f"/tables/{first}"))
    ann.button("Play the computer").click()
    ann.hand()
    server.run(night.start(2))
    second = server.run(night.ask("GET", by="Ann"))["table"]
    ann.page.wait_for_url(re.compile(second))

    server.run(night.ask("DELETE", "/players/2"))
    ann.button("Standings").click()
    expect(ann.page.get_by_text("You were removed from this cup.")).to_be_visible()


def test_a_circles_table_is_offered_on_its_members_home(visitor, server):
    ann, bob = visitor("Ann", size=PHONE), visitor("Bob", size=PHONE)
    code = server.run(call(server.site, "POST", "/circles", ann.token, {"name": "Cousins"}))["code"]
    server.run(call(server.site, "POST", f"/circles/{code}/members", bob.token))
    ann.open(f"c/{code}").button("Open a table for the circle").click()
    table = ann.code
    bob.open().button("A table is open Classic · Cousins").click()
    assert bob.code == table


def test_the_owner_of_a_hidden_name_is_told(visitor):
    rude = visitor("Shithead").open("online")
    expect(rude.page.get_by_text("Your name is hidden from strangers.")).to_be_visible()
    rude.open().button("Settings").click()
    rude.button("Your profile").click()
    expect(rude.page.get_by_role("status")).to_contain_text("They see you as")
    host_a_lobby(rude, "Bob", listed=True)
    note = rude.page.get_by_role("region", name="Players").get_by_text("is hidden")
    expect(note).to_contain_text(f"They see you as {names(rude).first.inner_text()}.")
    rude.button("Deal").click()
    expect_told(rude, "They see you as")
