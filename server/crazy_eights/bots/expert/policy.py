"""Expert's first thought: the move that its network scores highest."""

from array import array
from collections.abc import Sequence

import numpy as np

from crazy_eights.bots.bits import SUIT_BITS, bits_of
from crazy_eights.bots.effect import effect_of, goes_out
from crazy_eights.bots.expert.features import Position, of_moves, of_position
from crazy_eights.bots.expert.network import scores, style_for, trained
from crazy_eights.bots.memory import next_seat, read_seat, unseen_cards
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.moves import legal_moves
from crazy_eights_protocol.views import Sight


def policy(sight: Sight) -> Move:
    moves = choices(sight)
    if len(moves) == 1:
        return moves[0]
    merits = judge(sight, moves)
    return moves[merits.index(max(merits))]


def choices(sight: Sight) -> list[Move]:
    """The moves worth a thought: a seat that can go out has only that one."""
    moves = legal_moves(sight)
    return moves[:1] if goes_out(sight, moves[0]) else moves


def judge(sight: Sight, moves: Sequence[Move]) -> list[float]:
    """Scores as log odds: the policy was trained making each move in proportion to e^score."""
    rules, seats, at = sight.rules, len(sight.game.counts), position(sight)
    general = array("f", of_position(at, rules, seats, int.bit_count))
    effects = [effect_of(sight, move) for move in moves]
    numbers = array("f")
    for particular in of_moves(at, effects, rules, seats, int.bit_count):
        numbers += general
        numbers.fromlist(particular)
    rows = np.frombuffer(numbers, np.float32).reshape(len(moves), -1)
    merits: list[float] = scores(trained(style_for(rules)), rows).tolist()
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
