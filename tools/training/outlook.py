"""What a round is worth to a seat, with every hand open.

The critic needs this to tell luck from skill. Only training has a critic.
"""

from crazy_eights.bots.bits import BIT, SUIT_BITS, bits_of, same_rank, same_suit
from crazy_eights.bots.kinds import Kinds, kinds_at, runs_out
from crazy_eights.game.powers import powers_of
from crazy_eights.game.sides import side_of
from crazy_eights.game.state import Round
from crazy_eights.game.steps import seat_after, seats_in
from crazy_eights_protocol.events import RoundOver
from crazy_eights_protocol.rules import Rules

# A win is worth 1. Points count a little, for the sake of matches.
_POINT = 0.001
_MOST_POINTS = 100

count = int.bit_count


def reward(ending: RoundOver, rules: Rules, seat: int) -> float:
    if ending.places and ending.gains:
        return ending.gains[seat] / ending.points
    won = seat in side_of(ending.winner, len(ending.hands), rules)
    if rules.countdown:
        return won
    worths = list(map(powers_of(rules).worth, ending.hands))
    points = sum(worths) - worths[seat] if won else -worths[seat]
    return won + _POINT * max(-_MOST_POINTS, min(points, _MOST_POINTS))


def outlook(round: Round, rules: Rules) -> list[float]:
    """The numbers by which the critic judges the prospects of the seat on turn."""
    seat, seats, levels = round.turn, len(round.hands) - len(round.out), round.levels
    after, halted = seat_after(round, seat), round.duty == "halt"
    mine, theirs = kinds_at(rules, seats, levels, seat), kinds_at(rules, seats, levels, after)
    hand, other = bits_of(round.hands[seat]), bits_of(round.hands[after])
    top = BIT[round.discards[-1]]
    matching = SUIT_BITS[round.suit] | same_rank(top)
    fitting = hand & (mine.answers[top] if round.owed or halted else matching & mine.tame)
    their_tame = other & theirs.tame
    their_reach = same_suit(their_tame) | same_rank(their_tame)
    fewest = min([len(round.hands[at]) for at in seats_in(round) if at != seat]) or 1
    lead = min(levels[:seat] + levels[seat + 1 :]) - levels[seat] if levels else 0
    return [
        *_of_hand(hand, len(round.hands[seat]) or 1, mine, other, matching),
        *_of_hand(other, len(round.hands[after]) or 1, theirs, hand, matching),
        min(count(fitting), 4) / 2,
        fitting == 0,
        fitting & ~their_reach != 0,
        fitting & mine.attacks != 0,
        runs_out(hand, fitting, mine),
        min(round.owed, 12) / 4 * (1 if fitting else -1),
        round.drawn == rules.draw_limit,
        2 / fewest,
        2 / seats,
        1 / (1 + len(round.stock)),
        1 / (rules.draw_limit or 20),
        rules.reshuffle,
        rules.play_after_penalty,
        lead / 2,
        1 / levels[seat] if levels else 1,
        1 / levels[after] if levels else 1,
        halted * (1 if fitting else -1),
        (round.duty == "cover") * (1 if fitting else -1),
        rules.draw_ends_turn,
        rules.pack / 108,
        mine.swap | mine.rotate != 0,
        fitting & (mine.swap | mine.rotate) != 0,
        *_of_wide_hand(hand, mine),
        *_of_wide_hand(other, theirs),
    ]


def _of_wide_hand(hand: int, kinds: Kinds) -> list[float]:
    return [
        min(count(hand & kind), 3) / 2
        for kind in (kinds.halt, kinds.cover, kinds.swap | kinds.rotate)
    ]


def _of_hand(hand: int, held: int, kinds: Kinds, other: int, matching: int) -> list[float]:
    tame = hand & kinds.tame
    return [
        min(held, 20) / 8,
        2 / held,
        held == 1,
        min(count(hand & kinds.wild), 4),
        2 * count(hand & kinds.wild & ~kinds.barred_last) / held,
        min(count(hand & kinds.draw), 4) / 2,
        hand & kinds.heavy_draw != 0,
        hand & kinds.defences != 0,
        2 * count(hand & kinds.keep_turn) / held,
        hand & ~kinds.no_exit == 0,
        count(same_suit(tame)) / 26,
        count(same_rank(tame)) / 4 / held,
        2 * count(tame & ~same_suit(other)) / held,
        2 * count(tame & same_rank(other)) / held,
        2 * count(tame & matching) / held,
        runs_out(hand, -1, kinds),
    ]
