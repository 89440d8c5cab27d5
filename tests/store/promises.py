"""What the store promises on any Redis. Each way of running Redis keeps them before and after an
upset, so they are plain functions and not tests.
"""

import asyncio
import contextlib
import secrets
from datetime import date
from functools import partial

from msgspec.structs import replace

from crazy_eights.assembly import add_features
from crazy_eights.features.daily.store import DailyStore
from crazy_eights.features.history.results import result_for
from crazy_eights.features.history.store import Histories
from crazy_eights.features.people.access import NoProof, only_device
from crazy_eights.features.people.devices import Devices
from crazy_eights.features.people.record import Look
from crazy_eights.features.people.store import Gone, People
from crazy_eights.features.people.switching import Switching
from crazy_eights.features.people.tables import Tables
from crazy_eights.node.clock import Clock
from crazy_eights.node.limits import Limits
from crazy_eights.node.metrics import Metrics
from crazy_eights.node.node import Node
from crazy_eights.node.services import Services
from crazy_eights.node.tasks import Tasks
from crazy_eights.rooms import opening
from crazy_eights.rooms.change import Change, Moment
from crazy_eights.rooms.commands import obey
from crazy_eights.rooms.effects import MatchEnded
from crazy_eights.rooms.kinds.attempt import Results
from crazy_eights.rooms.moves import move_by_bot
from crazy_eights.rooms.state import Player
from crazy_eights.rooms.stored.commit import Commit, Outcome
from crazy_eights.rooms.stored.snapshot import Revision, has_landed, write_change, write_snapshot
from crazy_eights.rooms.view import sight_on_turn
from crazy_eights.store.agenda import LEASE_MS, Job
from crazy_eights.store.rooms import RECORDS_KEPT
from crazy_eights.store.store import Store
from crazy_eights.web.config import Config
from crazy_eights_protocol.api import Belongings
from crazy_eights_protocol.commands import Start
from crazy_eights_protocol.moves import legal_moves
from crazy_eights_protocol.settings import Settings
from tools.harness.player import PATIENCE_S

DAY = date(2026, 3, 8)
MOMENT = Moment(0, lambda: bytes(32))


def with_features(store):
    """Their parts are in `store.context`. No node runs."""
    node = Node(Services(store, Metrics(), Limits(), Clock(), ""))
    store.context = add_features(node, Config(""))
    store.context[People].migrated.set()
    return store


@contextlib.asynccontextmanager
async def open_store(url, wait_for_replica=False):
    store = Store(url, f"{secrets.token_hex(4)}:", lambda seconds: None, wait_for_replica)
    with_features(store)
    tasks = Tasks()
    for chore in store.chores:
        tasks.start(chore())
    try:
        yield store
    finally:
        await tasks.cancel()
        await store.close()


async def new_room(store):
    room = opening.new_room(secrets.token_hex(4), Settings(), "ann", MOMENT)
    revision = Revision(0, secrets.token_bytes(8), obey(room, "ann", Start(), MOMENT).room)
    assert await store.rooms.create(revision)
    return revision


def after(base, change=None):
    change = change or Change(base.room)
    return Commit(base, *write_change(base, change, secrets.token_bytes(8)), change)


def a_move(base):
    move = legal_moves(sight_on_turn(base.room))[0]
    return after(base, move_by_bot(base.room, move, False, MOMENT))


async def commit(store, commit, effects=b""):
    replies = asyncio.Queue()
    store.rooms.commit(commit, True, replies.put_nowait, effects)
    return await replies.get()


async def read(store, code, head):
    replies = asyncio.Queue()
    store.rooms.read(code, head, replies.put_nowait)
    return await replies.get()


async def of_two_changes_to_one_version_one_is_stored(store):
    base = await new_room(store)
    assert not await store.rooms.create(after(base).revision)
    first, second = after(base), after(base)
    replies = await asyncio.gather(commit(store, first), commit(store, second))
    assert replies == [Outcome.MATCHED, [first.entry]]
    assert await store.rooms.load(base.room.code) == first.revision


async def a_repeated_commit_finds_itself(store):
    change = a_move(await new_room(store))
    assert await commit(store, change) is Outcome.MATCHED
    assert has_landed(change.revision, await commit(store, change))


async def moves_are_appended_until_the_next_snapshot(store):
    base = await new_room(store)
    code, first = base.room.code, a_move(base)
    second = a_move(first.revision)
    snapshot = after(second.revision)
    for each in (first, second):
        await commit(store, each)
    assert await read(store, code, base.head) == [write_snapshot(base), first.entry, second.entry]
    assert await read(store, code, second.revision.head) is Outcome.MATCHED
    assert await store.rooms.load(code) == second.revision
    await commit(store, snapshot)
    assert await read(store, code, b"") == [snapshot.entry]


async def a_missing_room_is_not_brought_back(store):
    base = await new_room(store)
    nowhere = replace(base, room=replace(base.room, code="NOWHERE"))
    assert await commit(store, after(nowhere)) is Outcome.GONE
    assert await store.rooms.load("NOWHERE") is None


async def a_crowd_of_rooms_each_get_their_own_answer(store):
    bases = await asyncio.gather(*(new_room(store) for _ in range(300)))
    stale = [after(base).revision if at % 3 == 0 else base for at, base in enumerate(bases)]
    replies = await asyncio.gather(*(commit(store, after(base)) for base in stale))
    assert replies == [
        [write_snapshot(base)] if at % 3 == 0 else Outcome.MATCHED for at, base in enumerate(bases)
    ]


async def only_the_latest_records_are_kept(store):
    base = await new_room(store)
    for number in (1, 2, 1 + RECORDS_KEPT):
        room = replace(base.room, game=replace(base.room.game, round_number=number))
        change = after(base, Change(room, finished=b"round %d" % number))
        await commit(store, change)
        base = change.revision
    kept = [await store.rooms.record(base.room.code, n) for n in (1, 2, 1 + RECORDS_KEPT)]
    assert kept == [None, b"round 2", b"round 101"]


async def effects_are_stored_with_their_commit_or_not_at_all(store):
    base = await new_room(store)
    code, first, second = base.room.code, after(base), after(base)
    await commit(store, first, b"won")
    await commit(store, second, b"lost")
    stored = [await store.rooms.effects(code, each.revision.head) for each in (first, second)]
    assert stored == [b"won", None]
    await store.rooms.forget_effects(code, first.revision.head)
    assert await store.rooms.effects(code, first.revision.head) is None


async def a_job_is_leased_until_it_is_finished(store):
    agenda, job = store.agenda, Job(secrets.token_hex(4), 1000, b"head")
    await agenda.add(job)
    assert [await agenda.take_due(now_ms) for now_ms in (999, 1000, 1001)] == [[], [job], []]
    assert await agenda.take_due(1000 + LEASE_MS) == [job]
    await agenda.finish(job, 1000 + LEASE_MS)  # The first lease has run out.
    assert await agenda.take_due(1000 + 2 * LEASE_MS) == [job]
    await agenda.finish(job, 1000 + 3 * LEASE_MS)
    assert await agenda.take_due(1000 + 9 * LEASE_MS) == []


async def followers_hear_of_commits(store):
    async def follow_a_room():
        base, heard = await new_room(store), asyncio.Queue()
        channel, change = store.keys.room(base.room.code), a_move(base)
        store.subscriber.follow(channel, heard.put_nowait)
        assert await heard.get() is None
        await commit(store, change)
        assert await heard.get() == (None if store.batcher.waits_for_replica else change.entry)
        store.subscriber.unfollow(channel)

    await asyncio.gather(*(follow_a_room() for _ in range(20)))


async def a_node_is_alive_while_it_beats(store):
    await store.heartbeats.beat("one")
    await store.heartbeats.beat("two")
    await store.heartbeats.stop("two")
    assert await store.heartbeats.dead_among(["one", "two", "three"]) == {"two", "three"}
    assert await store.heartbeats.redis_time_ms() > 1_700_000_000_000


async def a_transfer_code_works_once(store):
    devices, switching = store.context[Devices], store.context[Switching]
    ann, *others = [await devices.of(secrets.token_urlsafe()) for _ in range(3)]
    code = await switching.offer(ann, Belongings())
    tries = (switching.accept(each, code) for each in others)
    answers = await asyncio.gather(*tries, return_exceptions=True)
    assert set(map(type, answers)) == {Belongings, NoProof}
    both = [each for each in others if (await devices.find(each.id)).identity == ann.identity]
    both = [ann, await devices.find(both[0].id)]

    tries = (devices.change(each, partial(only_device, device=each.id)) for each in both)
    assert (
        sum(isinstance(each, Gone) for each in await asyncio.gather(*tries, return_exceptions=True))
        == 1
    )
    assert [(await store.openings.count(ann.id))[0] for _ in range(2)] == [1, 2]


async def a_daily_result_is_counted_once(store):
    dailies, who, won = store.context[DailyStore], secrets.token_hex(4), Results("won", 9, 9, True)
    assert await dailies.secret() == await dailies.secret()
    before = (await dailies.standings(DAY)).get("9", 0)
    assert [await dailies.claim(DAY, who, code) for code in ("FIRST", "SECOND")] == ["FIRST"] * 2
    for _ in range(2):
        await dailies.count(DAY, who, "FIRST", won)
    assert await dailies.standings(DAY) == {"playing": 0, "9": before + 1}
    assert [result.turns for result in await dailies.history(who)] == [9]
    assert await dailies.claim(DAY, who, "SECOND") is None


async def a_game_joins_a_history_once(store):
    who, players = (
        secrets.token_hex(4),
        (Player("ann", "Ann", "person"), Player(None, "Rex", "easy")),
    )
    ended = MatchEnded("K7M2QX", 1, 1, "solo", Settings(), players, (9, 0), 0, None, 2000)
    await store.context[Tables].note(who, ended.code, 1000)
    assert await store.context[Tables].open(who) == {ended.code: 1000}
    for _ in range(2):
        await store.context[Histories].add_result(
            who, result_for(0, ended), None, Look("Ann", None)
        )
    assert await store.context[Histories].results(who) == [result_for(0, ended)]
    assert await store.context[Tables].open(who) == {}


async def keeps_its_promises(store):
    async with asyncio.timeout(2 * PATIENCE_S):
        await of_two_changes_to_one_version_one_is_stored(store)
        await a_repeated_commit_finds_itself(store)
        await moves_are_appended_until_the_next_snapshot(store)
        await effects_are_stored_with_their_commit_or_not_at_all(store)
        await a_job_is_leased_until_it_is_finished(store)
        await a_missing_room_is_not_brought_back(store)
        await a_crowd_of_rooms_each_get_their_own_answer(store)
        await only_the_latest_records_are_kept(store)
        await followers_hear_of_commits(store)
        await a_node_is_alive_while_it_beats(store)
        await a_transfer_code_works_once(store)
        await a_daily_result_is_counted_once(store)
        await a_game_joins_a_history_once(store)
