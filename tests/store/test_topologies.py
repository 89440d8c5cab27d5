"""The store's promises, and a table on two nodes, on each way of running Redis."""

import asyncio
import contextlib
import secrets

import click
import pytest

from crazy_eights.cli.findings import Level
from crazy_eights.cli.redis_check import redis_findings
from crazy_eights.store.redis.connection import STORE_ERRORS
from tests.store.fleets import LOGIN, Cluster, Sentinels, Single, settles
from tests.store.promises import after, commit, keeps_its_promises, new_room, open_store, read
from tests.support.site import Site, eventually
from tools.harness.player import PATIENCE_S, sensible_move

LONG_GAME = {"seats": 2, "rules": {"hand_size": 8, "target": 500}}


async def move(ann, bob):
    """Whoever is on turn moves, again after each sync if need be, until both have seen it."""
    step = ann.game["step"]
    mover = ann if ann.game["legal"] else bob
    while mover.game["step"] == step:
        seen = len(mover.messages)
        await mover.send(**sensible_move(mover.game))
        await mover.until(lambda seen=seen: any("v" in each for each in mover.messages[seen:]))
    for player in (ann, bob):
        await player.until(lambda player=player: player.game["step"] > step)
    assert ann.game["step"] == bob.game["step"] == step + 1


async def connected(store, fleet):
    """On a busy machine, a pool's TLS handshakes together can outlast the store's timeout. And for
    up to a second a store writes to a primary that has been replaced, which loses those writes.
    """

    async def write(name):
        with contextlib.suppress(*STORE_ERRORS):
            await store.heartbeats.beat(name)
            await store.openings.count(name)
            key = store.keys.heartbeat(name)
            return await asyncio.to_thread(lambda: fleet.owner_of(key).do("EXISTS", key))

    async def takes_writes():  # enough at once to fill the pool and reach every primary
        return all(await asyncio.gather(*(write(secrets.token_hex(4)) for _ in range(40))))

    await eventually(takes_writes)


@contextlib.asynccontextmanager
async def table_on(fleet, **config):
    """Gives two players and their room's key for an upset. All must be well before and after."""
    async with open_store(fleet.url) as store, Site(fleet.url, **config) as site:
        await connected(store, fleet)
        await keeps_its_promises(store)
        ann, bob = await site.table("Ann", "Bob", **LONG_GAME)
        for _ in range(3):
            await move(ann, bob)
        yield ann, bob, site.nodes[0].services.store.keys.room(ann.code)
        for _ in range(3):
            await move(ann, bob)
        await connected(store, fleet)
        await keeps_its_promises(store)


def is_sound(url, wait_for_replica=False):
    return {finding.level for finding in redis_findings(url, "c8:", wait_for_replica)} == {Level.OK}


def refusal(url):
    try:
        (fatal,) = redis_findings(url, "c8:", False)
        assert fatal.level is Level.FATAL
        text = fatal.text
    except click.ClickException as error:
        text = error.message
    assert "hush" not in text
    return text


@pytest.mark.parametrize("tls", [False, True])
async def test_one_redis_with_a_password_through_a_restart(tmp_path, tls):
    with Single(tmp_path, tls) as fleet:
        async with table_on(fleet):
            await asyncio.to_thread(fleet.restart)
        assert list(fleet.servers[0].client.info("keyspace")) == ["db3"]


async def test_forgotten_scripts_are_loaded_again(tmp_path):
    with Single(tmp_path) as fleet:
        async with table_on(fleet) as (ann, bob, _):
            fleet.servers[0].do("SCRIPT", "FLUSH")
            await move(ann, bob)
            assert {each["t"] for each in ann.messages + bob.messages} == {"update", "pong"}


def test_a_certificate_that_is_not_trusted_is_refused(tmp_path):
    with Single(tmp_path, tls=True) as fleet:
        assert is_sound(fleet.url)
        assert "certificate verify failed" in refusal(fleet.url.partition("?")[0])


async def test_sentinel_through_the_death_of_the_primary(tmp_path):
    with Sentinels(tmp_path, tls=True) as fleet:
        assert await asyncio.to_thread(is_sound, fleet.url, True)
        async with table_on(fleet, wait_for_replica=True) as (ann, bob, key):
            shown = [(player, player.game, len(player.messages)) for player in (ann, bob)]
            with fleet.death_of(fleet.owner_of(key)):
                await move(ann, bob)
            # There need be no `waiting` or sync, as a failover can fall between two heartbeats.
            for player, before, seen in shown:
                games = [each["game"] for each in player.messages[seen:] if "game" in each]
                assert all(game in (before, player.game) for game in games)


async def test_nodes_leave_a_primary_that_sentinel_has_replaced(tmp_path):
    with Sentinels(tmp_path) as fleet:
        assert "redis+sentinel://" in await asyncio.to_thread(
            refusal, f"redis://{LOGIN}{fleet.sentinels[0]}"
        )
        async with table_on(fleet, wait_for_replica=True) as (_, _, key):
            primary = await asyncio.to_thread(fleet.hand_over)
            await eventually(lambda: primary.do("PUBSUB", "SHARDNUMSUB", key) == [key, 2])


async def test_no_move_is_announced_before_a_replica_has_it(tmp_path):
    with Single(tmp_path) as fleet:
        replica = fleet.data_server(f"replicaof 127.0.0.1 {fleet.servers[0].port}")
        settles(replica.is_in_step)
        async with table_on(fleet, wait_for_replica=True) as (ann, bob, _):
            step, mover = ann.game["step"], ann if ann.game["legal"] else bob
            replica.kill()
            await mover.send(**sensible_move(mover.game))
            for player in (ann, bob):
                await player.until(lambda player=player: {"t": "waiting"} in player.messages)
            assert ann.game["step"] == bob.game["step"] == step
            waiting = [(player, len(player.messages)) for player in (ann, bob)]
            replica.start()
            for player, seen in waiting:
                await player.until(
                    lambda p=player, n=seen: any("sync" in m for m in p.messages[n:])
                )


async def test_cluster_through_the_death_of_a_primary(tmp_path):
    with Cluster(tmp_path, tls=True) as fleet:
        async with table_on(fleet) as (ann, bob, key):
            with fleet.death_of(fleet.owner_of(key)):
                await move(ann, bob)
        assert all(primary.client.dbsize() for primary in fleet.primaries())


async def test_cluster_through_the_migration_of_a_slot(tmp_path):
    with Cluster(tmp_path, replicas=0) as fleet:
        assert await asyncio.to_thread(is_sound, fleet.url, False)
        assert "redis+cluster://" in await asyncio.to_thread(
            refusal, f"redis://{LOGIN}{fleet.servers[0]}"
        )
        wrong = fleet.url.replace(LOGIN, ":hushed@")
        assert "password" in await asyncio.to_thread(refusal, wrong)
        async with table_on(fleet) as (ann, bob, key):
            with fleet.migrating(key):
                for _ in range(3):
                    await move(ann, bob)
            owner = fleet.owner_of(key)
            await eventually(lambda: owner.do("PUBSUB", "SHARDNUMSUB", key) == [key, 2])
            assert {each["t"] for each in ann.messages + bob.messages} == {"update", "pong"}


async def test_while_a_slot_migrates_a_commit_prompts_a_read_and_a_read_prompts_nothing(tmp_path):
    with Cluster(tmp_path, replicas=0) as fleet:
        async with open_store(fleet.url) as store:
            await connected(store, fleet)
            change = after(await new_room(store))
            code = change.base.room.code
            key = store.keys.room(code)
            owner = fleet.owner_of(key)
            with owner.client.pubsub() as subscriber:
                subscriber.ssubscribe(key)
                assert subscriber.get_message(timeout=PATIENCE_S)["type"] == "ssubscribe"
                with fleet.migrating(key):
                    await commit(store, change)
                    await read(store, code, change.revision.head)
                    await store.rooms.load(code)  # It reaches the owner behind any prompt.
                    owner.do("SPUBLISH", key, "end")
                    heard = [subscriber.get_message(timeout=PATIENCE_S)["data"] for _ in range(2)]
            assert heard == ["", "end"]
