"""A change's effects are carried out once in effect, wherever its node dies. The daily's result
stands for them all."""

import asyncio

import pytest

from crazy_eights.features.daily.dailies import Dailies
from crazy_eights.features.daily.store import DailyStore
from crazy_eights.rooms.effects import DailyPlayed
from crazy_eights.store.agenda import LEASE_MS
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
from tests.support.site import eventually
from tools.harness.player import new_token

TODAY = "2026-06-15"
PAR = known_deal(TODAY).par


@pytest.fixture(autouse=True)
async def deals(site):
    await stock_deals(site, TODAY)


def die_at(part, step):
    """Whatever calls this step will get no further, and sets the event."""
    died = asyncio.Event()

    async def die(*arguments):
        died.set()
        await asyncio.Event().wait()

    setattr(part, step, die)
    return died


async def nothing_is_left(site):
    async def is_tidy():
        prefix = site.config.key_prefix
        fields = [
            f
            for key in await site.redis.keys(f"{prefix}room:*")
            for f in await site.redis.hkeys(key)
        ]
        pending = [field for field in fields if field.startswith(b"effects:")]
        return not pending and not await site.redis.keys(f"{prefix}agenda:*")

    await eventually(is_tidy)


async def about_to_win(site):
    ann = await deal_daily(site)
    *line, last = par_line(ann)
    await play_line(ann, line)
    await nothing_is_left(site)
    return ann, last


async def test_a_result_is_in_the_standings_when_it_is_announced(site):
    await win_daily(site)
    assert await standings(site, node=1) == (1, 1, {PAR: 1})
    await nothing_is_left(site)


@pytest.mark.parametrize("step", ["count", "forget"])
async def test_a_result_is_counted_once_though_its_node_dies_on_the_way(site, step):
    ann, last = await about_to_win(site)
    store = site.nodes[0].services.store
    died = (
        die_at(site.nodes[0].context[DailyStore], "count")
        if step == "count"
        else die_at(store.rooms, "forget_effects")
    )
    await ann.send(**last)
    await died.wait()
    assert (await site.stored(ann.code)).room.phase == "match_over"
    assert (await standings(site, node=1))[0] == (step == "forget")

    die_at(store.agenda, "take_due")
    site.clock.advance(5)
    await asyncio.gather(*(site.nodes[1].node.jobs.run_those_due() for _ in range(3)))
    await nothing_is_left(site)
    assert await standings(site, node=1) == (1, 1, {PAR: 1})
    assert (await history(site, ann.token, node=1))["streak"] == 1


async def test_a_commit_that_is_held_up_past_its_job_cannot_land_unnoted(site):
    ann, last = await about_to_win(site)
    rooms, held = site.nodes[0].services.store.rooms, []
    die_at(site.nodes[0].services.store.agenda, "take_due")
    commit, rooms.commit = rooms.commit, lambda *given, **named: held.append((given, named))
    await ann.send(**last)
    await eventually(lambda: held)
    site.clock.advance(5)
    await nothing_is_left(site)

    rooms.commit, ((late, *_), named), replies = commit, held[0], asyncio.Queue()
    commit(late, False, replies.put_nowait, **named)
    assert isinstance(await replies.get(), list)
    assert (await site.stored(ann.code)).room.phase == "playing"
    commit(*held[0][0], **named)  # Its node learns that it lost, and decides again.
    await ann.until(lambda: ann.game.get("result"))
    assert await standings(site) == (1, 1, {PAR: 1})


async def test_an_effect_that_fails_is_tried_again(site):
    tries = []

    async def flaky(played):
        tries.append(played.results.ranked)
        if len(tries) < 3:
            raise ConnectionError

    for node in site.nodes:
        node.services.effects.handle(DailyPlayed, flaky)
    await deal_daily(site)
    await eventually(lambda: tries)
    site.clock.advance(5)
    await eventually(lambda: len(tries) == 2)
    site.clock.advance(LEASE_MS / 1000)
    await nothing_is_left(site)
    assert tries == ["playing"] * 3


async def test_results_that_arrive_late_undo_nothing(site):
    played = []

    async def note(effect):
        played.append(effect)

    site.nodes[0].services.effects.handle(DailyPlayed, note)
    ann = await win_daily(site)
    before = await history(site, ann.token)
    await site.nodes[1].context[Dailies].count(played[0])
    assert await history(site, ann.token) == before
    assert await standings(site) == (1, 1, {PAR: 1})


async def test_a_first_attempt_whose_node_dies_before_the_deal_can_be_found_and_is_ranked(site):
    token = new_token()
    ann = await site.join(await site.create(token, daily="today"), token=token)
    died = die_at(site.nodes[0].services.store.agenda, "add")
    await ann.send("start")
    await died.wait()
    (result,) = (await history(site, token, node=1))["results"]
    back = await site.join(result["room"], token=token, node=1)
    await back.do("start")
    await play_line(back, par_line(back))
    assert await standings(site, node=1) == (1, 1, {PAR: 1})
