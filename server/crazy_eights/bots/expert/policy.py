"""Expert's first thought: the move that its network scores highest."""

from collections.abc import Iterable, Sequence
from operator import add

from crazy_eights.bots.bits import BIT, bits_of, same_rank
from crazy_eights.bots.effect import Effect, effect_of, goes_out, suit_after
from crazy_eights.bots.expert import wide_features
from crazy_eights.bots.expert.features import Position, of_moves, of_position, position
from crazy_eights.bots.expert.network import scores
from crazy_eights.bots.expert.wide_features import is_wide
from crazy_eights.bots.kinds import kinds_seen
from crazy_eights.bots.partner import for_partner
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
    """Hoarding the stock can win, but it is no fun. Expert never tries it, and cannot judge it.

    Drawing is no hoarding when all that fits would give the hand away, or would have to be covered.
    """
    if not isinstance(move, Draw) or not sight.legal.play or sight.game.owed:
        return False
    mine = kinds_seen(sight, sight.seat)
    return bool(bits_of(sight.legal.play) & ~(mine.swap | mine.rotate | mine.cover))


def judge(at: Position, moves: Sequence[Move]) -> list[float]:
    """Scores as log odds: the policy was trained making each move in proportion to e^score."""
    sight, effects = at.sight, [effect_of(at.sight, move) for move in moves]
    merits = scores(of_position(at), rows_for(at, effects), is_wide(sight.rules))
    if sight.rules.partners:
        return list(map(add, merits, map(for_partner(sight), effects)))
    return merits


def rows_for(at: Position, effects: Sequence[Effect]) -> Iterable[list[float]]:
    """Each move's features, as the network for these rules takes them."""
    rows = of_moves(at, effects)
    return map(add, rows, wide_features.of_moves(at, effects)) if is_wide(at.sight.rules) else rows


def _shortlist(at: Position, moves: list[Move]) -> list[Move]:
    """Of the plain plays into one suit, keeps those that are hardest to answer by rank."""
    sight, likely = at.sight, at.unseen & ~at.reading.hunch[1]
    mine = at.mine
    special = mine.wild | mine.attacks | mine.again | mine.cover | mine.swap | mine.rotate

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
