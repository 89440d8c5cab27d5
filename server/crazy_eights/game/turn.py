"""What a move does to a round.

The public functions copy the round; the private ones change that copy and add to `facts`.
"""

from msgspec.structs import replace

from crazy_eights.game import scoring
from crazy_eights.game.cards import EIGHT, SUIT_OF, Cards
from crazy_eights.game.legal import check, may_draw, playable, something_to_draw
from crazy_eights.game.shuffle import shuffled
from crazy_eights.game.state import Fact, Round
from crazy_eights_protocol.commands import Draw, Move, Play
from crazy_eights_protocol.events import (
    Drew,
    LastCard,
    MissedCall,
    Passed,
    Played,
    Reshuffled,
    Reversed,
    Skipped,
)
from crazy_eights_protocol.settings import Rules

# With reshuffling, play can go round for ever.
MAX_TURNS = 1000
TWO_PENALTY = 2
QUEEN_OF_SPADES_PENALTY = 5
MISSED_CALL_PENALTY = 2


def open_round(dealt: Round, rules: Rules) -> tuple[Round, list[Fact]]:
    """Lets the starter act on the lead."""
    round, starter = replace(dealt), dealt.discards
    facts: list[Fact] = []
    _reverse(round, rules, starter, facts)
    _hit(round, rules, starter, facts)
    if rules.action_cards and starter[0][0] == "A" and len(round.hands) > 2:
        _skip(round, facts)
    _pass_where_forced(round, rules, facts)
    return round, facts


def take_turn(
    before: Round, rules: Rules, move: Move, auto: bool = False
) -> tuple[Round, list[Fact]]:
    """Makes a move for the seat on turn, or raises `illegal_move`. The round must be in play."""
    check(before, rules, move)
    round = replace(before)
    facts: list[Fact] = []
    if isinstance(move, Play):
        _play(round, rules, move, auto, facts)
    elif not isinstance(move, Draw):
        _pass(round, rules, auto, facts)
    elif round.owed:
        _pay(round, rules, 0, facts, auto)
        _skip(round, facts)
    else:
        _draw(round, rules, 1, facts, penalty=False, auto=auto)
        round.drawn += 1
    _pass_where_forced(round, rules, facts)
    if round.ending:
        facts.append(round.ending)
    return round, facts


def _play(round: Round, rules: Rules, play: Play, auto: bool, facts: list[Fact]) -> None:
    seat, cards = round.turn, (play.card, *play.also)
    hand = list(round.hands[seat])
    for position, card in enumerate(cards):
        hand.remove(card)
        round.suit = play.suit if card[0] == EIGHT and hand and play.suit else SUIT_OF[card]
        facts.append(Played(seat, card, round.suit, auto, position > 0))
    _set_hand(round, tuple(hand))
    round.discards += cards
    round.stuck = 0
    if len(hand) == 1:
        if rules.last_card_call and not play.call:
            facts.append(MissedCall(seat))
            _draw(round, rules, MISSED_CALL_PENALTY, facts, penalty=True)
        if len(round.hands[seat]) == 1:
            facts.append(LastCard(seat))
    if not hand:
        _end_turn(round)
        _pay(round, rules, _penalty(rules, cards), facts)
        round.ending = scoring.went_out(round, seat)
        return
    _reverse(round, rules, cards, facts)
    _end_turn(round)
    _hit(round, rules, cards, facts)
    _end_if_blocked(round, rules)


def _pass(round: Round, rules: Rules, auto: bool, facts: list[Fact]) -> None:
    facts.append(Passed(round.turn, auto))
    stuck = not something_to_draw(round, rules) and not playable(round, rules)
    round.stuck = round.stuck + 1 if stuck else 0
    _end_turn(round)
    _end_if_blocked(round, rules)


def _pass_where_forced(round: Round, rules: Rules, facts: list[Fact]) -> None:
    while (
        rules.auto_pass
        and not round.ending
        and not may_draw(round, rules, can_play=False)
        and not playable(round, rules)
    ):
        _pass(round, rules, False, facts)


def _reverse(round: Round, rules: Rules, cards: Cards, facts: list[Fact]) -> None:
    if rules.action_cards and cards[0][0] == "A" and len(round.hands) > 2 and len(cards) % 2:
        round.direction = -round.direction
        facts.append(Reversed(round.direction))


def _hit(round: Round, rules: Rules, cards: Cards, facts: list[Fact]) -> None:
    """Applies cards just played to the seat now on turn."""
    rank, penalty = cards[0][0], _penalty(rules, cards)
    if rank == "2" and rules.stack_twos:
        round.owed += penalty
    elif penalty:
        _pay(round, rules, penalty, facts)
        _skip(round, facts)
    elif rank == rules.skip_rank or (rank == "A" and rules.action_cards and len(round.hands) == 2):
        _skip(round, facts)


def _penalty(rules: Rules, cards: Cards) -> int:
    if cards[0][0] == "2" and (rules.action_cards or rules.stack_twos):
        return TWO_PENALTY * len(cards)
    return QUEEN_OF_SPADES_PENALTY * cards.count("QS") if rules.action_cards else 0


def _pay(round: Round, rules: Rules, penalty: int, facts: list[Fact], auto: bool = False) -> None:
    _draw(round, rules, round.owed + penalty, facts, penalty=True, auto=auto)
    round.owed = 0


def _draw(
    round: Round, rules: Rules, count: int, facts: list[Fact], penalty: bool, auto: bool = False
) -> None:
    if count > len(round.stock) and rules.reshuffle and len(round.discards) > 1:
        refill = shuffled(round.discards[:-1], round.seed, round.shuffles)
        round.shuffles += 1
        round.stock += refill
        round.discards = round.discards[-1:]
        facts.append(Reshuffled(len(refill)))
    cards, round.stock = round.stock[:count], round.stock[count:]
    if cards:
        _set_hand(round, round.hands[round.turn] + cards)
        facts.append(Drew(round.turn, len(cards), penalty, cards, auto))


def _skip(round: Round, facts: list[Fact]) -> None:
    facts.append(Skipped(round.turn))
    round.turn = (round.turn + round.direction) % len(round.hands)


def _end_turn(round: Round) -> None:
    turns = list(round.turns)
    turns[round.turn] += 1
    round.turns = tuple(turns)
    round.drawn = 0
    round.turn = (round.turn + round.direction) % len(turns)


def _end_if_blocked(round: Round, rules: Rules) -> None:
    if round.stuck == len(round.hands) or sum(round.turns) >= MAX_TURNS:
        round.owed = 0
        round.ending = scoring.blocked(round, rules)


def _set_hand(round: Round, hand: Cards) -> None:
    hands = list(round.hands)
    hands[round.turn] = hand
    round.hands = tuple(hands)
