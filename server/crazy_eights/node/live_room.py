"""A room while this node has a socket or a request in it: carries out what its replica asks for.

A move comes in at `move`, goes to Redis in `_commit`, and out to the sockets in `_announce`. The
path is plain callbacks: a task or future for each move would cost as much again.
"""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from crazy_eights.node.audience import Audience
from crazy_eights.node.deadlines import Deadlines
from crazy_eights.node.link import Link
from crazy_eights.node.replica import (
    Announce,
    Answer,
    Dismiss,
    No,
    Read,
    Ready,
    Replica,
    Request,
    Retry,
    Sync,
    Wait,
)
from crazy_eights.node.services import Services
from crazy_eights.rooms.change import Change
from crazy_eights.rooms.moves import is_move, move_by_person
from crazy_eights.rooms.seating.arrivals import attend, restore
from crazy_eights.rooms.state import Identity, Room
from crazy_eights.rooms.stored.commit import Commit, Reply
from crazy_eights.rooms.stored.snapshot import Damaged
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.refusals import Close, TurnedAway

_RETRY_AFTER_S = 0.25

log = logging.getLogger(__name__)


class LiveRoom:
    def __init__(self, services: Services, code: str, forget: Callable[[str], object]) -> None:
        self.audience = Audience(services)
        self.deadlines = Deadlines(services, self.audience, self.submit, self._restore)
        self.other_nodes: frozenset[str] = frozenset()
        self._replica = Replica(services.new_commit_id)
        self._services = services
        self._code = code
        self._forget = forget
        self._running = False
        self._closed = False
        services.store.subscriber.follow(services.store.keys.room(code), self.hear)

    def move(self, identity: Identity, move: Move, done: Callable[[No | None], None]) -> None:
        moment = self._services.moment
        self._replica.submit(
            Request(lambda room: move_by_person(room, identity, move, moment()), done)
        )
        self._run()

    def submit(self, request: Request) -> None:
        if self._closed:  # Queued, it would keep this room in memory for good.
            return
        self._replica.submit(request)
        if request.merge:  # Those that came with it must be queued first.
            self._services.gatherer.add(self._run)
        else:
            self._run()

    def hear(self, entry: bytes | None) -> None:
        self._replica.hear(entry)
        self._run()

    def lose_redis(self) -> None:
        self._replica.lose_redis()
        self._run()

    def depart(self, link: Link) -> None:
        self.audience.drop(link)
        self.submit(Request(self._attendance))

    def bury(self, node: str) -> None:
        """Marks away those whose only sockets were on a node that has died."""
        self.submit(Request(lambda room: attend(room, node, (), self._services.moment())))

    def _run(self) -> None:
        if self._running or self._closed:
            return
        self._running = True
        while True:
            try:
                action = self._replica.next_action()
                if action is None:
                    break
                if isinstance(action, Commit):
                    self._commit(action)
                elif isinstance(action, Announce):
                    self._announce(action)
                else:
                    self._carry_out(action)
            except Exception as error:
                self._fail(error)
        self._running = False
        if not self.audience.viewers and isinstance(self._replica.state, Ready):
            self._close()

    def _commit(self, commit: Commit) -> None:
        services, replied = self._services, partial(self._replied, commit)
        if commit.change.scope == "room":
            self._note_nodes(commit.base.room)
        store = services.effects if commit.change.effects else services.store.rooms
        # A node that joins does so by a commit, so one that is in no snapshot needs no news.
        store.commit(commit, bool(self.other_nodes), replied)

    def _replied(self, asked: Commit | Read, reply: Reply) -> None:
        if isinstance(reply, list) and isinstance(asked, Commit):
            self._services.metrics.conflicts.inc()
        try:
            self._replica.replied(asked, reply)
        except Exception as error:
            self._fail(error)
        self._run()

    def _announce(self, news: Announce) -> None:
        change, by_this_node = news.change, bool(news.requests)
        try:
            self.audience.announce(news.revision, change)
            if change.scope == "move":
                self._services.metrics.moves.count += by_this_node
                self.deadlines.watch(change.room, by_this_node)
            else:
                self._services.metrics.moves.count += by_this_node and is_move(change.facts)
                self._follow_up(change.room, by_this_node)
        except Exception:
            self._carry_out(Answer(news.requests, fault()))  # The replica no longer has them.
            raise
        for request in news.requests:
            if request.done:
                request.done(None)

    def _carry_out(self, action: Read | Sync | Answer | Wait | Retry | Dismiss) -> None:
        match action:
            case Read():
                self._services.store.rooms.read(
                    self._code, action.head, partial(self._replied, action)
                )
            case Sync():
                self.audience.sync(action.revision)
                self._follow_up(action.revision.room, by_this_node=False)
            case Answer():
                for request in action.requests:
                    if request.done:
                        request.done(action.no)
            case Wait():
                self.audience.tell_to_wait()
            case Retry():
                self._services.tasks.start(self._retry())
            case Dismiss():
                self.audience.dismiss(action.why)

    def _follow_up(self, room: Room, by_this_node: bool) -> None:
        self._note_nodes(room)
        self.deadlines.watch(room, by_this_node)
        if not by_this_node:  # It may have taken this node for dead.
            self._replica.submit(Request(self._attendance))

    async def _retry(self) -> None:
        await asyncio.sleep(_RETRY_AFTER_S)
        # The heartbeat tries Redis for all rooms; thousands of tries would swamp the loop.
        await self._services.redis_up.wait()
        try:
            self._replica.recover(self._restore)
        except Exception as error:
            self._fail(error)
        self._run()

    def _fail(self, error: Exception) -> None:
        """A bug or damaged data costs one room its sockets, and the log one entry."""
        log.error("A room failed", exc_info=error, extra={"room": self._code})
        if isinstance(error, Damaged):
            self._replica.give_up(TurnedAway(Close.TRY_LATER, "The server cannot open this table."))
            return
        was_attended = bool(self.audience.viewers)
        self._replica.give_up(fault())
        if was_attended:
            self._replica.submit(Request(self._attendance))

    def _attendance(self, room: Room) -> Change | None:
        services = self._services
        return attend(room, services.node_id, self.audience.identities(), services.moment())

    def _restore(self, room: Room) -> Change:
        services = self._services
        return restore(room, services.node_id, self.audience.identities(), services.moment())

    def _note_nodes(self, room: Room) -> None:
        self.other_nodes = frozenset(room.nodes() - {self._services.node_id})

    def _close(self) -> None:
        self._closed = True
        self.deadlines.stop()
        del self.deadlines  # They refer to this room, which would wait for a full collection.
        self._services.store.subscriber.unfollow(self._services.store.keys.room(self._code))
        self._forget(self._code)


def fault() -> TurnedAway:
    return TurnedAway(Close.FAULT, "This table ran into a fault in the server.")
