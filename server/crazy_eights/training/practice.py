"""Tables at which every seat is read as `bots.memory` would read it, and every move is listed."""

from typing import Self

import numpy as np

from crazy_eights.bots.bits import (
    ALL,
    EIGHTS,
    PLAIN,
    SUIT_BITS,
    dearer,
    same_rank,
    same_suit,
)
from crazy_eights.bots.effect import Effect
from crazy_eights.bots.expert.features import Position
from crazy_eights.bots.expert.lanes import Array, count, first, pick
from crazy_eights.bots.expert.tables import Tables
from crazy_eights.bots.memory import DEPTH
from crazy_eights_protocol.settings import Rules

_LACKS, _HUNCH = 0, 1


class Practice(Tables):
    def __post_init__(self) -> None:
        super().__post_init__()
        self._readings = np.zeros((2, DEPTH, self.hands.size), np.int64)
        self._surprised = np.zeros(self.hands.size, bool)

    @classmethod
    def deal(cls, rules: Rules, seats: int, size: int, chance: np.random.Generator) -> Self:
        """Starters do not act."""
        top = pick(np.full(size, PLAIN), chance.random(size))
        stock, hands = ALL ^ top, np.zeros((size, seats), np.int64)
        for dealt in range(seats * (rules.hand_size or (7 if seats == 2 else 5))):
            card = pick(stock, chance.random(size))
            hands[:, dealt % seats] |= card
            stock ^= card
        pile, drawn, owed = np.zeros((3, size), np.int64)
        turn, direction = chance.integers(seats, size=size), np.ones(size, np.int64)
        luck = chance.integers(2**64, size=size, dtype=np.uint64)
        return cls(
            rules, hands, stock, pile, top, same_suit(top), turn, direction, drawn, owed, luck
        )

    def position(self, at: Array) -> Position:
        hand = self.hand()[at]
        others = [count(self.hand(places)[at]) for places in range(1, self.seats)]
        cells = self.ids[at] * self.seats + self.seat_after(1)[at]
        lacks, hunch = self._readings.take(cells, axis=2)
        return Position(
            hand=hand,
            unseen=ALL & ~(hand | self.pile[at] | self.top[at]),
            suit=self.suit[at],
            next_holds=others[0],
            previous_holds=others[-1],
            fewest_held=np.min(others, axis=0),
            stock=count(self.stock[at]),
            drawn=self.drawn[at],
            owed=self.owed[at],
            surprised=self._surprised[cells],
            lacks=lacks,
            hunch=hunch,
        )

    def options(self, at: Array, playable: Array, may_draw: Array) -> tuple[Array, Effect]:
        """The moves at the tables `at`, which can all play, and whose each is, in that order."""
        hand, playable = self.hand()[at], playable[at]
        top, suit, nothing = self.top[at], self.suit[at], np.zeros(len(at), np.int64)
        found: list[tuple[Array, ...]] = []

        def offer(where: Array, shed: Array, top: Array, suit: Array, draws: bool = False) -> None:
            index = np.flatnonzero(where)
            found.append((index, shed[index], top[index], suit[index], np.full(len(index), draws)))

        tops = playable & PLAIN
        if self.rules.multi_play:
            tops = hand & same_rank(tops)
        while tops.any():
            card = first(tops)
            tops = tops ^ card
            shed = hand & same_rank(card) if self.rules.multi_play else card
            can_lead = (shed == card) | (shed & playable & ~card != 0)
            offer((card != 0) & can_lead, shed, card, same_suit(card))
        eight = first(playable & EIGHTS)
        for named in SUIT_BITS.values():
            offer(eight, eight, eight, nothing + named)
        offer(may_draw[at], nothing, top, suit, draws=True)
        offer(self.drawn[at] * self.rules.keep_drawn, nothing, top, suit)
        owners, *columns = map(np.concatenate, zip(*found, strict=True))
        order = np.argsort(owners, kind="stable")
        return owners[order], Effect(*(column[order] for column in columns))

    def move(self, effect: Effect) -> None:
        cells, shed = self.ids * self.seats + self.turn, effect.shed
        readings, fits = self._readings.take(cells, axis=2), self.fits()
        while shed.any():
            card = first(shed)
            shed = shed ^ card
            wrong = readings[:, 0] & card != 0
            older = readings[:, 1:]
            readings[:, :-1] |= older * (older & card != 0)
            readings[_LACKS] *= ~wrong[_LACKS]
            readings[_HUNCH] = np.where(wrong[_HUNCH], readings[_LACKS], readings[_HUNCH])
            self._surprised[cells[wrong[_HUNCH]]] = True
        plays = effect.shed != 0
        readings |= fits * ~plays
        readings[_HUNCH] |= fits & dearer(effect.top) * plays
        self._readings[:, :, cells] = readings
        super().move(effect)

    def _draw(self, at: Array) -> None:
        super()._draw(at)
        cells = self.ids[at] * self.seats + self.turn[at]
        self._readings[:, 1:, cells] = self._readings[:, :-1].take(cells, axis=2)
        self._readings[:, 0, cells] = 0

    def _refill(self, at: Array) -> None:
        for seat in range(self.seats if len(at) else 0):
            self._readings[:, :, self.ids[at] * self.seats + seat] |= self.pile[at]
        super()._refill(at)
