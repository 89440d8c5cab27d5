"""A backup is taken while play goes on between its reading of the rooms and of all else."""

import asyncio
from contextlib import aclosing
from datetime import UTC, datetime

import pytest

from crazy_eights.store.backup.saving import save
from crazy_eights.store.backup.site_keys import SiteKeys
from crazy_eights.store.redis.connection import topology_of
from tests.support.clock import ManualClock
from tests.support.site import Site, eventually


@pytest.fixture
def back_up(redis_url, tmp_path):
    async def back_up(site, meanwhile):
        topology, scans = topology_of(redis_url), []

        class Interrupted(SiteKeys):
            async def names(self):
                scans.append(None)
                if len(scans) == 2:
                    await meanwhile()
                return await super().names()

        with (tmp_path / "games.backup").open("wb") as file:
            async with aclosing(Interrupted(topology, site.config.key_prefix)) as keys:
                await save(keys, file)
        await topology.close()
        assert len(scans) == 2

    return back_up


@pytest.fixture
def restored(redis_url, tmp_path, command):
    async def restored(site):
        """A site on the same keys, once the first has stopped."""
        prefix = site.config.key_prefix
        flags = ("--redis", redis_url, "--key-prefix", prefix, "--overwrite")
        result = await asyncio.to_thread(command, "restore", tmp_path / "games.backup", *flags)
        assert result.exit_code == 0, result.output
        again = Site(redis_url, nodes=1, clock=site.clock, key_prefix=prefix)
        again.told = result.output
        return again

    return restored


async def step_of(site, code):
    return (await site.stored(code)).room.game.step


async def test_a_game_over_days_has_its_deadline_again(redis_url, back_up, restored):
    async with Site(redis_url, 1, ManualClock(datetime.now(UTC))) as site:
        (ann,) = await site.table("Ann", seats=2, slow=True, bot_delay_ms=3000)
        await site.arrange(ann.code, "KH 2C 4D", "3H 4C 9S", top="5H")
        await ann.move("play", card="KH")
        await ann.drop()
        await eventually(lambda: not site.nodes[0].node.rooms)
        step = await step_of(site, ann.code)

        async def the_bot_moves():
            site.clock.advance(10)
            while await site.nodes[0].node.jobs.run_those_due():
                pass
            assert await step_of(site, ann.code) == step + 1

        await back_up(site, the_bot_moves)
    async with await restored(site) as site:
        site.clock.advance(60)

        async def has_moved():
            await site.nodes[0].node.jobs.run_those_due()
            return await step_of(site, ann.code) == step + 1

        await eventually(has_moved)


async def test_a_table_that_left_the_list_meanwhile_is_on_it_again(redis_url, back_up, restored):
    async def listed():
        await site.nodes[0].node.jobs.run_those_due()
        return ann.code in (await site.request("GET", "/api/tables")).text

    async def ann_goes():
        await ann.drop()
        await eventually(lambda: is_gone(f"{site.config.key_prefix}listed"))

    async def is_gone(key):
        return not await site.redis.exists(key)

    async with Site(redis_url, 1, ManualClock(datetime.now(UTC))) as site:
        (ann,) = await site.table("Ann", start=False, listed=True)
        await eventually(listed)
        await back_up(site, ann_goes)
    async with await restored(site) as site:
        site.clock.advance(60)
        await site.rejoin(ann)
        await eventually(listed)
