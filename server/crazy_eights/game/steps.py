"""The small steps of which a move is made. Each changes a fresh copy of the round."""

from crazy_eights.game.cards import Cards
from crazy_eights.game.shuffle import shuffled
from crazy_eights.game.state import Fact, Round
from crazy_eights_protocol.events import Drew, Reshuffled, Skipped
from crazy_eights_protocol.rules import Rules


def take_cards(
    round: Round, rules: Rules, count: int, facts: list[Fact], penalty: bool, auto: bool = False
) -> None:
    """The seat on turn takes `count` cards, or all that are to be had."""
    if count > len(round.stock) and rules.reshuffle and len(round.discards) > 1:
        refill = shuffled(round.discards[:-1], round.seed, round.shuffles)
        round.shuffles += 1
        round.stock += refill
        round.discards = round.discards[-1:]
        facts.append(Reshuffled(len(refill)))
    cards, round.stock = round.stock[:count], round.stock[count:]
    if cards:
        set_hand(round, round.hands[round.turn] + cards)
        facts.append(Drew(round.turn, len(cards), penalty, cards, auto))


def take_debt(round: Round, rules: Rules, facts: list[Fact], auto: bool = False) -> None:
    take_cards(round, rules, round.owed, facts, penalty=True, auto=auto)
    round.owed = 0


def skip_seat(round: Round, facts: list[Fact]) -> None:
    facts.append(Skipped(round.turn))
    round.turn = seat_after(round, round.turn)


def end_turn(round: Round) -> None:
    turns = list(round.turns)
    turns[round.turn] += 1
    round.turns = tuple(turns)
    round.drawn = 0
    round.turn = (round.turn + round.direction) % len(turns)
    if round.out and round.turn in round.out:
        round.turn = seat_after(round, round.turn)


def seat_after(round: Round, seat: int) -> int:
    """The next in the direction of play that is still in."""
    while (seat := (seat + round.direction) % len(round.hands)) in round.out:
        pass
    return seat


def seats_in(round: Round) -> list[int]:
    return [seat for seat in range(len(round.hands)) if seat not in round.out]


def set_hand(round: Round, hand: Cards) -> None:
    hands = list(round.hands)
    hands[round.turn] = hand
    round.hands = tuple(hands)
