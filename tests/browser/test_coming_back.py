"""What the screens tell somebody who has been away."""

import asyncio
import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE
from tests.support.clock import ManualClock
from tests.support.dailies import deal_daily, stock_deals
from tests.support.site import SiteThread

DAY_S = 86_400
TODAY, TOMORROW = "2026-06-14", "2026-06-15"


@pytest.fixture
def server(redis_url):
    """Each test has a calendar of its own, which stands still."""
    with SiteThread(redis_url, clock=ManualClock(datetime(2026, 6, 14, 12, tzinfo=UTC))) as server:
        server.run(stock_deals(server.site, TODAY, TOMORROW))
        yield server


def test_a_daily_tab_that_is_left_open_catches_up(visitor, server):
    ann = visitor().open("daily")
    expect(ann.button("Play today’s deal")).to_be_visible()
    elsewhere = server.run(deal_daily(server.site, "today", ann.token))
    server.run(elsewhere.send("leave"))
    server.run(elsewhere.closed())
    ann.page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
    expect(ann.page.get_by_role("main")).to_contain_text("Your first attempt was a loss.")

    ann.context.set_offline(True)
    ann.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(ann.page.get_by_role("main")).to_contain_text("You are offline")
    server.advance(DAY_S)
    ann.context.set_offline(False)
    expect(ann.page.locator(".ticket time")).to_have_attribute("datetime", TOMORROW)


def test_somebody_who_was_away_for_days_is_told_all_that_happened(visitor, server):
    site, ann = server.site, visitor(size=PHONE)
    settings = {"seats": 3, "slow": True, "turn_seconds": 3 * DAY_S, "rules": {"target": 20}}
    code = server.run(site.create(ann.token, **settings))
    server.run(server.run(site.join(code, "Ann", ann.token)).drop())
    bob, cy = (server.run(site.join(code, name)) for name in ("Bob", "Cy"))
    ann.open().button("Time to deal").click()
    ann.button("Deal").click()
    ann.arrange("KH 9S 4S", "2H", "3C 4C", top="5H")
    ann.click_card("KH")
    ann.expect_top("king of hearts")
    ann.open()
    server.run(bob.until(lambda: not bob.seat(0)["connected"]))
    server.advance(60)
    server.run(bob.move("play", card="2H"))
    server.run(bob.until(lambda: bob.game["phase"] == "match_over"))
    expect(ann.open().button("The match has ended")).to_be_visible()

    server.run(bob.do("say", text="Good night"))
    server.run(cy.send("leave"))
    server.run(cy.closed())
    ann.button("The match has ended").click()
    missed = ann.page.get_by_role("dialog", name="Since your last move")
    for words in ("Bob Good night", "Bob played the two of hearts", "Cy left, and the bot"):
        expect(missed).to_contain_text(words)
    ann.button("To the table").click()
    expect(ann.results).to_contain_text("Bob wins the match")

    ann.button("Rematch").click()
    expect(ann.results).to_contain_text("Waiting for Bob.")
    ann.open()
    server.run(bob.do("ready", round=1))
    server.run(site.arrange(code, "KH 9S", "2H 2C", "3C 4C", top="5H"))
    expect(ann.open().button("Your move")).to_contain_text("Time left: 3 days")
    ann.button("Your move").click()
    expect(missed).to_contain_text("Bob won the last match.")
    expect(missed.get_by_role("row", name="Bob")).to_contain_text("Went out20")
    ann.expect_accessible()


def test_a_replay_opens_from_ones_own_seat_and_leads_back_to_history(visitor, server):
    bob = visitor("Bob", size=PHONE)

    async def play():
        (host,) = await server.site.table("Ann", start=False, seats=2, rules={"target": None})
        guest = await server.site.join(host.code, "Bob", bob.token)
        await host.do("start")
        await asyncio.gather(host.play_to("match_over"), guest.play_to("match_over"))

    server.run(play())
    bob.open("history").page.locator(".past-game summary").click()
    bob.button("Watch the replay").click()
    expect(bob.page).to_have_url(re.compile("seat=1"))
    bob.button("Back").click()
    expect(bob.button("Watch the replay")).to_be_visible()
