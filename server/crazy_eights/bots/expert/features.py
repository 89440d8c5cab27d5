"""The numbers by which the network judges a move.

Play hands in ints and training hands in arrays, so both see exactly the same features. Changing
one means training again.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from crazy_eights.bots.bits import (
    ACES,
    EIGHTS,
    PLAIN,
    RANK_BITS,
    SUIT_BITS,
    Bits,
    Number,
    powers,
    ranks_in,
    same_rank,
    same_suit,
)
from crazy_eights.bots.effect import Effect
from crazy_eights.bots.odds import Count, chance_of_none
from crazy_eights_protocol.settings import Rules

_CLUBS, _DIAMONDS, _HEARTS, _SPADES = SUIT_BITS.values()
_HIGH = sum(RANK_BITS[rank] for rank in "9TJQK")


class Position(NamedTuple):
    """What the seat on turn knows. `lacks`, `hunch` and `surprised` are about the next seat."""

    hand: Bits
    unseen: Bits
    suit: Bits
    next_holds: Number
    previous_holds: Number
    fewest_held: Number  # by any other seat
    stock: Number
    drawn: Number
    owed: Number
    surprised: Number
    lacks: Sequence[Bits]
    hunch: Sequence[Bits]


def of_position(at: Position, rules: Rules, seats: int, count: Count) -> list[Number]:
    held, unseen, eights = count(at.hand), count(at.unseen), count(at.hand & EIGHTS)
    return [
        held / 10,
        2 / held,
        eights / 2,
        eights == 0,
        held - eights < 2,
        at.next_holds / 10,
        2 / at.next_holds,
        at.next_holds == 2,
        2 / at.previous_holds,
        2 / at.fewest_held,
        at.stock / 20,
        1 / (1 + at.stock),
        unseen / 20,
        (52 - held - unseen) / 20,
        count(at.unseen & EIGHTS) / 2,
        chance_of_none(at.lacks, at.next_holds, at.unseen, count)(EIGHTS),
        count(at.hunch[0] & at.unseen) / (1 + unseen),
        at.drawn / (at.drawn + 2),
        at.owed / 4,
        at.surprised,
        seats > 2,
        (min(seats, 5) - 2) / 3,
        1 / (rules.draw_limit or 20),
        rules.reshuffle,
        rules.stack_twos,
        rules.multi_play,
        rules.no_eight_finish,
    ]


def of_moves(
    at: Position, effects: Iterable[Effect], rules: Rules, seats: int, count: Count
) -> list[list[Number]]:
    draw_two, draw_five, skip, reverse = power = powers(rules, seats)
    attacks = power.attacks
    hand, unseen = at.hand, at.unseen & PLAIN
    share = 1 / (1 + count(at.unseen))
    surely_none = chance_of_none(at.lacks, at.next_holds, at.unseen, count)
    likely_none = chance_of_none(at.hunch, at.next_holds, at.unseen, count)
    likely = unseen & ~at.hunch[1]
    safe_suits, safe_ranks = ~same_suit(likely), ~same_rank(likely)
    rows = []
    for shed, top, suit, draws in effects:
        rest = hand & PLAIN & ~shed
        rank_bit = ranks_in(top)
        rank = rank_bit * ACES & PLAIN
        answers = (suit | rank) & PLAIN
        my_suits, my_ranks = same_suit(rest), same_rank(rest)
        covered = my_suits | my_ranks
        clubs, diamonds = count(rest & _CLUBS), count(rest & _DIAMONDS)
        hearts, spades = count(rest & _HEARTS), count(rest & _SPADES)
        left, following = clubs + diamonds + hearts + spades, count(rest & suit)
        rows.append(
            [
                draws,
                shed != 0,
                shed & EIGHTS != 0,
                suit != at.suit,
                count(rank_bit - 1) / 6,
                # The hand that is left, and how well it hangs together.
                left / 8,
                following / 3,
                following == 0,
                count(rest & rank) / 2,
                count(my_suits) / 26,
                (left - count(my_ranks) / 4) / (2 + left) * 3,
                (clubs * clubs + diamonds * diamonds + hearts * hearts + spades * spades)
                / (1 + left * left)
                * 2,
                count(rest & _HIGH) / 4,
                count(unseen & covered) * share * 2,
                count(unseen & my_ranks) * share * 3,
                count(likely & covered) * share * 2,
                count(rest & safe_suits) / (2 + left) * 3,
                count(rest & safe_ranks) / (2 + left) * 3,
                count(rest & at.lacks[2]) / (2 + left) * 2,
                # What the next seat can do about it.
                count(unseen & suit) * share * 4,
                count(unseen & rank) / 2,
                count(likely & suit & my_ranks) / 2,
                count(likely & suit & -top) / 4,
                surely_none(answers) * 2,
                likely_none(answers) * 2,
                likely_none(suit & PLAIN) * 2,
                likely_none(rank & ~suit) * 2,
                likely_none(answers & ~covered) * 2,
                # Action cards.
                shed & draw_two != 0,
                shed & draw_five != 0,
                shed & skip != 0,
                shed & reverse != 0,
                count(rest & attacks) / 2,
                rest & attacks & answers != 0,
            ]
        )
    return rows
