"""A room while this node has a socket or a request in it: drives its `Table` through its replica.

A move comes in at `move`, goes to Redis in `_commit`, and out to the sockets in `_announce`. The
path is plain callbacks: a task or future for each move would cost as much again.
"""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from crazy_eights.node.clock import Alarm
from crazy_eights.node.link import Link, pack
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
from crazy_eights.node.searches import run_search
from crazy_eights.node.services import Services
from crazy_eights.rooms.bot_player import Search
from crazy_eights.rooms.change import Change
from crazy_eights.rooms.commands import RoomCommand
from crazy_eights.rooms.moves import is_move
from crazy_eights.rooms.seating.arrivals import attend
from crazy_eights.rooms.state import Room
from crazy_eights.rooms.stored.commit import Commit, Reply
from crazy_eights.rooms.stored.snapshot import Damaged, Revision
from crazy_eights.rooms.table import Due, NotYet, Output, Table, deadline_ms
from crazy_eights.rooms.updates import Viewer
from crazy_eights.rooms.view import sight_on_turn
from crazy_eights_protocol import commands
from crazy_eights_protocol.messages import Hint, Waiting
from crazy_eights_protocol.refusals import Close, TurnedAway

# The node that made the last commit acts on a deadline; the others wait this much longer.
_BACKUP_DELAY_MS = 1000
_RETRY_AFTER_S = 0.25

log = logging.getLogger(__name__)


class LiveRoom:
    def __init__(self, services: Services, code: str, forget: Callable[[str], object]) -> None:
        self.table: Table[Link] = Table(
            services.node_id, services.build, services.chance, _BotFailures(services, code)
        )
        self.shown: Revision | None = None  # what the sockets were last sent
        self.other_nodes: frozenset[str] = frozenset()
        self._replica = Replica(services.new_commit_id)
        self._services = services
        self._code = code
        self._forget = forget
        self._alarm: Alarm | None = None
        self._running = False
        self._closed = False
        services.store.subscriber.follow(services.store.keys.room(code), self.hear)

    def move(self, viewer: Viewer, move: commands.Move, done: Callable[[No | None], None]) -> None:
        """As `command`, by the shortest way."""
        decide, moment = self.table.move, self._services.moment
        self._replica.submit(
            Request(lambda room: decide(room, viewer.identity, move, moment()), done)
        )
        self._run()

    def command(
        self, viewer: Viewer, command: RoomCommand, done: Callable[[No | None], None]
    ) -> None:
        table, moment = self.table, self._services.moment
        self.submit(Request(lambda room: table.decide(room, viewer, command, moment()), done))

    def ready(
        self, viewer: Viewer, ready: commands.Ready, done: Callable[[No | None], None]
    ) -> None:
        """As `command`, but taken together with any others that are on their way."""
        table, moment = self.table, self._services.moment
        self.submit(
            Request(lambda room: table.ready(room, viewer, ready, moment()), done, self._settle)
        )

    def submit(self, request: Request) -> None:
        if self._closed:  # Queued, it would keep this room in memory for good.
            return
        self._replica.submit(request)
        if request.settle:  # Those that came with it must be queued first.
            self._services.gatherer.add(self._run)
        else:
            self._run()

    def hear(self, entry: bytes | None) -> None:
        self._replica.hear(entry)
        self._run()

    def lose_redis(self) -> None:
        self._replica.lose_redis()
        self._run()

    def admit(self, link: Link, viewer: Viewer) -> None:
        """Call it when the viewer's arrival has just been announced."""
        _send(self.table.admit(link, viewer, self._services.limits.sockets_per_person))

    def look(self, link: Link, seat: int | None) -> None:
        assert self.shown
        _send(self.table.look(self.shown.room, link, seat))

    def depart(self, link: Link) -> None:
        self.table.drop(link)
        self.submit(Request(self._attendance))

    def dismiss(self, why: TurnedAway, who: Callable[[Viewer], bool] = lambda _: True) -> None:
        """Each socket departs once it has closed."""
        _send(self.table.dismiss(why, who))

    def send_all(self, frame: bytes) -> None:
        for link in self.table.viewers:
            link.send_frame(frame)

    def act(self, room: Room) -> Change | None:
        """Decides what is due."""
        return self._arrange(self.table.act(room, self._services.moment()))

    async def hint(self, room: Room) -> Hint:
        bots, sight = self.table.bots, sight_on_turn(room)
        search = bots.search_for_hint(room, sight)
        return bots.hint(sight, await run_search(self._services, search) if search else None)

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
        if not self.table.viewers and isinstance(self._replica.state, Ready):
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
            self.shown, now_ms = news.revision, self._services.clock.now_ms()
            _send(self.table.show(change, now_ms))
            if change.scope == "move":
                self._services.metrics.moves.count += by_this_node
                due_ms = deadline_ms(change.room, now_ms)
                if self._alarm or due_ms is not None:
                    self._set_alarm(due_ms, by_this_node)
            else:
                self._services.metrics.moves.count += by_this_node and is_move(change.facts)
                self._follow_up(change.room, now_ms, by_this_node)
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
                self.shown, now_ms = action.revision, self._services.clock.now_ms()
                _send(self.table.sync(self.shown.room, self.shown.version, now_ms))
                self._follow_up(self.shown.room, now_ms, by_this_node=False)
            case Answer():
                for request in action.requests:
                    if request.done:
                        request.done(action.no)
            case Wait():
                self.send_all(pack(Waiting()))
            case Retry():
                self._services.tasks.start(self._retry())
            case Dismiss():
                self.dismiss(action.why)

    def _follow_up(self, room: Room, now_ms: int, by_this_node: bool) -> None:
        self._note_nodes(room)
        self._set_alarm(deadline_ms(room, now_ms), by_this_node)
        if not by_this_node:  # It may have taken this node for dead.
            self._replica.submit(Request(self._attendance))

    def _set_alarm(self, due_ms: int | None, by_this_node: bool = True) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
        if due_ms is not None:
            due_ms += 0 if by_this_node else _BACKUP_DELAY_MS
            self._alarm = self._services.clock.call_at(due_ms, self._ring)

    def _ring(self) -> None:
        self._services.gatherer.add(partial(self.submit, Request(self.act)))

    def _arrange(self, due: Due) -> Change | None:
        if isinstance(due, Change):
            return due
        if isinstance(due, NotYet):
            self._set_alarm(due.deadline_ms)
        elif due:
            self._services.tasks.start(self._search(due))
        return None

    async def _search(self, search: Search) -> None:
        found, moment = await run_search(self._services, search), self._services.moment
        self.table.bots.end_search()
        self.submit(
            Request(lambda room: self._arrange(self.table.act_on(room, search, found, moment())))
        )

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
        was_attended = bool(self.table.viewers)
        self._replica.give_up(fault())
        if was_attended:
            self._replica.submit(Request(self._attendance))

    def _attendance(self, room: Room) -> Change | None:
        return self.table.attend(room, self._services.moment())

    def _settle(self, room: Room) -> Change:
        return self.table.settle(room, self._services.moment())

    def _restore(self, room: Room) -> Change:
        return self.table.restore(room, self._services.moment())

    def _note_nodes(self, room: Room) -> None:
        self.other_nodes = frozenset(room.nodes() - {self._services.node_id})

    def _close(self) -> None:
        self._closed = True
        self._set_alarm(None)
        self._services.store.subscriber.unfollow(self._services.store.keys.room(self._code))
        self._forget(self._code)


class _BotFailures:
    """Apart from the room, as a cycle through it would wait for a full collection."""

    __slots__ = ("_code", "_logged", "_services")

    def __init__(self, services: Services, code: str) -> None:
        self._services = services
        self._code = code
        self._logged = False

    def __call__(self, error: Exception) -> None:
        if not self._logged:
            where = {"room": self._code}
            log.error("A bot failed, and Medium moves for it", exc_info=error, extra=where)
        self._logged = True
        self._services.metrics.bot_fallbacks.inc()


def _send(output: Output[Link]) -> None:
    for link, why in output.dismissed:
        link.hang_up(why.code, why.reason)
    for link, frame in output.frames:
        link.send_frame(frame)


def fault() -> TurnedAway:
    return TurnedAway(Close.FAULT, "This table ran into a fault in the server.")
