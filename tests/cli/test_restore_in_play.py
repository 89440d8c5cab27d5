"""A backup is taken while play goes on between its reading of the rooms and of all else."""

import asyncio
from datetime import UTC, datetime
from unittest.mock import AsyncMock

import pytest

from crazy_eights.features.people import revocations
from crazy_eights.features.people.access import only_device, with_device, with_revocations
from crazy_eights.features.people.record import Person
from crazy_eights.store.backup.saving import save
from crazy_eights.store.backup.site_keys import SiteKeys
from tests.features.cups.night import Night
from tests.features.people.calls import (
    call,
    delete,
    named,
    refusal,
    second_device,
    stored_bytes,
    swept,
)
from tests.support.clock import ManualClock
from tests.support.site import Site, eventually
from tools.harness.player import new_token


@pytest.fixture
def back_up(tmp_path):
    async def back_up(site, meanwhile=lambda: asyncio.sleep(0)):
        scans = []

        class Interrupted(SiteKeys):
            async def names(self):
                scans.append(None)
                if len(scans) == 2:
                    await meanwhile()
                return await super().names()

        with (tmp_path / "games.backup").open("wb") as file:
            await save(
                Interrupted(site.nodes[0].services.store.batcher, site.config.key_prefix), file
            )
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


async def test_a_match_that_ended_meanwhile_counts_once(redis_url, back_up, restored):
    async def win(ann):
        await ann.move("play", card="KH")
        assert ann.room["phase"] == "match_over"

    async with Site(redis_url, 1, ManualClock(datetime.now(UTC))) as site:
        (ann,) = await site.table("Ann", seats=2, rules={"target": None})
        await site.arrange(ann.code, "KH", "3H 4C", top="5H")
        await back_up(site, lambda: win(ann))
    async with await restored(site) as site:
        site.clock.advance(60)
        await win(await site.rejoin(ann))
        history = await site.request("GET", "/api/me/games", ann.token)
        assert [game["code"] for game in history.json()["finished"]] == [ann.code]


async def test_a_cup_names_no_table_that_the_backup_lacks(redis_url, back_up, restored):
    async with Site(redis_url, 2, ManualClock(datetime.now(UTC))) as site:
        night = await Night.of(site, *"AB")
        await back_up(site, lambda: night.play(1))
    async with await restored(site) as site:
        cup = await call(site, "GET", f"/cups/{night.code}", night.tokens["A"])
        assert (cup["round"], len(cup["standings"])) == (0, 2)


async def names(site, *tokens):
    return [(await call(site, "GET", "/me", token))["name"] for token in tokens]


async def test_what_was_revoked_since_stays_so_even_if_the_first_try_fails(
    redis_url, back_up, restored, monkeypatch
):
    async with Site(redis_url, 1, ManualClock(datetime.now(UTC))) as site:
        ann, bob = await site.table("Ann", "Robert", start=False)
        lost = await named(site, "Cy")
        phone, old_phrase = (
            await second_device(site, lost),
            await call(site, "POST", "/me/recovery", lost),
        )
        await call(site, "PATCH", "/me", bob.token, {"name": "Robert"})
        await back_up(site)
        await delete(site, bob.token)
        await call(site, "DELETE", "/me/devices", phone)
        phrase = await call(site, "POST", "/me/recovery", phone)
        await call(site, "PATCH", "/me", phone, {"name": "Later"})
    with monkeypatch.context() as patch, pytest.raises(AssertionError, match="Cannot reach"):
        patch.setattr(revocations, "reapply", AsyncMock(side_effect=ConnectionError))
        await restored(site)
    async with await restored(site) as site:
        assert "Warning" not in site.told
        site.clock.advance(60)
        await swept(site)
        assert await names(site, bob.token, lost, phone) == [None, None, "Cy"]
        assert "Robert" not in str((await site.stored(ann.code)).room) + await stored_bytes(site)
        assert (await refusal(site, "POST", "/recoveries", new_token(), old_phrase))[0] == 404
        assert (await call(site, "POST", "/recoveries", new_token(), phrase))["name"] == "Cy"


async def test_an_emptied_redis_revokes_nothing_and_says_that_it_cannot(
    redis_url, back_up, restored
):
    async with Site(redis_url, 1, ManualClock(datetime.now(UTC))) as site:
        laptop = await named(site, "Cy")
        phone = await second_device(site, laptop)
        await names(site, laptop)
        await back_up(site)
        await site.redis.delete(*await site.redis.keys(f"{site.config.key_prefix}*"))
        await call(site, "PATCH", "/me", laptop, {"name": "Cy again"})
    async with await restored(site) as site:
        assert "signed out" in site.told
        assert await names(site, laptop, phone) == ["Cy", "Cy"]


def test_a_redis_that_is_older_than_the_backup_undoes_none_of_its_revocations():
    older = with_device(with_device(Person("cy"), "lost", 1), "phone", 2)
    newer = only_device(older, "phone")
    for then, now in ((older, newer), (newer, older)):
        assert [*with_revocations(then, now).devices] == ["phone"]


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
