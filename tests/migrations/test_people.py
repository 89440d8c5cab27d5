"""What release 0.2.0 stored of people, as `tests.faults.released_people` had it write."""

import asyncio
import contextlib
import itertools
import json
import secrets
from datetime import UTC, datetime
from unittest.mock import AsyncMock

import msgspec
import pytest

from crazy_eights.features.moderation.decisions import Moderation
from crazy_eights.features.moderation.reports import Reports
from crazy_eights.features.online.walkouts import Walkouts
from crazy_eights.features.people.access import hash_token
from crazy_eights.features.people.record import PLAYER_LIFETIME_MS
from crazy_eights.features.push.subscriptions import Subscriptions
from crazy_eights.migrations.site import Migration
from crazy_eights.restoring import Restore
from crazy_eights.store.backup.file import check, read_entries
from crazy_eights.store.backup.restoring import Restorer
from crazy_eights.store.store import Store
from tests.faults.released_people import BACKUP, SHOWN
from tests.faults.test_stored_forms import as_known_then
from tests.features.people.calls import call, delete, refusal, stored_bytes, swept
from tests.support.clock import ManualClock
from tests.support.site import Site
from tools.harness.player import new_token

THEN = json.loads(SHOWN.read_text())
TOKENS = THEN["tokens"]
WRITE = {"string": "SET", "hash": "HSET", "set": "SADD", "zset": "ZADD", "list": "RPUSH"}


def clock():
    return ManualClock(datetime.fromtimestamp(THEN["at_s"], UTC))


@contextlib.asynccontextmanager
async def as_the_release_left_it(redis_url, prefix=None):
    store = Store(redis_url, prefix or f"{secrets.token_hex(4)}:", lambda seconds: None)
    with BACKUP.open("rb") as file:
        async with store.redis.pipeline() as writes:
            for entry in read_entries(file):
                key = store.keys.prefix.encode() + entry.name
                writes.execute_command(WRITE[entry.kind], key, *itertools.chain(*entry.items))
                if entry.lifetime_ms:
                    writes.pexpire(key, entry.lifetime_ms)
            await writes.execute()
    try:
        yield store
    finally:
        await store.close()


@pytest.fixture
async def site(redis_url):
    """Its two nodes start at once."""
    async with (
        as_the_release_left_it(redis_url) as store,
        Site(redis_url, 0, clock(), key_prefix=store.keys.prefix) as site,
    ):
        await asyncio.gather(site.add_node(), site.add_node())
        yield site


async def test_everybody_is_shown_what_they_were(site):
    for who, answers in THEN["answers"].items():
        for path, then in answers.items():
            if path:  # That release left the operator's rename out of histories.
                then = json.loads(json.dumps(then).replace('"Bob"', '"Robert"'))
            now = await call(site, "GET", f"/me{path}", TOKENS[who])
            for game in then["finished"] if path == "/games" else ():
                # The release offered the replay of today's daily, and then refused it.
                game["replay"] &= game["kind"] != "daily"
            assert as_known_then(now, then) == then, (who, path)
    ratings = await call(site, "GET", "/ratings", TOKENS["ann"])
    assert as_known_then(ratings, THEN["ratings"]) == THEN["ratings"]


async def test_what_no_route_shows_is_kept_too(site):
    context, ids = site.nodes[0].context, {who: hash_token(t) for who, t in TOKENS.items()}
    assert await refusal(site, "POST", "/matches", TOKENS["cat"]) == (403, "banned")
    (ban,) = await context[Moderation].bans(site.clock.now_ms())
    assert (ban.person, ban.reason) == (ids["cat"], "rude")
    assert (await context[Moderation].sanctions(ids["bob"], 0)).name == "Robert"
    assert [each.about.id for each in await context[Reports].all()] == [ids["cat"]]
    assert len(await context[Walkouts].of(ids["cat"])) == 1
    assert list(await context[Subscriptions].of(ids["ann"])) == [ids["phone"]]

    async for key in site.redis.scan_iter(f"{site.config.key_prefix}recovery:*"):
        assert await site.redis.pttl(key) > PLAYER_LIFETIME_MS - 60_000
    for who, phrase in THEN["phrases"].items():
        recovered = await call(site, "POST", "/recoveries", new_token(), {"phrase": phrase})
        assert recovered["id"] == THEN["answers"][who][""]["id"]
    ghosts = await call(site, "GET", f"/circles/{THEN['circles']['ghosts']}", TOKENS["eve"])
    assert (ghosts["size"], ghosts["week"]["owner"]) == (1, ghosts["week"]["you"])

    await delete(site, TOKENS["phone"])
    assert "sailor" not in await stored_bytes(site)
    assert (await call(site, "GET", "/me", TOKENS["ann"]))["signed_out"]


async def held(store):
    """Every key with its lifetime in days, and for a record its value without the random head."""
    found = {}
    for key in await store.redis.keys(f"{store.keys.prefix}*"):
        name = key.decode().removeprefix(store.keys.prefix)
        is_record = name.startswith("person:") and name.endswith("}")
        value = msgspec.msgpack.decode((await store.redis.get(key))[8:]) if is_record else None
        if value:
            value["kept_until_ms"] = round(value["kept_until_ms"] / 1000 - THEN["at_s"], -5)
        found[name] = value, round(await store.redis.ttl(key) / 86_400)
    return found


async def migrate(store, commands=None):
    """With `commands`, no more than that many reach Redis. True if it finished."""
    migration, send, sent = Migration(store, clock()), store.batcher.send, itertools.count()
    running = asyncio.create_task(migration.run())
    store.batcher.send = lambda request: (
        send(request) if commands is None or next(sent) < commands else running.cancel()
    )
    await asyncio.wait([running])
    store.batcher.send = send
    return not running.cancelled() and running.result() is None


async def test_a_node_that_is_killed_at_any_point_loses_nothing(redis_url):
    async with as_the_release_left_it(redis_url) as store:
        await migrate(store)
        expected = await held(store)
    for commands in itertools.count(0, 6):
        async with as_the_release_left_it(redis_url) as store:
            finished = await migrate(store, commands)
            await migrate(store)
            assert await held(store) == expected, commands
        if finished:
            break
    assert commands > 100


async def test_a_restore_of_the_old_backup_keeps_later_revocations(site, monkeypatch):
    await delete(site, TOKENS["bob"])
    await call(site, "DELETE", "/me/devices", TOKENS["phone"])
    phrase = await call(site, "POST", "/me/recovery", TOKENS["dan"])
    store = site.nodes[0].services.store
    monkeypatch.setattr(Restorer, "_refuse_if_served", AsyncMock())
    with BACKUP.open("rb") as file:
        assert await Restore(store, site.clock, file, check(file)).run(overwrite=True)
    await swept(site)

    names = [(await call(site, "GET", "/me", TOKENS[w]))["name"] for w in ("bob", "ann", "phone")]
    assert names == [None, None, "Ann"] and "Robert" not in await stored_bytes(site, "person:")
    old = {"phrase": THEN["phrases"]["dan"]}
    assert await refusal(site, "POST", "/recoveries", new_token(), old) == (404, "wrong_phrase")
    assert (await call(site, "POST", "/recoveries", new_token(), phrase))["has_phrase"]
