"""Imagines how the unseen cards may lie, and how a round would then go.

Each layout is a round of the real engine, so nothing here knows a rule.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from crazy_eights.bots.bits import BIT
from crazy_eights.bots.medium import medium_in
from crazy_eights.bots.memory import DEPTH, discards, read_seat
from crazy_eights.bots.seats import seats_dealt
from crazy_eights.game.cards import Cards, fresh_deck
from crazy_eights.game.sides import side_of
from crazy_eights.game.state import Round
from crazy_eights.game.steps import seats_in
from crazy_eights.game.turn import take_turn
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.events import Played
from crazy_eights_protocol.rules import Rules
from crazy_eights_protocol.views import Sight

_MOST_MOVES = 60


def layouts(sight: Sight, count: int, chance: Random) -> Iterator[Round]:
    """Rounds that fit what the seat has seen, and what the others' draws and plays gave away."""
    game, pile = sight.game, discards(sight)
    deck = Counter(fresh_deck(seats_dealt(sight), sight.rules))
    unseen = list((deck - Counter([*game.hand, *pile])).elements())
    played = next((event for event in reversed(sight.events) if isinstance(event, Played)), None)
    lacks = {}
    for seat in range(len(game.counts)):
        if seat != sight.seat and seat not in game.out:
            reading = read_seat(sight, seat)
            lacks[seat] = reading.lacks if reading.surprised else reading.hunch
    for _ in range(count):
        stock = chance.sample(unseen, len(unseen))
        hands = tuple(
            game.hand if seat == sight.seat else _dealt_from(stock, held, lacks.get(seat, ()))
            for seat, held in enumerate(game.counts)
        )
        # The cards that the hands passed over would otherwise lie together on top.
        chance.shuffle(stock)
        yield Round(
            seed=chance.randbytes(32),
            shuffles=1,
            lead=0,
            hands=hands,
            stock=tuple(stock),
            discards=tuple(reversed(pile)),
            suit=game.suit,
            turn=sight.seat,
            turns=game.turns,
            direction=game.direction,
            drawn=game.drawn,
            owed=game.owed,
            levels=game.levels or (),
            wild_on_top=played is not None and played.wild,
            duty="cover" if game.covering else "halt" if game.halted else None,
            out=game.out,
        )


def _dealt_from(stock: list[str], held: int, lacks: Sequence[int]) -> Cards:
    """The oldest cards have the fewest candidates, so they pick first."""
    hand = []
    for age in reversed(range(held)):
        lack = lacks[min(age, DEPTH - 1)]
        hand.append(
            stock.pop(next((at for at, card in enumerate(stock) if not BIT[card] & lack), 0))
        )
    return tuple(hand)


def played_out(round: Round, rules: Rules, move: Move) -> float:
    """Whether the seat's side is the next to go out. After `move`, Medium plays for everybody."""
    side, gone = side_of(round.turn, len(round.hands), rules), len(round.out)
    for _ in range(_MOST_MOVES):
        round = take_turn(round, rules, move)[0]
        if len(round.out) > gone:
            return float(round.out[gone] in side)
        if end := round.ending:
            return float((end.places[gone] if end.places else end.winner) in side)
        move = medium_in(round, rules)
    # A round still in play is shared out, most of it to those with the least left to shed.
    nearness = {seat: 1 / (2 + _left_to_shed(round, seat)) for seat in seats_in(round)}
    return sum([nearness[seat] for seat in side]) / sum(nearness.values())


def _left_to_shed(round: Round, seat: int) -> int:
    """In Countdown, the hands of the levels to come count too."""
    return len(round.hands[seat]) + (sum(range(round.levels[seat])) if round.levels else 0)
