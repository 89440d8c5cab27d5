"""What a seat has been shown, as numbers. It is given only the projection's view and events."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy import ndarray, zeros
from numpy.typing import NDArray

from crazy_eights.env.actions import CARDS, Choices, action_count
from crazy_eights.game.cards import MOST_CARDS, SUIT_OF, SUITS
from crazy_eights.game.powers import powers_of
from crazy_eights_protocol.events import (
    Dealt,
    Drew,
    Event,
    Passed,
    Played,
    Reshuffled,
    Rotated,
    Skipped,
    Swapped,
    WentOut,
)
from crazy_eights_protocol.rules import Rules
from crazy_eights_protocol.views import GameView

Observation: TypeAlias = dict[str, NDArray[Any]]

# Not MAX_SEATS: a trained policy depends on this layout.
_SEATS = 12
_SUITS = len(SUITS)
_LARGEST = 127
_SIZES = {
    "hand": len(CARDS),
    "top": len(CARDS),
    "discards": len(CARDS),
    "suit": _SUITS,
    "counts": _SEATS,
    "levels": _SEATS,
    "lacks": _SEATS * _SUITS,
    "stock": 1,
    "drawn": 1,
    "owed": 1,
}
# These follow, but only under rules that can set one of them.
_FURTHER_SIZES = {"covering": 1, "halted": 1, "swapping": 1, "out": _SEATS}


def _slices(sizes: dict[str, int], start: int) -> dict[str, slice]:
    starts = accumulate(sizes.values(), initial=start)
    return {
        name: slice(at, at + size) for (name, size), at in zip(sizes.items(), starts, strict=False)
    }


_LENGTH = sum(_SIZES.values())
FIELDS, FURTHER_FIELDS = _slices(_SIZES, 0), _slices(_FURTHER_SIZES, _LENGTH)
_COVERING, _HALTED, _SWAPPING, _OUT = (field.start for field in FURTHER_FIELDS.values())
_HAND, _TOP, _DISCARDS, _SUIT, _COUNTS, _LEVELS, _LACKS, _STOCK, _DRAWN, _OWED = (
    field.start for field in FIELDS.values()
)
_CARD_NUMBER = {card: number for number, card in enumerate(CARDS)}
_HAND_AT = {card: _HAND + number for card, number in _CARD_NUMBER.items()}
_TOP_AT = {card: _TOP + number for card, number in _CARD_NUMBER.items()}
_SUIT_AT = {suit: _SUIT + number for number, suit in enumerate(SUITS)}
_BYTE = np.dtype(np.int8)
_CAPPED = [min(count, _LARGEST) for count in range(MOST_CARDS + 1)]
_SUIT_NUMBER = {suit: number for number, suit in enumerate(SUITS)}


def observation_space(rules: Rules) -> spaces.Space[Any]:
    return spaces.Dict(
        observation=spaces.Box(0, _LARGEST, (_length(rules),), np.int8),
        action_mask=spaces.Box(0, 1, (action_count(rules),), np.int8),
    )


def _length(rules: Rules) -> int:
    powers = powers_of(rules)
    goes_further = powers.covers or powers.halts or powers.swaps or rules.scoring == "places"
    return _LENGTH + sum(_FURTHER_SIZES.values()) if goes_further else _LENGTH


class Observer:
    """Follows one round. It reads only what is public in an event, so all seats can share it.

    numpy is slow at one value at a time, so values are written as bytes.
    """

    def __init__(self, rules: Rules, seats: int, events: Sequence[Event]) -> None:
        # An observation with only the pile filled in.
        self._pile = bytearray(_length(rules))
        self._actions, self._places = action_count(rules), _places(seats)
        self._seats_in = list(range(seats))
        self._lacks = [bytearray(_SUITS) for _ in range(seats)]
        self._top = self._suit = 0
        self.read(events)

    def read(self, events: Sequence[Event]) -> None:
        last: Event | None = None
        lacked = 0
        for event in events:
            if type(event) is Played:
                self._top, self._suit = _CARD_NUMBER[event.card], _SUIT_NUMBER[event.suit]
                self._pile[_DISCARDS + self._top] += 1
            elif type(event) is Drew:
                if event.penalty:
                    self._lacks[event.seat] = bytearray(_SUITS)
                else:
                    self._lacks[event.seat][self._suit] = 1
            elif type(event) is Passed:
                lacks = self._lacks[event.seat]
                lacked, lacks[self._suit] = lacks[self._suit], 1
            elif type(event) is Skipped and type(last) is Passed:
                # It was halted, and so passed whatever suits it holds.
                self._lacks[last.seat][self._suit] = lacked
            elif type(event) is Dealt:
                self._top, self._suit = _CARD_NUMBER[event.top], _SUIT_NUMBER[SUIT_OF[event.top]]
                self._pile[_DISCARDS + self._top] = 1
            elif type(event) is Reshuffled:
                self._pile = bytearray(len(self._pile))
                self._pile[_DISCARDS + self._top] = 1
            elif type(event) is Swapped:
                self._move_lacks([event.seat, event.with_])
            elif type(event) is Rotated:
                self._move_lacks(self._seats_in[:: event.direction])
            elif type(event) is WentOut:
                self._seats_in.remove(event.seat)
            last = event

    def _move_lacks(self, seats: list[int]) -> None:
        """What a hand lacks goes with it, from each of these seats to the next."""
        moved = [self._lacks[seat] for seat in seats]
        for seat, lacks in zip([*seats[1:], seats[0]], moved, strict=True):
            self._lacks[seat] = lacks

    def observe(self, seat: int, game: GameView, allowed: Choices, swapping: bool) -> Observation:
        """`game` is the seat's own view. `swapping`: it has chosen a swap, and must name a seat."""
        values, counts, lacks = self._pile.copy(), game.counts, self._lacks
        for card in game.hand:
            values[_HAND_AT[card]] += 1
        values[_TOP_AT[game.top]] = values[_SUIT_AT[game.suit]] = 1
        for other, count_at, lacks_at in self._places[game.direction][seat]:
            values[count_at], values[lacks_at] = _CAPPED[counts[other]], lacks[other]
        values[_STOCK], values[_DRAWN] = _CAPPED[game.stock], _CAPPED[game.drawn]
        if game.owed:
            values[_OWED] = min(game.owed, _LARGEST)
        if game.levels:
            for other, level in enumerate(game.levels):
                values[_LEVELS + (other - seat) * game.direction % len(counts)] = level
        if (length := len(values)) > _LENGTH:
            values[_COVERING], values[_HALTED] = game.covering, game.halted
            values[_SWAPPING] = swapping
            for other in game.out:
                values[_OUT + (other - seat) * game.direction % len(counts)] = 1
        mask = zeros(self._actions, _BYTE)
        for number in allowed:
            mask[number] = 1
        return {"observation": ndarray(length, _BYTE, values), "action_mask": mask}


@cache
def _places(seats: int) -> dict[int, list[list[tuple[int, int, slice]]]]:
    """By direction and seat: each seat in the order of play, and where its count and lacks go."""
    lacks = [slice(at, at + _SUITS) for at in range(_LACKS, _STOCK, _SUITS)]
    return {
        direction: [
            [((seat + at * direction) % seats, _COUNTS + at, lacks[at]) for at in range(seats)]
            for seat in range(seats)
        ]
        for direction in (1, -1)
    }
