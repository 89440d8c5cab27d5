from datetime import date

import pytest

from crazy_eights.features.daily.deal import find_deal
from crazy_eights.features.daily.store import DailyStore
from tests.support.dailies import (
    SECRET,
    deal_daily,
    follow_hints,
    known_deal,
    stock_deals,
    win_daily,
)
from tools.harness.player import new_token

DAY = "2026-06-15"
DEAL = known_deal(DAY)


@pytest.fixture(autouse=True)
async def deals(site):
    await stock_deals(site, DAY)


async def test_today(site):
    assert (await site.request("GET", "/api/daily/today")).json() == {
        "date": DAY,
        "number": 166,
        "par": DEAL.par,
        "players": 0,
        "won": 0,
        "histogram": [],
        "next_deal_ms": 12 * 3_600_000,
        "seed": None,
        "par_line": None,
        "fair_line": None,
    }


async def test_nothing_gives_a_daily_away_until_the_next_date_has_ended(site):
    ann = await win_daily(site)
    record = f"/api/rooms/{ann.code}/rounds/1"
    secrets = [record, f"{record}/replay", f"/api/daily/{DAY}/replay"]

    site.clock.advance(36 * 3600 - 0.001)
    for path in secrets:
        assert (await site.request("GET", path, ann.token)).status_code == 403
    daily = (await site.request("GET", f"/api/daily/{DAY}")).json()
    assert (daily["seed"], daily["par_line"]) == (None, None)
    again = await site.rejoin(ann, node=1)
    assert DEAL.seed.hex() not in str(ann.messages + again.messages)

    site.clock.advance(0.001)
    for path in [*secrets, f"/api/daily/{DAY}"]:
        assert (await site.request("GET", path, ann.token)).json()["seed"] == DEAL.seed.hex()
    par = (await site.request("GET", f"/api/daily/{DAY}/replay")).json()
    own = (await site.request("GET", f"{record}/replay", ann.token)).json()
    assert par["frames"] == own["frames"]
    assert par["frames"][-1]["turns"][0] == DEAL.par


async def test_following_the_hints_plays_the_fair_line_which_shows_once_the_date_closes(site):
    for day in ("2026-06-12", "2026-06-13", "2026-06-14"):
        deal = find_deal(SECRET, date.fromisoformat(day))
        await site.nodes[0].context[DailyStore].keep_deal(date.fromisoformat(day), deal)
        ann = await deal_daily(site, day)
        hints = await follow_hints(ann)
        assert ann.game["result"]["winner"] == 0
        daily = (await site.request("GET", f"/api/daily/{day}")).json()
        replay = await site.request("GET", f"/api/daily/{day}/replay?line=fair")
        if day == "2026-06-14":
            assert (daily["fair_line"], replay.status_code) == (None, 403)
        else:
            assert daily["fair_line"] == hints
            assert replay.json()["frames"][-1]["turns"] == ann.game["turns"]


async def test_a_deal_that_an_older_release_stored_stands_and_has_no_fair_line(site):
    site.clock.advance(48 * 3600)
    daily = (await site.request("GET", f"/api/daily/{DAY}")).json()
    assert (daily["seed"], daily["fair_line"]) == (DEAL.seed.hex(), None)
    for line, status in (("par", 200), ("fair", 404), ("best", 400)):
        answer = await site.request("GET", f"/api/daily/{DAY}/replay?line={line}")
        assert answer.status_code == status


@pytest.mark.parametrize("route", ["", "/replay"])
async def test_a_date_with_no_daily_is_refused_with_the_dates_there_are(site, route):
    wrong = {"2026-06-16": 404, "2025-12-31": 404, "2026-02-30": 400, "20260615": 400}
    for day, status in wrong.items():
        answer = await site.request("GET", f"/api/daily/{day}{route}")
        assert answer.status_code == status
        assert "from 2026-01-01 to 2026-06-15" in answer.json()["error"]["message"]


async def test_a_history_needs_a_token_and_shows_no_other(site):
    await win_daily(site)
    assert (await site.request("GET", "/api/me/dailies")).status_code == 401
    assert (await site.request("GET", "/api/me/dailies", new_token())).json() == {
        "today": DAY,
        "streak": 0,
        "best_streak": 0,
        "best_ever": None,
        "results": [],
    }
