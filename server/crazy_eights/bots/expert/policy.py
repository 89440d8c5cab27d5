"""Expert's first thought: the move that its network scores highest."""

from array import array
from collections.abc import Sequence

import numpy as np

from crazy_eights.bots.bits import BIT, same_rank
from crazy_eights.bots.effect import effect_of, goes_out, suit_after
from crazy_eights.bots.expert.features import Position, of_moves, of_position, position
from crazy_eights.bots.expert.network import Array, scores, trained
from crazy_eights_protocol.commands import Draw, Move, Play
from crazy_eights_protocol.moves import legal_moves
from crazy_eights_protocol.views import Sight

# Each move weighed costs time, and a big hand has dozens that are much alike.
_FEW_MOVES = 7
_MOST_IN_SUIT = 2


def policy(sight: Sight) -> Move:
    return ranked(sight)[0][0]


def ranked(sight: Sight) -> list[tuple[Move, float]]:
    """The moves worth a thought, best first, with how far each is behind in log odds."""
    moves, at = choices(sight)
    if at is None:
        return [(moves[0], 0)]
    merits = judge(at, moves)
    best = max(merits)
    behind = [best - merit for merit in merits]
    return sorted(zip(moves, behind, strict=True), key=lambda pair: pair[1])


def choices(sight: Sight) -> tuple[list[Move], Position | None]:
    """The moves worth a thought, and the position if there are several."""
    moves = legal_moves(sight)
    moves = [move for move in moves if goes_out(sight, move)] or [
        move for move in moves if not draws_by_choice(sight, move)
    ]
    if len(moves) == 1:
        return moves, None
    at = position(sight)
    return _shortlist(at, moves) if len(moves) > _FEW_MOVES else moves, at


def draws_by_choice(sight: Sight, move: Move) -> bool:
    """Hoarding the stock can win, but it is no fun. Expert never tries it, and cannot judge it."""
    return isinstance(move, Draw) and bool(sight.legal.play) and not sight.game.owed


def judge(at: Position, moves: Sequence[Move]) -> list[float]:
    """Scores as log odds: the policy was trained making each move in proportion to e^score."""
    merits: list[float] = scores(trained(), feature_rows(at, moves)).tolist()
    return merits


def feature_rows(at: Position, moves: Sequence[Move]) -> Array:
    general, numbers = array("f", of_position(at)), array("f")
    for particular in of_moves(at, [effect_of(at.sight, move) for move in moves]):
        numbers += general
        numbers.fromlist(particular)
    return np.frombuffer(numbers, np.float32).reshape(len(moves), -1)


def _shortlist(at: Position, moves: list[Move]) -> list[Move]:
    """Of the plain plays into one suit, keeps those that are hardest to answer by rank."""
    sight, likely = at.sight, at.unseen & ~at.reading.hunch[1]
    special = at.mine.wild | at.mine.attacks | at.mine.again

    def weakness(play: Play) -> tuple[int, int]:
        rank = same_rank(BIT[play.card])
        return 3 * (likely & rank).bit_count() + (at.hand & rank).bit_count(), -rank

    kept: list[Move] = []
    by_suit: dict[str, list[Play]] = {}
    for move in moves:
        if isinstance(move, Play) and not BIT[move.card] & special:
            by_suit.setdefault(suit_after(sight, move), []).append(move)
        else:
            kept.append(move)
    for suit, plays in by_suit.items():
        kept += sorted(plays, key=weakness)[: _MOST_IN_SUIT if suit == sight.game.suit else 1]
    return kept
