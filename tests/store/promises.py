"""What the store promises on any Redis. Each way of running Redis keeps them before and after an
upset, so they are plain functions and not tests.
"""

import asyncio
import contextlib
import secrets
from datetime import date

from crazy_eights.daily.attempt import Results
from crazy_eights.rooms.snapshot import Snapshot, head_of, write_snapshot
from crazy_eights.rooms.state import Room, Table
from crazy_eights.store.commits import RECORDS_KEPT, Answer, Commit
from crazy_eights.store.store import Store
from crazy_eights_protocol.api import Belongings
from crazy_eights_protocol.settings import Settings
from tools.harness.player import PATIENCE_S

DAY = date(2026, 3, 8)


@contextlib.asynccontextmanager
async def open_store(url, wait_for_replica=False):
    store = Store(url, f"{secrets.token_hex(4)}:", lambda seconds: None, wait_for_replica)
    running = asyncio.create_task(store.run())
    try:
        yield store
    finally:
        running.cancel()
        await asyncio.wait([running])
        await store.close()


async def new_room(store):
    table = Table(secrets.token_hex(4), Settings(), "ann", None, [None, None])
    snapshot = Snapshot(0, secrets.token_bytes(8), b"", Room(table))
    assert await store.rooms.create(snapshot)
    return snapshot


def after(snapshot):
    return snapshot.next(snapshot.room, b"", secrets.token_bytes(8))


async def commit(store, base, snapshot, record=None):
    answers = asyncio.Queue()
    key, stored = store.keys.room(base.room.table.code), write_snapshot(snapshot)
    store.committer.commit(Commit(key, base.head, stored, True, record, answers.put_nowait))
    return await answers.get()


async def of_two_changes_to_one_version_one_is_stored(store):
    base = await new_room(store)
    assert not await store.rooms.create(after(base))
    first, second = after(base), after(base)
    answers = await asyncio.gather(commit(store, base, first), commit(store, base, second))
    assert answers == [Answer.STORED, write_snapshot(first)]
    assert await store.rooms.load(base.room.table.code) == first


async def a_repeated_commit_finds_itself(store):
    base = await new_room(store)
    change = after(base)
    assert await commit(store, base, change) is Answer.STORED
    assert head_of(await commit(store, base, change)) == change.head


async def a_missing_room_is_not_brought_back(store):
    base = await new_room(store)
    base.room.table.code = "NOWHERE"
    assert await commit(store, base, after(base)) is Answer.GONE
    assert await store.rooms.load("NOWHERE") is None


async def a_crowd_of_rooms_each_get_their_own_answer(store):
    bases = await asyncio.gather(*(new_room(store) for _ in range(300)))
    changes = [after(base) for base in bases]
    stale = [after(base) if at % 3 == 0 else base for at, base in enumerate(bases)]
    answers = await asyncio.gather(*map(commit, [store] * 300, stale, changes))
    assert answers == [
        write_snapshot(base) if at % 3 == 0 else Answer.STORED for at, base in enumerate(bases)
    ]


async def only_the_latest_records_are_kept(store):
    base = await new_room(store)
    for number in (1, 2, 1 + RECORDS_KEPT):
        await commit(store, base, base := after(base), (number, b"round %d" % number))
    kept = [await store.rooms.record(base.room.table.code, n) for n in (1, 2, 1 + RECORDS_KEPT)]
    assert kept == [None, b"round 2", b"round 101"]


async def followers_hear_of_commits(store):
    async def follow_a_room():
        base, heard = await new_room(store), asyncio.Queue()
        channel, change = store.keys.room(base.room.table.code), after(base)
        store.subscriber.follow(channel, heard.put_nowait)
        assert await heard.get() is None
        await commit(store, base, change)
        assert await heard.get() == write_snapshot(change)
        store.subscriber.unfollow(channel)

    await asyncio.gather(*(follow_a_room() for _ in range(20)))


async def a_node_is_alive_while_it_beats(store):
    await store.heartbeats.beat("one")
    await store.heartbeats.beat("two")
    await store.heartbeats.stop("two")
    assert await store.heartbeats.dead_among(["one", "two", "three"]) == {"two", "three"}
    assert await store.heartbeats.redis_time_ms() > 1_700_000_000_000


async def a_transfer_code_works_once(store):
    token = secrets.token_urlsafe()
    assert await store.people.offer_transfer("CODE", "ann", Belongings())
    assert await store.people.accept_transfer("CODE", token) == Belongings()
    assert await store.people.accept_transfer("CODE", token) is None
    assert await store.people.identify(token) == "ann"
    assert [await store.people.count_new_room(token) for _ in range(2)] == [1, 2]


async def a_daily_result_is_counted_once(store):
    dailies, who, won = store.dailies, secrets.token_hex(4), Results("won", 9, 9, True)
    assert await dailies.secret() == await dailies.secret()
    before = (await dailies.standings(DAY)).get("9", 0)
    assert await dailies.claim_first_attempt(DAY, who, "FIRST")
    assert not await dailies.claim_first_attempt(DAY, who, "SECOND")
    await dailies.note_debt("FIRST", won, 1)
    assert [debt.code for debt in await dailies.oldest_debts(5)] == ["FIRST"]
    for _ in range(2):
        await dailies.count(DAY, who, "FIRST", won)
    assert await dailies.standings(DAY) == {"playing": 0, "9": before + 1}
    assert [result.turns for result in await dailies.history(who)] == [9]
    assert await dailies.oldest_debts(5) == []


async def keeps_its_promises(store):
    async with asyncio.timeout(2 * PATIENCE_S):
        await of_two_changes_to_one_version_one_is_stored(store)
        await a_repeated_commit_finds_itself(store)
        await a_missing_room_is_not_brought_back(store)
        await a_crowd_of_rooms_each_get_their_own_answer(store)
        await only_the_latest_records_are_kept(store)
        await followers_hear_of_commits(store)
        await a_node_is_alive_while_it_beats(store)
        await a_transfer_code_works_once(store)
        await a_daily_result_is_counted_once(store)
