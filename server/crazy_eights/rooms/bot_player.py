"""Makes the moves of a room's bots and stand-ins, and words its hints."""

from collections.abc import Callable
from random import Random

from msgspec import Struct

from crazy_eights.bots import levels
from crazy_eights.bots.hint import explain
from crazy_eights.rooms.change import Change, Moment
from crazy_eights.rooms.clocks import BotTurn
from crazy_eights.rooms.kinds.policy import policy
from crazy_eights.rooms.moves import move_by_bot
from crazy_eights.rooms.state import Room
from crazy_eights.rooms.view import sight_on_turn
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.messages import Hint
from crazy_eights_protocol.views import Sight


class Search(Struct, frozen=True):
    """Thinking that is too slow for an event loop. The driver runs it where it can."""

    sight: Sight
    seed: int

    def run(self) -> Move:
        return levels.ponder(self.sight, self.seed)


class BotPlayer:
    __slots__ = ("_chance", "_failed", "_searching_step")

    def __init__(self, chance: Random, failed: Callable[[Exception], None]) -> None:
        self._chance = chance
        self._failed = failed
        self._searching_step: int | None = None

    def move(
        self, room: Room, turn: BotTurn, moment: Moment, may_search: bool, found: Move | None = None
    ) -> Change | Search | None:
        """None while a search runs. For a bot that fails, Medium moves."""
        sight = sight_on_turn(room)
        try:
            if may_search and levels.wants_to_ponder(turn.level, sight):
                return self._begin_search(sight)
            move = found or levels.choose(turn.level, sight, self._chance)
            return move_by_bot(room, move, turn.auto, moment)
        except Exception as error:
            self._failed(error)
        return move_by_bot(room, levels.choose("medium", sight, self._chance), turn.auto, moment)

    def end_search(self) -> None:
        self._searching_step = None

    def search_for_hint(self, room: Room, sight: Sight) -> Search | None:
        ponders = policy(room).hints_vary and levels.wants_to_ponder("expert", sight)
        return self._search(sight) if ponders else None

    def hint(self, sight: Sight, found: Move | None) -> Hint:
        move = found or levels.choose("expert", sight, self._chance)
        return Hint(move, *explain(sight, move))

    def _begin_search(self, sight: Sight) -> Search | None:
        if self._searching_step == sight.game.step:
            return None
        self._searching_step = sight.game.step
        return self._search(sight)

    def _search(self, sight: Sight) -> Search:
        return Search(sight, self._chance.getrandbits(64))
