"""Moves by number. The numbers are the same under all rules, and never change.

Under rules with a swap `SEAT_ACTIONS` follow: the card is one step, and its seat the next.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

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
_PLAY = {card: _NUMBER[Action("play", card)] for card in CARDS}
_GROUP = {card: _NUMBER[Action("group", card)] for card in CARDS}
_WILD = {card: _NUMBER[Action("wild", card, SUITS[0])] for card in CARDS}
_DRAW, _PASS = _NUMBER[Action("draw")], _NUMBER[Action("pass")]


class Choices(NamedTuple):
    """The legal actions, by number and as a mask. The mask is shared: hand out only copies."""

    numbers: tuple[int, ...]
    mask: NDArray[np.int8]


def action_count(rules: Rules) -> int:
    return SEAT_ACTIONS.stop if powers_of(rules).swaps else len(ACTIONS)


@lru_cache(maxsize=4096)
def choices(legal: Legal | None, count: int) -> Choices:
    return _masked(sorted(set(_numbers(legal))) if legal else [], count)


def seat_choices(move: Move, game: GameView) -> Choices | None:
    """The second step of a swap, if there are several seats to choose from."""
    assert game.legal
    if not isinstance(move, Play) or move.card not in game.legal.swap:
        return None
    others = SEAT_ACTIONS[: len(game.counts) - 1]
    numbers = [number for number in others if seat_for(number, game) not in game.out]
    is_choice = len(numbers) > 1 and len(game.hand) > 1 + len(move.also)
    return _masked(numbers, SEAT_ACTIONS.stop) if is_choice else None


def seat_for(number: int, game: GameView) -> int:
    assert game.turn is not None
    return (game.turn + (SEAT_ACTIONS.index(number) + 1) * game.direction) % len(game.counts)


def _masked(numbers: list[int], count: int) -> Choices:
    mask = bytearray(count)
    for number in numbers:
        mask[number] = 1
    return Choices(tuple(numbers), np.frombuffer(mask, np.int8))


def _numbers(legal: Legal) -> Iterator[int]:
    wild = legal.wild
    for card in legal.play:
        if card in wild:
            yield from range(_WILD[card], _WILD[card] + len(SUITS))
        else:
            yield _PLAY[card]
    for group in legal.groups:
        yield from (_GROUP[card] for card in group if _ending_on(card, legal))
    if legal.draw:
        yield _DRAW
    if legal.pass_:
        yield _PASS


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
