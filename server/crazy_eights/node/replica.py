"""This node's copy of one room, and the only way to change the room.

Requests are decided one at a time, each on the newest copy, and announced once Redis holds the
result. The path of a move is plain callbacks: a task or future for each would cost as much again.
"""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Coroutine
from typing import Any, Protocol, TypeAlias

from msgspec import Struct

from crazy_eights.node.audience import Audience
from crazy_eights.node.dailies import results_changed
from crazy_eights.node.services import Services
from crazy_eights.rooms.finished import round_finished
from crazy_eights.rooms.log import write_facts
from crazy_eights.rooms.moves import is_move
from crazy_eights.rooms.snapshot import (
    ID_BYTES,
    NewerFormat,
    Snapshot,
    head_of,
    read_snapshot,
    write_snapshot,
)
from crazy_eights.rooms.state import Change, Facts, Room
from crazy_eights.store.commits import Answer, Commit
from crazy_eights.store.connection import STORE_ERRORS
from crazy_eights_protocol.refusals import Close, Refusal, TurnedAway

No: TypeAlias = Refusal | TurnedAway

_RETRY_AFTER_S = 0.25

log = logging.getLogger(__name__)


def unavailable() -> Refusal:
    return Refusal("unavailable", "The game cannot be stored just now. It is safe to try again.")


def no_room() -> TurnedAway:
    return TurnedAway(Close.NO_ROOM, "There is no such table, or it has expired.")


def _ignore(no: No | None) -> None:
    pass


class Request(Struct, gc=False):
    """`decide` may run several times, and returns None if there is nothing to do.

    Requests that `merge` and are queued together become one change, and so one update.
    """

    decide: Callable[[Room], Change | None]
    done: Callable[[No | None], None] = _ignore
    merge: bool = False
    reloaded: bool = False


def _merged(change: Change, queue: list[Request]) -> tuple[Change, int]:
    """Adds to the first request's change until something happens; says how many went into it."""
    count = 1
    with contextlib.suppress(Refusal, TurnedAway):  # That one is refused in its own turn.
        while not change[1] and count < len(queue) and queue[count].merge:
            change = queue[count].decide(change[0]) or change
            count += 1
    return change, count


class Keeper(Protocol):
    """Whoever looks after the room that a replica copies."""

    def changed(self, room: Room, by_this_node: bool) -> None: ...

    def restore(self, room: Room) -> Change:
        """The change that ends an outage of Redis."""

    def idle(self) -> None: ...


class Replica:
    def __init__(self, services: Services, code: str, audience: Audience, keeper: Keeper) -> None:
        self.snapshot: Snapshot | None = None
        self.other_nodes: frozenset[str] = frozenset()
        self._services = services
        self._code = code
        self._key = services.store.keys.room(code)
        self._audience = audience
        self._keeper = keeper
        self._queue: list[Request] = []
        self._heard: list[bytes] = []
        self._busy = False
        self._doubtful = True
        self._redis_lost = False
        self._pending: tuple[Snapshot, Facts] | None = None
        self._deciders = 1  # how many requests the pending change answers
        services.store.subscriber.follow(self._key, self.hear)

    def close(self) -> None:
        self._services.store.subscriber.unfollow(self._key)

    def submit(self, request: Request) -> None:
        if self._redis_lost:
            request.done(unavailable())
        else:
            self._queue.append(request)
            self._work()

    def hear(self, stored: bytes | None) -> None:
        """Takes a snapshot that a node published, or None when one may have been missed."""
        if stored is None:
            self._doubtful = True
        elif not self._redis_lost:
            self._heard.append(stored)
        self._work()

    def lose_redis(self) -> None:
        """Refuses everything until a commit gets through again; then syncs every socket."""
        if not self._redis_lost:
            self._redis_lost = True
            self._audience.tell_to_wait()
            self._work()

    def _work(self) -> None:
        if self._busy:
            return
        self._busy = True
        try:
            while not self._start_something():
                if not (self._queue or self._heard or self._doubtful or self._redis_lost):
                    self._busy = False
                    self._keeper.idle()
                    return
        except Exception:
            self._fail()
            self._resume()

    def _resume(self) -> None:
        self._busy = False
        self._work()

    def _start_something(self) -> bool:
        """Does the next piece of work. True if it now waits for Redis, and will `_resume`."""
        if self._redis_lost:
            self._wait_for(self._recover())
        elif self._heard:
            self._take_in(self._heard.pop(0))
            return False
        elif self._doubtful or (self._queue and self.snapshot is None):
            self._wait_for(self._reload())
        else:
            return bool(self._queue and self.snapshot and self._decide(self.snapshot))
        return True

    def _wait_for(self, work: Coroutine[Any, Any, None]) -> None:
        async def then_resume() -> None:
            try:
                await work
            except NewerFormat:
                self._give_up(TurnedAway(Close.RESTART, "The server is being upgraded."))
            except STORE_ERRORS:
                self.lose_redis()
            except Exception:
                self._fail()
            self._resume()

        self._services.tasks.start(then_resume())

    def _fail(self) -> None:
        """After a bug or damaged data: one fresh start from Redis, and then the room is let go."""
        log.exception("A room failed", extra={"room": self._code})
        if self._redis_lost:
            self._give_up(TurnedAway(Close.TRY_LATER, "The server cannot open this table."))
        else:
            self.lose_redis()

    def _decide(self, base: Snapshot) -> bool:
        request = self._queue[0]
        try:
            change = request.decide(base.room)
        except (Refusal, TurnedAway) as no:
            # This copy may be behind, and what it refuses may be allowed by now.
            if request.reloaded:
                self._queue.pop(0).done(no)
            else:
                request.reloaded = self._doubtful = True
            return False
        if change is None:
            self._queue.pop(0).done(None)
            return False
        change, self._deciders = _merged(change, self._queue) if request.merge else (change, 1)
        if results_changed(base.room, change[0]):
            self._wait_for(self._commit_daily_results(base, change))
        else:
            self._commit(base, change, self._answered)
        return True

    def _commit(
        self, base: Snapshot, change: Change, answered: Callable[[Answer | bytes], None]
    ) -> None:
        room, facts = change
        snapshot = base.next(room, write_facts(facts), self._services.chance.randbytes(ID_BYTES))
        self._pending = snapshot, facts
        # A node that joins does so by a commit, so one that is in no snapshot needs no news.
        publish = bool(self.other_nodes)
        record = round_finished(base.room, room)
        # Renewing a lifetime is a second write in Redis, so moves do it once a minute.
        same_minute = room.moved_ms // 60_000 == base.room.moved_ms // 60_000
        renew = room.table is not base.room.table or not same_minute
        self._services.store.committer.commit(
            Commit(self._key, base.head, write_snapshot(snapshot), publish, record, answered, renew)
        )

    async def _commit_and_wait(self, base: Snapshot, change: Change) -> Answer | bytes:
        answers: asyncio.Queue[Answer | bytes] = asyncio.Queue()
        self._commit(base, change, answers.put_nowait)
        return await answers.get()

    async def _commit_daily_results(self, base: Snapshot, change: Change) -> None:
        dailies, table = self._services.dailies, change[0].table
        await dailies.note_debt(table)
        answer = await self._commit_and_wait(base, change)
        if answer is Answer.STORED:
            # Before the announcement, so that whoever then asks for the standings is in them.
            with contextlib.suppress(*STORE_ERRORS):
                await dailies.pay(table)
        self._conclude(answer)

    def _answered(self, answer: Answer | bytes) -> None:
        if answer is Answer.STORED:
            try:
                self._conclude(answer)
            except Exception:
                self._fail()
            self._resume()
        else:
            self._wait_for(self._conclude_setback(answer))

    async def _conclude_setback(self, answer: Answer | bytes) -> None:
        self._conclude(answer)

    def _conclude(self, answer: Answer | bytes) -> None:
        assert self._pending
        (snapshot, facts), self._pending = self._pending, None
        if answer is Answer.UNKNOWN:
            self.lose_redis()
            return
        if answer is Answer.GONE:
            self._give_up(no_room())
            return
        newer = read_snapshot(answer) if isinstance(answer, bytes) else None
        if newer is None or newer.includes(snapshot.head):
            if is_move(facts):
                self._services.metrics.moves.inc()
            self._adopt(snapshot, facts)
            for _ in range(self._deciders):
                self._queue.pop(0).done(None)
        else:
            self._services.metrics.conflicts.inc()
        if newer:
            self._catch_up(newer)

    def _catch_up(self, stored: Snapshot) -> None:
        """Goes to what Redis just answered with; if it can, by way of what was published."""
        while self._heard and self.snapshot and self.snapshot.version < stored.version:
            self._take_in(self._heard.pop(0))
        if not (self.snapshot and self.snapshot.head == stored.head):
            self._adopt(stored)

    def _take_in(self, stored: bytes) -> None:
        if self.snapshot and self.snapshot.includes(head_of(stored)):
            return
        with contextlib.suppress(NewerFormat):
            heard = read_snapshot(stored)
            if self.snapshot and heard.follows(self.snapshot):
                self._adopt(heard)
                return
        self._doubtful = True

    async def _reload(self) -> None:
        self._doubtful = False
        stored = await self._services.store.rooms.load(self._code)
        if stored is None:
            self._give_up(no_room())
        else:
            self._catch_up(stored)

    async def _recover(self) -> None:
        self._refuse_all(unavailable())
        self._heard.clear()
        if self.snapshot is None:  # Nobody got in, so there is nothing to restore.
            self._redis_lost = self._doubtful = False
            return
        await asyncio.sleep(_RETRY_AFTER_S)
        # Only the heartbeat retries: a retry loop for each of thousands of rooms would swamp us.
        await self._services.redis_up.wait()
        stored = await self._services.store.rooms.load(self._code)
        while stored:
            self._note_nodes(stored.room)
            answer = await self._commit_and_wait(stored, self._keeper.restore(stored.room))
            if answer is Answer.UNKNOWN:
                return
            if answer is Answer.STORED and self._pending:
                self._redis_lost, self._doubtful, self.snapshot = False, True, None
                self._adopt(self._pending[0])
                return
            stored = read_snapshot(answer) if isinstance(answer, bytes) else None
        self._give_up(no_room())

    def _adopt(self, snapshot: Snapshot, own_facts: Facts | None = None) -> None:
        before, self.snapshot = self.snapshot, snapshot
        if before is None or snapshot.room.table is not before.room.table:
            self._note_nodes(snapshot.room)
        if before and (own_facts is not None or snapshot.follows(before)):
            self._audience.announce(before, snapshot, own_facts)
        else:
            self._audience.sync(snapshot)
        self._keeper.changed(snapshot.room, own_facts is not None)

    def _note_nodes(self, room: Room) -> None:
        self.other_nodes = frozenset(room.table.nodes() - {self._services.node_id})

    def _give_up(self, why: TurnedAway) -> None:
        self.snapshot, self.other_nodes = None, frozenset()
        self._redis_lost = self._doubtful = False
        self._heard.clear()
        self._audience.dismiss(why)
        self._refuse_all(why)

    def _refuse_all(self, no: No) -> None:
        refused, self._queue = self._queue, []
        for request in refused:
            request.done(no)
