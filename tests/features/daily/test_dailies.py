"""Solving dates."""

import asyncio
from datetime import date, timedelta

import pytest

from crazy_eights.features.daily.dailies import Dailies
from crazy_eights.features.daily.deal import find_deal
from crazy_eights.features.daily.store import DailyStore
from tests.support.dailies import known_deal
from tests.support.site import Site, eventually

TODAY = date(2026, 6, 15)


@pytest.fixture
def store(site):
    return site.nodes[1].context[DailyStore]


def hold_solver(node):
    """From now on the node's solver starts jobs but finishes none until the event is set."""
    solver, started, go_on = node.context[Dailies]._solver, [], asyncio.Event()
    run = solver.run

    async def slow_run(job, secret, day):
        started.append(day)
        await go_on.wait()
        return await run(job, secret, day)

    solver.run = slow_run
    return started, go_on


async def test_two_nodes_that_solve_a_new_date_at_once_store_one_deal(site, store):
    held = [hold_solver(node) for node in site.nodes]
    crowd = asyncio.gather(*(node.context[Dailies].deal(TODAY) for node in site.nodes * 25))
    await eventually(lambda: all(started for started, _ in held))
    for _, go_on in held:
        go_on.set()
    assert set(await crowd) == {await store.deal(TODAY)} == {find_deal(await store.secret(), TODAY)}
    assert [started for started, _ in held] == [[TODAY], [TODAY]]


async def test_a_stored_deal_stands_whatever_another_node_finds(store):
    first, other = known_deal("2026-01-01"), known_deal("2026-01-02")
    await store.keep_deal(TODAY, first)
    assert await store.keep_deal(TODAY, other) == await store.deal(TODAY) == first


async def test_today_and_tomorrow_are_solved_unasked(redis_url):
    async with Site(redis_url, nodes=1, solve_ahead=True) as site:
        store = site.nodes[0].context[DailyStore]
        await eventually(lambda: store.deal(TODAY + timedelta(1)))
        assert await store.deal(TODAY)
        assert (await site.request("GET", "/api/daily/2026-06-16")).status_code == 404


async def test_a_walk_through_the_archive_keeps_out_neither_play_nor_today(site):
    started, go_on = hold_solver(site.nodes[0])
    walk = [
        asyncio.create_task(site.request("GET", f"/api/daily/2026-01-{day:02}"))
        for day in range(1, 21)
    ]
    await eventually(lambda: sum(each.done() for each in walk) == 12)
    today = asyncio.create_task(site.request("GET", "/api/daily/today"))
    await eventually(lambda: TODAY in started)
    (ann,) = await site.table("Ann", bots="hard")
    await ann.play_to("round_over", "match_over")
    go_on.set()
    assert (await today).status_code == 200
    answers = await asyncio.gather(*walk)
    assert sorted(answer.status_code for answer in answers) == [200] * 8 + [503] * 12
