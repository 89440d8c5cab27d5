"""Expert's second thought: play its close choices out on many layouts of the unseen cards.

Each layout is a round of the real engine, so nothing here knows a rule.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import fsum, sqrt
from random import Random

from crazy_eights.bots.bits import BIT
from crazy_eights.bots.expert.policy import policy, ranked
from crazy_eights.bots.medium import medium_in
from crazy_eights.bots.memory import DEPTH, discards, read_seat
from crazy_eights.bots.seats import seats_dealt
from crazy_eights.game.cards import Cards, fresh_deck
from crazy_eights.game.state import Round
from crazy_eights.game.steps import seats_in
from crazy_eights.game.turn import take_turn
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.events import Played
from crazy_eights_protocol.moves import on_last_level
from crazy_eights_protocol.rules import Rules
from crazy_eights_protocol.views import Sight

# Further from the end, or with more seats between, a few trials are mostly luck.
MOST_CARDS = 4
MOST_SEATS = 3
# In the policy's log odds.
CLOSE = 2.5
MOST_RIVALS = 3
# The bounds on work are counts, so a busy machine changes no choice.
LAYOUTS = 50
_MOST_MOVES = 60
# A rival must lead by so many standard errors, and by more the less the policy likes it.
_DOUBT = 1.0
_MARGIN_PER_LOG_ODDS = 0.01


def close_choices(sight: Sight) -> list[tuple[Move, float]]:
    """The policy's move and its rivals, with how far each is behind; none if it is not close."""
    game = sight.game
    seats = len(game.counts) - len(game.out)
    if seats > MOST_SEATS or len(game.hand) > MOST_CARDS or not on_last_level(sight):
        return []
    close = [(move, behind) for move, behind in ranked(sight)[:MOST_RIVALS] if behind < CLOSE]
    return close if len(close) > 1 else []


def sample(sight: Sight, seed: int) -> Move:
    close = close_choices(sight)
    if not close:
        return policy(sight)
    moves, behind = zip(*close, strict=True)
    values = trials(sight, moves, seed)
    merits = [
        _sure_gain(own, values[0]) - _MARGIN_PER_LOG_ODDS * lag
        for own, lag in zip(values, behind, strict=True)
    ]
    return close[merits.index(max(merits))][0]


def _sure_gain(values: Sequence[float], usual: Sequence[float]) -> float:
    gains = [value - other for value, other in zip(values, usual, strict=True)]
    mean = fsum(gains) / len(gains)
    return mean - _DOUBT * sqrt(fsum((gain - mean) ** 2 for gain in gains)) / len(gains)


def trials(sight: Sight, moves: Sequence[Move], seed: int) -> list[list[float]]:
    """Whether each move wins on each layout. All meet the same ones, so only the move differs."""
    rounds = list(layouts(sight, LAYOUTS, Random(seed)))
    return [[_played_out(round, sight.rules, move) for round in rounds] for move in moves]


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


def _played_out(round: Round, rules: Rules, move: Move) -> float:
    """Whether the seat is the next to go out. After `move`, Medium plays for everybody."""
    seat, gone = round.turn, len(round.out)
    for _ in range(_MOST_MOVES):
        round = take_turn(round, rules, move)[0]
        if len(round.out) > gone:
            return float(round.out[gone] == seat)
        if end := round.ending:
            return float((end.places[gone] if end.places else end.winner) == seat)
        move = medium_in(round, rules)
    # A round still in play is shared out, most of it to the smallest hands.
    nearness = {at: 1 / (2 + len(round.hands[at])) for at in seats_in(round)}
    return nearness[seat] / sum(nearness.values())
