"""Picks the moves out of a round's facts."""

from collections.abc import Iterable

from msgspec.structs import replace

from crazy_eights.game.powers import leaves_debt, powers_of
from crazy_eights.game.state import Deal, Fact, Swap
from crazy_eights_protocol.events import Drew, MissedCall, Passed, Played, RoundOver, Skipped
from crazy_eights_protocol.record import RecordedMove
from crazy_eights_protocol.rules import Rules


class Scribe:
    """Follows one round from its deal. Give it the facts in order, a whole move at a time."""

    def __init__(self, rules: Rules) -> None:
        self._powers = powers_of(rules)
        self._owing = False  # the next seat must answer or draw
        self._player: int | None = None

    def moves_in(self, facts: Iterable[Fact]) -> list[RecordedMove]:
        moves: list[RecordedMove] = []
        for fact in facts:
            # Not a `match`, which takes twice as long, and every round's end comes here.
            if isinstance(fact, Played):
                if fact.also:
                    moves[-1] = replace(moves[-1], cards=(*moves[-1].cards, fact.card))
                else:
                    named = fact.suit if fact.wild else None
                    moves.append(
                        RecordedMove(fact.seat, "play", (fact.card,), named, auto=fact.auto)
                    )
                self._owing = leaves_debt(self._powers.as_played(fact))
                self._player = fact.seat
            elif isinstance(fact, Drew):
                # Taking a debt is a move. A missed call and a new level cost the player.
                pays = self._owing and fact.seat != self._player
                if pays or not fact.penalty:
                    moves.append(RecordedMove(fact.seat, "draw", fact.cards or (), auto=fact.auto))
                    self._owing = False
            elif isinstance(fact, Passed):
                moves.append(RecordedMove(fact.seat, "pass", auto=fact.auto))
            elif isinstance(fact, Skipped) and self._owing:
                # With nothing left to draw, the skip is the only trace of taking a debt.
                moves.append(RecordedMove(fact.seat, "draw"))
                self._owing = False
            elif isinstance(fact, MissedCall):
                moves[-1] = replace(moves[-1], missed_call=True)
            elif isinstance(fact, Swap):
                moves[-1] = replace(moves[-1], swap_with=fact.other)
            elif isinstance(fact, Deal):
                self._owing = leaves_debt(self._powers.as_starter(fact.top))
            elif isinstance(fact, RoundOver) and fact.reason == "out" and moves[-1].move == "draw":
                moves.pop()  # The last card's penalty left no choice.
        return moves
