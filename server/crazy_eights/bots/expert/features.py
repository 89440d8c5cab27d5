"""The numbers by which the policy judges a move. Changing one means training again.

Add one at the end of its list, so that training can start from the weights that there are.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from crazy_eights.bots.bits import (
    ACES,
    RANK_BITS,
    SUIT_BITS,
    bits_of,
    ranks_in,
    same_rank,
    same_suit,
)
from crazy_eights.bots.effect import Effect
from crazy_eights.bots.kinds import Kinds, kinds_seen, runs_out
from crazy_eights.bots.memory import Reading, read_seat, unseen_cards
from crazy_eights.bots.odds import chance_of_none
from crazy_eights.bots.seats import next_seat, opponents, previous_seat
from crazy_eights.game.cards import COLOUR_PACK, Cards
from crazy_eights_protocol.views import Sight

_CLUBS, _DIAMONDS, _HEARTS, _SPADES = SUIT_BITS.values()
_HIGH = sum(RANK_BITS[rank] for rank in "9TJQK")

count = int.bit_count


class Position(NamedTuple):
    """What the seat on turn knows. `theirs`, `they_hold` and `reading` are about the next seat."""

    sight: Sight
    hand: int
    unseen: int
    mine: Kinds
    theirs: Kinds
    they_hold: int
    reading: Reading
    twins: int  # the cards that it holds twice, in the pack that has two of each


def position(sight: Sight) -> Position:
    after = next_seat(sight)
    return Position(
        sight,
        bits_of(sight.game.hand),
        unseen_cards(sight),
        kinds_seen(sight, sight.seat),
        kinds_seen(sight, after),
        sight.game.counts[after] or 1,  # A cover with nothing to draw can leave a hand empty.
        read_seat(sight, after),
        _twins(sight.game.hand) if sight.rules.pack == COLOUR_PACK else 0,
    )


def _twins(hand: Cards) -> int:
    return bits_of([card for card in hand if hand.count(card) > 1])


def of_position(at: Position) -> list[float]:
    sight, hand, _, mine, theirs, they_hold, reading, twins = at
    game, rules, seat = sight.game, sight.rules, sight.seat
    seats = len(game.counts) - len(game.out)
    held, unseen, wilds = count(hand) + count(twins), count(at.unseen), count(hand & mine.wild)
    surely_none = chance_of_none(reading.lacks, they_hold, at.unseen)
    level, their_level = (
        (game.levels[seat], game.levels[next_seat(sight)]) if game.levels else (1, 1)
    )
    return [
        held / 10,
        2 / held,
        wilds / 2,
        wilds == 0,
        held - wilds < 2,
        they_hold / 10,
        2 / they_hold,
        they_hold == 2,
        2 / (game.counts[previous_seat(sight)] or 1),
        2 / (min([game.counts[other] for other in opponents(sight)]) or 1),
        min(game.stock, 40) / 20,
        1 / (1 + game.stock),
        unseen / 20,
        (count(mine.pack) - held - unseen) / 20,
        count(at.unseen & theirs.wild) / 2,
        surely_none(theirs.wild),
        count(reading.hunch[0] & at.unseen) / (1 + unseen),
        game.drawn / (game.drawn + 2),
        min(game.owed, 12) / 4,
        reading.surprised,
        seats > 2,
        (min(seats, 5) - 2) / 3,
        1 / (rules.draw_limit or 20),
        rules.reshuffle,
        bool(mine.answers),
        rules.multi_play,
        bool(mine.barred_last & mine.wild),
        # The variants.
        level > 1,
        their_level > 1,
        bool(mine.barred_last & mine.tame),
        rules.play_after_penalty,
        not rules.wild_on_wild,
        rules.pack == 32,
        min(count(at.unseen & theirs.draw), 8) / 4,
        1 - surely_none(theirs.draw),
    ]


def of_moves(at: Position, effects: Iterable[Effect]) -> Iterator[list[float]]:
    sight, hand, _, mine, theirs, they_hold, reading, twins = at
    unseen, tame, active = at.unseen & theirs.tame, theirs.tame, SUIT_BITS[sight.game.suit]
    share = 1 / (1 + count(at.unseen))
    surely_none = chance_of_none(reading.lacks, they_hold, at.unseen)
    likely_none = chance_of_none(reading.hunch, they_hold, at.unseen)
    likely = unseen & ~reading.hunch[1]
    safe_suits, safe_ranks = ~same_suit(likely), ~same_rank(likely)
    for shed, top, suit, draws, _ in effects:
        kept = hand & ~(shed & ~twins)
        rest = kept & mine.tame
        rank_bit = ranks_in(top)
        rank = rank_bit * ACES
        matching = suit | rank
        my_suits, my_ranks = same_suit(rest), same_rank(rest)
        covered = my_suits | my_ranks
        clubs, diamonds = count(rest & _CLUBS), count(rest & _DIAMONDS)
        hearts, spades = count(rest & _HEARTS), count(rest & _SPADES)
        left, following = clubs + diamonds + hearts + spades, count(rest & suit)
        moves_next = shed & mine.keep_turn != 0
        answers = theirs.answers.get(top, 0) if shed & (mine.draw | mine.halt) else 0
        yield [
            draws,
            shed != 0,
            shed & mine.wild != 0,
            suit != active,
            (rank_bit.bit_length() or 8) / 6 - 1 / 6,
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
            count(rest & reading.lacks[2]) / (2 + left) * 2,
            # What the next seat can do about it.
            count(unseen & suit) * share * 4,
            count(unseen & rank) / 2,
            count(likely & suit & my_ranks) / 2,
            count(likely & suit & -top) / 4,
            surely_none(matching & tame) * 2,
            likely_none(matching & tame) * 2,
            likely_none(suit & tame) * 2,
            likely_none(rank & tame & ~suit) * 2,
            likely_none(matching & tame & ~covered) * 2,
            # Powers.
            shed & mine.draw & ~mine.heavy_draw != 0,
            shed & mine.heavy_draw != 0,
            shed & mine.skip != 0,
            shed & mine.reverse != 0,
            min(count(rest & mine.attacks), 6) / 2,
            rest & mine.attacks & matching != 0,
            shed & mine.again != 0,
            shed & mine.cancel != 0,
            moves_next and rest & matching != 0,
            moves_next and rest & matching == 0,
            2 * (moves_next and runs_out(kept, matching, mine)),
            runs_out(kept, -1, mine),
            1 - surely_none(answers) if answers else 0,
            bool(answers and kept & mine.answers[top]),
            kept & mine.defences != 0,
            min(count(kept & mine.draw), 4) / 2,
            2 * (kept & ~mine.no_exit == 0 and kept != 0),
            count(kept & mine.no_exit) / (1 + count(kept)) * 2,
            1 - likely_none(theirs.draw & matching) if theirs.draw else 0,
            1 - likely_none(theirs.keep_turn & matching) if theirs.keep_turn else 0,
            suit == reading.named,
        ]
