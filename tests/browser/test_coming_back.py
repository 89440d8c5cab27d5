"""What the screens tell somebody who has been away."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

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
