"""A room while it has a socket on this node: keeps its presence true and acts on its deadlines."""

from collections.abc import Callable
from functools import partial

from crazy_eights.bots import levels
from crazy_eights.node.audience import Audience
from crazy_eights.node.bot_moves import pondered_move
from crazy_eights.node.clock import Alarm
from crazy_eights.node.link import Link
from crazy_eights.node.replica import Replica, Request
from crazy_eights.node.services import Services
from crazy_eights.rooms.deadlines import bot_turn, next_deadline_ms, settle
from crazy_eights.rooms.moves import move_by_bot
from crazy_eights.rooms.presence import attend, present_on
from crazy_eights.rooms.state import Change, Room
from crazy_eights.rooms.view import sight_on_turn
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.views import Sight

# The node that made the last commit acts on a deadline; the others wait this much longer.
BACKUP_DELAY_MS = 1000
# A room's last move can be this far in the future only if Redis's clock was set back.
_CLOCK_SET_BACK_MS = 5000


class LiveRoom:
    def __init__(self, services: Services, code: str, forget: Callable[[str], object]) -> None:
        self.audience = Audience(services)
        self.replica = Replica(services, code, self.audience, self)
        self._services = services
        self._code = code
        self._forget = forget
        self._alarm: Alarm | None = None
        self._pondering_step: int | None = None
        self._closed = False

    def depart(self, link: Link) -> None:
        self.audience.drop(link)
        self._submit(self._attendance)

    def bury(self, node: str) -> None:
        """Marks away those whose only sockets were on a node that has died."""
        self._submit(partial(self._attendance, dead_node=node))

    def changed(self, room: Room, by_this_node: bool) -> None:
        if not by_this_node:
            self._submit(self._attendance)
        self._set_alarm(self._due_ms(room), 0 if by_this_node else BACKUP_DELAY_MS)

    def restore(self, room: Room) -> Change:
        services, room = self._services, room.draft()
        moment = services.moment()
        room.restart_clocks(moment.now_ms)
        for person in room.table.people():
            person.away_since_ms = min(person.away_since_ms, moment.now_ms)
        return attend(room, services.node_id, self.audience.identities(), moment)

    def idle(self) -> None:
        if not self.audience and not self._closed:
            self._closed = True
            self._set_alarm(None)
            self.replica.close()
            self._forget(self._code)

    def _submit(self, decide: Callable[[Room], Change | None]) -> None:
        if not self._closed:
            self.replica.submit(Request(decide))

    def _attendance(self, room: Room, dead_node: str | None = None) -> Change | None:
        node = dead_node or self._services.node_id
        here = set() if dead_node else self.audience.identities()
        if present_on(room.table, node) == here:
            return None
        return attend(room, node, here, self._services.moment())

    def _due_ms(self, room: Room) -> int | None:
        if (due_ms := next_deadline_ms(room)) is None:
            return None
        now_ms = self._services.clock.now_ms()
        return now_ms if _is_ahead(room, now_ms) else due_ms

    def _set_alarm(self, due_ms: int | None, delay_ms: int = 0) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
        if due_ms is not None:
            self._alarm = self._services.clock.call_at(due_ms + delay_ms, self._ring)

    def _ring(self) -> None:
        self._submit(self._act_on_deadline)

    def _act_on_deadline(self, room: Room) -> Change | None:
        now_ms, due_ms = self._services.clock.now_ms(), next_deadline_ms(room)
        if _is_ahead(room, now_ms):
            return self.restore(room)
        if due_ms is None or due_ms > now_ms or not self.audience:
            self._set_alarm(due_ms if self.audience else None)
            return None
        turn = bot_turn(room)
        if turn is None or turn.due_ms > due_ms:
            return settle(room.draft(), self._services.moment())
        sight = sight_on_turn(room)
        if not levels.wants_to_ponder(turn.level, sight):
            move = levels.choose(turn.level, sight, self._services.chance)
            return move_by_bot(room, move, turn.auto, now_ms)
        if self._pondering_step != sight.game.step:
            self._pondering_step = sight.game.step
            self._services.tasks.start(self._ponder(sight))
        return None

    async def _ponder(self, sight: Sight) -> None:
        try:
            move = await pondered_move(self._services, sight)
        finally:
            self._pondering_step = None
        self._submit(partial(self._play_pondered, sight, move))

    def _play_pondered(self, sight: Sight, move: Move, room: Room) -> Change | None:
        turn = bot_turn(room)
        if turn is None or sight_on_turn(room) != sight:
            return self._act_on_deadline(room)
        return move_by_bot(room, move, turn.auto, self._services.clock.now_ms())


def _is_ahead(room: Room, now_ms: int) -> bool:
    return max(room.moved_ms, room.turn_began_ms) > now_ms + _CLOCK_SET_BACK_MS
