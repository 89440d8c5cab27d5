"""A built-in level that the referee plays itself, since it is trusted and answers at once."""

from random import Random

from crazy_eights.bots.built_in import BUILT_IN
from crazy_eights.tournament.bot_side import Failed, seed_chance
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.views import Sight


class Level:
    """Is used as a BotProcess is."""

    def __init__(self, level: str) -> None:
        self._strategy, self._chance = BUILT_IN[level], Random()
        self._moves: list[Move | Failed] = []

    def begin_round(self, seed: bytes) -> Failed | None:
        seed_chance(self._chance, seed)
        return None

    def show(self, sight: Sight) -> None:
        self._moves.append(self._strategy(sight, self._chance))

    def answers(self) -> list[Move | Failed]:
        moves, self._moves = self._moves, []
        return moves
