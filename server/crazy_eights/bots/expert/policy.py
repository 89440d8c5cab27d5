"""Expert's first thought: the move that its network scores highest."""

from array import array
from collections.abc import Sequence

import numpy as np

from crazy_eights.bots.bits import RANK_BITS, SUIT_BITS, bits_of
from crazy_eights.bots.effect import effect_of, goes_out, suit_after
from crazy_eights.bots.expert.features import Position, of_moves, of_position
from crazy_eights.bots.expert.network import scores, trained
from crazy_eights.bots.expert.opening import takes_the_stock
from crazy_eights.bots.memory import next_seat, read_seat, unseen_cards
from crazy_eights.game.cards import EIGHT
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
    moves = _choices(sight)
    if len(moves) == 1:
        return [(moves[0], 0)]
    at = position(sight)
    if len(moves) > _FEW_MOVES:
        moves = _shortlist(sight, at, moves)
    merits = judge(sight, at, moves)
    best = max(merits)
    behind = [best - merit for merit in merits]
    return sorted(zip(moves, behind, strict=True), key=lambda pair: pair[1])


def draws_by_choice(sight: Sight, move: Move) -> bool:
    """The network has never met such a move, and cannot judge it."""
    return isinstance(move, Draw) and bool(sight.legal.play) and not sight.game.owed


def judge(sight: Sight, at: Position, moves: Sequence[Move]) -> list[float]:
    """Scores as log odds: the policy was trained making each move in proportion to e^score."""
    rules, seats = sight.rules, len(sight.game.counts)
    general = array("f", of_position(at, rules, seats, int.bit_count))
    effects = [effect_of(sight, move) for move in moves]
    numbers = array("f")
    for particular in of_moves(at, effects, rules, seats, int.bit_count):
        numbers += general
        numbers.fromlist(particular)
    rows = np.frombuffer(numbers, np.float32).reshape(len(moves), -1)
    merits: list[float] = scores(trained(), rows).tolist()
    return merits


def position(sight: Sight) -> Position:
    game, seat, after = sight.game, sight.seat, next_seat(sight)
    reading = read_seat(sight, after)
    return Position(
        hand=bits_of(game.hand),
        unseen=unseen_cards(sight),
        suit=SUIT_BITS[game.suit],
        next_holds=game.counts[after],
        previous_holds=game.counts[(seat - game.direction) % len(game.counts)],
        fewest_held=min(game.counts[:seat] + game.counts[seat + 1 :]),
        stock=game.stock,
        drawn=game.drawn,
        owed=game.owed,
        surprised=reading.surprised,
        lacks=reading.lacks,
        hunch=reading.hunch,
    )


def _choices(sight: Sight) -> list[Move]:
    if takes_the_stock(sight):
        return [Draw(sight.game.step)]
    moves = legal_moves(sight)
    if goes_out(sight, moves[0]):
        return moves[:1]
    return [move for move in moves if not draws_by_choice(sight, move)]


def _shortlist(sight: Sight, at: Position, moves: list[Move]) -> list[Move]:
    """Of the plain plays into one suit, keeps those that are hardest to answer by rank."""
    likely = at.unseen & ~at.hunch[1]

    def weakness(play: Play) -> tuple[int, int]:
        rank = RANK_BITS[play.card[0]]
        return 3 * (likely & rank).bit_count() + (at.hand & rank).bit_count(), -rank

    kept: list[Move] = []
    by_suit: dict[str, list[Play]] = {}
    for move in moves:
        if isinstance(move, Play) and move.card[0] != EIGHT:
            by_suit.setdefault(suit_after(move), []).append(move)
        else:
            kept.append(move)
    for suit, plays in by_suit.items():
        kept += sorted(plays, key=weakness)[: _MOST_IN_SUIT if suit == sight.game.suit else 1]
    return kept
