"""Picks the moves out of a round's facts."""

from collections.abc import Iterable

from msgspec.structs import replace

from crazy_eights.game.powers import powers_of
from crazy_eights.game.state import Deal, Fact
from crazy_eights_protocol.events import Drew, MissedCall, Passed, Played, RoundOver, Skipped
from crazy_eights_protocol.moves import was_wild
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
            match fact:
                case Played(seat, card, suit, auto, also):
                    if also:
                        moves[-1] = replace(moves[-1], cards=(*moves[-1].cards, card))
                    else:
                        named = suit if was_wild(fact) else None
                        moves.append(RecordedMove(seat, "play", (card,), named, auto=auto))
                    self._owing = self._powers.as_played(fact).answer != "none"
                    self._player = seat
                case Drew(seat, _, penalty, cards, auto):
                    # Taking a debt is a move. A missed call and a new level cost the player.
                    pays = self._owing and seat != self._player
                    if pays or not penalty:
                        moves.append(RecordedMove(seat, "draw", cards or (), auto=auto))
                        self._owing = False
                case Skipped(seat) if self._owing:
                    # With nothing left to draw, the skip is the only trace of taking a debt.
                    moves.append(RecordedMove(seat, "draw"))
                    self._owing = False
                case Passed(seat, auto):
                    moves.append(RecordedMove(seat, "pass", auto=auto))
                case MissedCall():
                    moves[-1] = replace(moves[-1], missed_call=True)
                case Deal():
                    self._owing = self._powers.as_starter(fact.top).answer != "none"
                case RoundOver(reason="out") if moves[-1].move == "draw":
                    # The last card's penalty left no choice.
                    moves.pop()
        return moves
