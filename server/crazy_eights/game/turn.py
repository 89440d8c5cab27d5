"""What a move does to a round.

The public functions copy the round; the private ones change that copy and add to `facts`.
"""

from msgspec.structs import replace

from crazy_eights.game import scoring
from crazy_eights.game.cards import SUIT_OF
from crazy_eights.game.effects import Cause, effect_of, pay, take_effect, take_last_effect
from crazy_eights.game.legal import can_play, check, may_draw, something_to_draw
from crazy_eights.game.powers import powers_of, powers_on_turn
from crazy_eights.game.state import Fact, Round
from crazy_eights.game.steps import end_turn, seats_in, set_hand, skip_seat, take_cards
from crazy_eights_protocol.commands import Draw, Move, Play
from crazy_eights_protocol.events import (
    Drew,
    LastCard,
    Levelled,
    MissedCall,
    Passed,
    Played,
    WentOut,
)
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
    if rules.anticlockwise:
        round.direction = -1
    take_effect(round, rules, Cause([starter], None), facts)
    _pass_where_forced(round, rules, facts)
    return round, facts


def take_turn(
    before: Round, rules: Rules, move: Move, auto: bool = False
) -> tuple[Round, list[Fact]]:
    """Makes a move for the seat on turn, or raises `illegal_move`. The round must be in play."""
    check(before, rules, move)
    return take_legal_turn(before, rules, move, auto)


def take_legal_turn(
    before: Round, rules: Rules, move: Move, auto: bool
) -> tuple[Round, list[Fact]]:
    """`take_turn` for a move that is known to be legal."""
    round = replace(before)
    facts: list[Fact] = []
    if isinstance(move, Play):
        _play(round, rules, move, auto, facts)
    elif not isinstance(move, Draw):
        _pass(round, rules, auto, facts)
    elif round.owed:
        pay(round, rules, facts, auto)
        if not facts:  # There was nothing to take and no turn to lose, but a move leaves a trace.
            facts.append(Drew(round.turn, 0, True, (), auto))
    else:
        take_cards(round, rules, 1, facts, penalty=False, auto=auto)
        round.drawn += 1
        if rules.draw_ends_turn and round.drawn == rules.draw_limit and not round.duty:
            _pass(round, rules, False, facts)
    # Unless it is halted, a seat that may draw from a stock with cards need not pass.
    if round.drawn == rules.draw_limit or round.duty or not round.stock:
        _pass_where_forced(round, rules, facts)
    if round.ending:
        facts.append(round.ending)
    return round, facts


def _play(round: Round, rules: Rules, play: Play, auto: bool, facts: list[Fact]) -> None:
    seat, lead, powers = round.turn, play.card, powers_on_turn(round, rules)
    cards = (lead, *play.also) if play.also else (lead,)
    hand, wild = list(round.hands[seat]), lead in powers.wild
    acting = None if powers.acting.isdisjoint(cards) else list(map(powers.of.__getitem__, cards))
    goes_out = len(hand) == len(cards) and not (acting and effect_of(acting) == "cover")
    ends = goes_out and not _play_goes_on(round, rules)
    hand.remove(lead)
    round.suit = play.suit if wild and play.suit and not ends else SUIT_OF[lead]
    facts.append(Played(seat, lead, round.suit, wild, auto))
    for card in play.also:
        hand.remove(card)
        round.suit = SUIT_OF[card]
        facts.append(Played(seat, card, round.suit, wild, auto, True))
    set_hand(round, tuple(hand))
    round.discards += cards
    round.wild_on_top, round.stuck, round.duty = wild, 0, None
    if len(hand) == 1:
        _down_to_one(round, rules, play.call, facts)
    elif goes_out and not ends:
        _go_out(round, rules, facts)
    end_turn(round)
    if acting:
        effect = take_last_effect if ends else take_effect
        effect(round, rules, Cause(acting, seat, goes_out, play.seat), facts)
    if ends:
        round.ending = scoring.went_out(round, rules, seat, cards)
    elif sum(round.turns) >= MAX_TURNS:  # After a play nobody is stuck, so only a cap can block.
        _end_if_blocked(round, rules)


def _play_goes_on(round: Round, rules: Rules) -> bool:
    """After the seat on turn has gone out."""
    if round.levels:
        return round.levels[round.turn] > 1
    return rules.scoring == "places" and len(round.hands) - len(round.out) > 2


def _down_to_one(round: Round, rules: Rules, called: bool, facts: list[Fact]) -> None:
    if rules.last_card_call and not called:
        facts.append(MissedCall(round.turn))
        take_cards(round, rules, rules.call_penalty, facts, penalty=True)
    _tell_of_last_card(round, facts)


def _go_out(round: Round, rules: Rules, facts: list[Fact]) -> None:
    """The seat on turn goes down a level, or takes its place, and the round goes on."""
    seat = round.turn
    if not round.levels:
        round.out += (seat,)
        facts.append(WentOut(seat, len(round.out)))
        return
    level = round.levels[seat] - 1
    round.levels = (*round.levels[:seat], level, *round.levels[seat + 1 :])
    facts.append(Levelled(seat, level))
    take_cards(round, rules, level, facts, penalty=True)
    _tell_of_last_card(round, facts)


def _tell_of_last_card(round: Round, facts: list[Fact]) -> None:
    if len(round.hands[round.turn]) == 1:
        facts.append(LastCard(round.turn))


def _pass(round: Round, rules: Rules, auto: bool, facts: list[Fact]) -> None:
    facts.append(Passed(round.turn, auto))
    duty, round.duty = round.duty, None
    if duty == "halt":
        skip_seat(round, facts)
        return
    stuck = not something_to_draw(round, rules) and not can_play(round, rules)
    round.stuck = round.stuck + 1 if stuck else 0
    end_turn(round)
    _end_if_blocked(round, rules)


def _pass_where_forced(round: Round, rules: Rules, facts: list[Fact]) -> None:
    while (
        rules.auto_pass
        and not round.ending
        and not may_draw(round, rules, has_play=False)
        and not can_play(round, rules)
    ):
        _pass(round, rules, False, facts)


def _end_if_blocked(round: Round, rules: Rules) -> None:
    cap = MAX_COUNTDOWN_TURNS if round.levels else MAX_TURNS
    if (round.stuck and round.stuck == len(seats_in(round))) or sum(round.turns) >= cap:
        round.owed, round.duty = 0, None
        round.ending = scoring.blocked(round, rules)
