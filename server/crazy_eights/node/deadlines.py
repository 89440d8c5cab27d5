"""Acts on one room's deadlines: bots' turns, clocks, stand-ins and deals."""

import logging
from collections.abc import Callable
from functools import partial

from crazy_eights.bots import levels
from crazy_eights.node.audience import Audience
from crazy_eights.node.bot_moves import pondered_move
from crazy_eights.node.clock import Alarm
from crazy_eights.node.replica import Request
from crazy_eights.node.services import Services
from crazy_eights.rooms.change import Change, Draft
from crazy_eights.rooms.clocks import BotTurn, bot_turn, is_ahead, next_deadline_ms
from crazy_eights.rooms.moves import move_by_bot
from crazy_eights.rooms.settle import settled
from crazy_eights.rooms.state import Room
from crazy_eights.rooms.view import sight_on_turn
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.views import Sight

# The node that made the last commit acts on a deadline; the others wait this much longer.
BACKUP_DELAY_MS = 1000

log = logging.getLogger(__name__)


class Deadlines:
    def __init__(
        self,
        services: Services,
        audience: Audience,
        submit: Callable[[Request], None],
        restore: Callable[[Room], Change],
    ) -> None:
        self._services = services
        self._audience = audience
        self._submit = submit
        self._restore = restore
        self._alarm: Alarm | None = None
        self._pondering_step: int | None = None
        self._bot_has_failed = False

    def watch(self, room: Room, by_this_node: bool) -> None:
        if self._alarm:
            self.stop()
        if (due_ms := next_deadline_ms(room)) is not None:
            clock = self._services.clock
            due_ms = clock.now_ms() if is_ahead(room, clock.now_ms()) else due_ms
            self._alarm = clock.call_at(
                due_ms + (0 if by_this_node else BACKUP_DELAY_MS), self._ring
            )

    def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None

    def act(self, room: Room) -> Change | None:
        """Does what is due. Only a slow room plays on with nobody looking."""
        moment, due_ms = self._services.moment(), next_deadline_ms(room)
        if not (self._audience.viewers or room.settings.slow):
            return None
        if is_ahead(room, moment.now_ms):
            return self._restore(room)
        if due_ms is None or due_ms > moment.now_ms:
            self.watch(room, by_this_node=True)
            return None
        turn = bot_turn(room)
        if turn is None or turn.due_ms > due_ms:
            return settled(Draft(room, moment))
        return self._move(room, turn, partial(self._choose, turn))

    def _ring(self) -> None:
        self._services.gatherer.add(partial(self._submit, Request(self.act)))

    def _move(
        self, room: Room, turn: BotTurn, choose: Callable[[Sight], Move | None]
    ) -> Change | None:
        sight, moment = sight_on_turn(room), self._services.moment()
        try:
            move = choose(sight)
            return move_by_bot(room, move, turn.auto, moment) if move else None
        except Exception:
            if not self._bot_has_failed:
                log.exception("A bot failed, and Medium moves for it", extra={"room": room.code})
            self._bot_has_failed = True
            self._services.metrics.bot_fallbacks.inc()
        move = levels.choose("medium", sight, self._services.chance)
        return move_by_bot(room, move, turn.auto, moment)

    def _choose(self, turn: BotTurn, sight: Sight) -> Move | None:
        """None while a search runs."""
        if not (self._audience.viewers and levels.wants_to_ponder(turn.level, sight)):
            return levels.choose(turn.level, sight, self._services.chance)
        if self._pondering_step != sight.game.step:
            self._pondering_step = sight.game.step
            self._services.tasks.start(self._ponder(sight))
        return None

    async def _ponder(self, sight: Sight) -> None:
        move = await pondered_move(self._services, sight)
        self._pondering_step = None
        self._submit(Request(partial(self._play_pondered, sight, move)))

    def _play_pondered(self, sight: Sight, move: Move | None, room: Room) -> Change | None:
        turn, chance = bot_turn(room), self._services.chance
        if turn is None or sight_on_turn(room) != sight:
            return self.act(room)
        return self._move(room, turn, lambda _: move or levels.choose(turn.level, sight, chance))
