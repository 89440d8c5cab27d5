"""Moves by number. The numbers are the same under all rules, and never change.

Under rules with a swap `SEAT_ACTIONS` follow: the card is one step, and its seat the next.
"""

from typing import Literal, NamedTuple, TypeAlias

from crazy_eights.game.cards import DECK, JOKERS, SUITS
from crazy_eights.game.powers import powers_of
from crazy_eights_protocol.commands import Draw, Move, Pass, Play
from crazy_eights_protocol.rules import Rules
from crazy_eights_protocol.values import Card, Suit
from crazy_eights_protocol.views import GameView, Legal

CARDS = DECK + JOKERS


class Action(NamedTuple):
    """`wild` names `suit`. `group` plays all the cards that go with `card`, and it on top."""

    kind: Literal["play", "group", "wild", "draw", "pass"]
    card: Card | None = None
    suit: Suit | None = None


ACTIONS = (
    *(Action("play", card) for card in CARDS),
    *(Action("group", card) for card in CARDS),
    *(Action("wild", card, suit) for card in CARDS for suit in SUITS),
    Action("draw"),
    Action("pass"),
)
# The first names the seat one place on in the direction of play, and the last eleven places on.
SEAT_ACTIONS = range(len(ACTIONS), len(ACTIONS) + 11)
_NUMBER = {action: number for number, action in enumerate(ACTIONS)}
_PLAY = {card: (_NUMBER[Action("play", card)],) for card in CARDS}
_GROUP = {card: _NUMBER[Action("group", card)] for card in CARDS}
_WILD = {card: tuple(_NUMBER[Action("wild", card, suit)] for suit in SUITS) for card in CARDS}
_DRAW, _PASS = _NUMBER[Action("draw")], _NUMBER[Action("pass")]
# The rules ignore a move's step, and a call that is not due. A group's move depends on the hand.
FIXED_MOVES: list[Move | None] = [
    Play(0, card, suit, call=True) if card and kind != "group" else None
    for kind, card, suit in ACTIONS
]
FIXED_MOVES[_DRAW], FIXED_MOVES[_PASS] = Draw(0), Pass(0)


# The legal actions, in order.
Choices: TypeAlias = tuple[int, ...]


def action_count(rules: Rules) -> int:
    return SEAT_ACTIONS.stop if powers_of(rules).swaps else len(ACTIONS)


def choices(legal: Legal) -> Choices:
    numbers: Choices = ()
    for card in legal.play:
        numbers += _WILD[card] if card in legal.wild else _PLAY[card]
    if len(legal.play) > 1:
        numbers = tuple(sorted({*numbers}))
    if legal.groups:
        tops = [card for group in legal.groups for card in group if _ending_on(card, legal)]
        numbers = tuple(sorted({*numbers, *map(_GROUP.__getitem__, tops)}))
    if legal.draw:
        numbers += (_DRAW,)
    if legal.pass_:
        numbers += (_PASS,)
    return numbers


def seat_choices(move: Move, game: GameView) -> Choices | None:
    """The second step of a swap, if there are several seats to choose from."""
    assert game.legal
    if not isinstance(move, Play) or move.card not in game.legal.swap:
        return None
    others = SEAT_ACTIONS[: len(game.counts) - 1]
    numbers = [number for number in others if seat_for(number, game) not in game.out]
    is_choice = len(numbers) > 1 and len(game.hand) > 1 + len(move.also)
    return tuple(numbers) if is_choice else None


def seat_for(number: int, game: GameView) -> int:
    assert game.turn is not None
    return (game.turn + (SEAT_ACTIONS.index(number) + 1) * game.direction) % len(game.counts)


def move_for(number: int, game: GameView) -> Move:
    """`number` is one of the `choices`. A last card is always called."""
    legal = game.legal
    assert legal
    kind, card, suit = ACTIONS[number]
    if card is None:
        return Draw(game.step) if kind == "draw" else Pass(game.step)
    cards = _ending_on(card, legal) if kind == "group" else (card,)
    call = legal.call and len(game.hand) == len(cards) + 1
    return Play(game.step, cards[0], suit, cards[1:], call)


def _ending_on(top: Card, legal: Legal) -> tuple[Card, ...]:
    """Its group in an order that may be played, or nothing if only `top` itself could lead."""
    under = next(list(group) for group in legal.groups if top in group)
    under.remove(top)
    under.sort(key=lambda card: card not in legal.play)
    return (*under, top) if under[0] in legal.play else ()
