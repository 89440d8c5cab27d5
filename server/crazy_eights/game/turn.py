"""What a move does to a round.

The public functions copy the round; the private ones change that copy and add to `facts`.
"""

from msgspec.structs import replace

from crazy_eights.game import scoring
from crazy_eights.game.cards import EIGHTS, SUIT_OF
from crazy_eights.game.effects import Cause, pay, take_effect, take_last_effect
from crazy_eights.game.legal import check, may_draw, playable, something_to_draw
from crazy_eights.game.powers import Powers, powers_of, powers_on_turn
from crazy_eights.game.state import Fact, Round
from crazy_eights.game.steps import end_turn, set_hand, take_cards
from crazy_eights_protocol.commands import Draw, Move, Play
from crazy_eights_protocol.events import Drew, LastCard, Levelled, MissedCall, Passed, Played
from crazy_eights_protocol.rules import Rules

# With reshuffling, play can go round for ever.
MAX_TURNS = 1000
MAX_COUNTDOWN_TURNS = 4000


def open_round(dealt: Round, rules: Rules) -> tuple[Round, list[Fact]]:
    """Lets the starter act on the lead."""
    round, starter = replace(dealt), powers_of(rules).as_starter(dealt.discards[-1])
    facts: list[Fact] = []
    if rules.countdown:
        round.levels = (rules.countdown,) * len(round.hands)
    take_effect(round, rules, Cause([starter], None), facts)
    _pass_where_forced(round, rules, facts)
    return round, facts


def take_turn(
    before: Round, rules: Rules, move: Move, auto: bool = False
) -> tuple[Round, list[Fact]]:
    """Makes a move for the seat on turn, or raises `illegal_move`. The round must be in play."""
    powers = powers_on_turn(before, rules)
    check(before, rules, powers, move)
    round = replace(before)
    facts: list[Fact] = []
    if isinstance(move, Play):
        _play(round, rules, powers, move, auto, facts)
    elif not isinstance(move, Draw):
        _pass(round, rules, auto, facts)
    elif round.owed:
        pay(round, rules, facts, auto)
        if not facts:  # There was nothing to take and no turn to lose, but a move leaves a trace.
            facts.append(Drew(round.turn, 0, True, (), auto))
    else:
        take_cards(round, rules, 1, facts, penalty=False, auto=auto)
        round.drawn += 1
    # A seat that has yet to draw from a stock that has cards is never forced to pass.
    if round.drawn or not round.stock:
        _pass_where_forced(round, rules, facts)
    if round.ending:
        facts.append(round.ending)
    return round, facts


def _play(
    round: Round, rules: Rules, powers: Powers, play: Play, auto: bool, facts: list[Fact]
) -> None:
    seat, lead = round.turn, play.card
    cards, hand, wild = (lead, *play.also), list(round.hands[seat]), lead in powers.wild
    wins = len(hand) == len(cards) and not (round.levels and round.levels[seat] > 1)
    hand.remove(lead)
    round.suit = play.suit if wild and play.suit and not wins else SUIT_OF[lead]
    told_wild = None if wild is (lead in EIGHTS) else wild
    facts.append(Played(seat, lead, round.suit, auto, False, told_wild))
    for card in play.also:
        hand.remove(card)
        round.suit = SUIT_OF[card]
        facts.append(Played(seat, card, round.suit, auto, True, told_wild))
    set_hand(round, tuple(hand))
    round.discards += cards
    round.wild_on_top = wild
    round.stuck = 0
    if len(hand) < 2 and not wins:
        _run_low(round, rules, play.call, facts)
    end_turn(round)
    if not powers.acting.isdisjoint(cards):
        effect = take_last_effect if wins else take_effect
        effect(round, rules, Cause(list(map(powers.of.__getitem__, cards)), seat), facts)
    if wins:
        round.ending = scoring.went_out(round, rules, seat)
    else:
        _end_if_blocked(round, rules)


def _run_low(round: Round, rules: Rules, called: bool, facts: list[Fact]) -> None:
    """The seat on turn has played down to one card or, with a level to go, to none."""
    seat = round.turn
    if not round.hands[seat]:
        level = round.levels[seat] - 1
        round.levels = (*round.levels[:seat], level, *round.levels[seat + 1 :])
        facts.append(Levelled(seat, level))
        take_cards(round, rules, level, facts, penalty=True)
    elif rules.last_card_call and not called:
        facts.append(MissedCall(seat))
        take_cards(round, rules, rules.call_penalty, facts, penalty=True)
    if len(round.hands[seat]) == 1:
        facts.append(LastCard(seat))


def _pass(round: Round, rules: Rules, auto: bool, facts: list[Fact]) -> None:
    facts.append(Passed(round.turn, auto))
    stuck = not something_to_draw(round, rules) and not _can_play(round, rules)
    round.stuck = round.stuck + 1 if stuck else 0
    end_turn(round)
    _end_if_blocked(round, rules)


def _pass_where_forced(round: Round, rules: Rules, facts: list[Fact]) -> None:
    while (
        rules.auto_pass
        and not round.ending
        and not may_draw(round, rules, can_play=False)
        and not _can_play(round, rules)
    ):
        _pass(round, rules, False, facts)


def _can_play(round: Round, rules: Rules) -> bool:
    return bool(playable(round, rules, powers_on_turn(round, rules)))


def _end_if_blocked(round: Round, rules: Rules) -> None:
    cap = MAX_COUNTDOWN_TURNS if round.levels else MAX_TURNS
    if round.stuck == len(round.hands) or sum(round.turns) >= cap:
        round.owed = 0
        round.ending = scoring.blocked(round, rules)
