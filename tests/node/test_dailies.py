"""Solving dates, and counting each result once whatever happens to the node."""

import asyncio
from datetime import date, timedelta

import pytest

from crazy_eights.daily.deal import find_deal
from tests.support.dailies import (
    deal_daily,
    history,
    known_deal,
    par_line,
    play_line,
    standings,
    stock_deals,
    win_daily,
)
from tests.support.site import Site, eventually
from tools.harness.player import new_token

TODAY = date(2026, 6, 15)
PAR = known_deal(str(TODAY)).par


@pytest.fixture
def store(site):
    return site.nodes[1].services.store.dailies


def hold_solver(node):
    """From now on the node's solver starts jobs but finishes none until the event is set."""
    solver, started, go_on = node.services.dailies._solver, [], asyncio.Event()
    run = solver.run

    async def slow_run(job, secret, day):
        started.append(day)
        await go_on.wait()
        return await run(job, secret, day)

    solver.run = slow_run
    return started, go_on


def die_at(node, step):
    """The node's rooms will get no further than this step of `Dailies`, which sets the event."""
    died = asyncio.Event()

    async def die(table):
        died.set()
        await asyncio.Event().wait()

    setattr(node.services.dailies, step, die)
    return died


async def test_two_nodes_that_solve_a_new_date_at_once_store_one_deal(site, store):
    held = [hold_solver(node) for node in site.nodes]
    crowd = asyncio.gather(*(node.services.dailies.deal(TODAY) for node in site.nodes * 25))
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
        store = site.nodes[0].services.store.dailies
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


async def test_a_result_is_counted_once_though_its_node_dies_before_the_count(site, store):
    await stock_deals(site, str(TODAY))
    survivor = site.nodes[1].services.dailies
    ann = await deal_daily(site)
    *line, last = par_line(ann)
    await play_line(ann, line)
    died = die_at(site.nodes[0], "pay")
    await ann.send(**last)
    await died.wait()
    assert (await site.stored(ann.code)).room.game.over
    assert await standings(site, node=1) == (0, 0, {})

    await asyncio.gather(*(survivor.collect_debts() for _ in range(3)))
    await survivor.pay((await site.stored(ann.code)).room.table)
    assert await standings(site, node=1) == (1, 1, {PAR: 1})
    assert (await history(site, ann.token, node=1))["streak"] == 1
    assert await store.oldest_debts(9) == []


async def test_collecting_a_debt_before_its_commit_lands_does_not_lose_it(site, store):
    await stock_deals(site, str(TODAY))
    dailies = site.nodes[0].services.dailies
    note_debt, noted = dailies.note_debt, []

    async def note_and_be_collected(table):
        await note_debt(table)
        await site.nodes[1].services.dailies.collect_debts()
        noted.append(len(await store.oldest_debts(9)))

    dailies.note_debt = note_and_be_collected
    await win_daily(site)
    assert noted == [1, 1]  # at the deal, and at the last card
    assert await standings(site) == (1, 1, {PAR: 1})
    assert await store.oldest_debts(9) == []


async def test_results_that_arrive_late_undo_nothing(site, store):
    await stock_deals(site, str(TODAY))
    ann = await deal_daily(site)
    as_dealt = (await site.stored(ann.code)).room.table
    await play_line(ann, par_line(ann))
    before = await history(site, ann.token)
    await site.nodes[1].services.dailies.pay(as_dealt)
    assert await history(site, ann.token) == before
    assert await standings(site) == (1, 1, {PAR: 1})


async def test_a_debt_whose_commit_never_came_is_dropped(site, store):
    await stock_deals(site, str(TODAY))
    ann = await deal_daily(site)
    table = (await site.stored(ann.code)).room.table
    table.code = "222222"
    dailies = site.nodes[0].services.dailies
    await dailies.note_debt(table)
    site.clock.advance(61)
    await dailies.collect_debts()
    assert await store.oldest_debts(9) == []


async def test_a_first_attempt_whose_node_dies_before_the_deal_can_be_found_and_is_ranked(site):
    await stock_deals(site, str(TODAY))
    token = new_token()
    ann = await site.join(await site.create(token, daily="today"), token=token)
    died = die_at(site.nodes[0], "note_debt")
    await ann.send("start")
    await died.wait()
    (result,) = (await history(site, token, node=1))["results"]
    back = await site.join(result["room"], token=token, node=1)
    await back.do("start")
    await play_line(back, par_line(back))
    assert await standings(site, node=1) == (1, 1, {PAR: 1})
