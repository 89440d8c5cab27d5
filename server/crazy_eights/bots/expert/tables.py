"""Thousands of one-deck rounds played in step, for sampling and training.

The engine makes a move in microseconds; this makes one in tens of nanoseconds. It checks nothing,
never misses a call, and keeps the stock as a set from which each draw picks a card.
"""

from dataclasses import dataclass, field

import numpy as np

from crazy_eights.bots.bits import (
    ACES,
    EIGHTS,
    PLAIN,
    SUIT_BITS,
    TWOS,
    powers,
    same_rank,
    same_suit,
)
from crazy_eights.bots.effect import Effect
from crazy_eights.bots.expert.lanes import Array, count, first, highest_rank, pick, worth
from crazy_eights_protocol.settings import Rules

TWO_PENALTY, QUEEN_OF_SPADES_PENALTY = 2, 5
NOBODY = -1
UNFINISHED = -2

_SUITS = np.array(list(SUIT_BITS.values()))
# Knuth's 64-bit linear congruential generator.
_MULTIPLIER, _INCREMENT = np.uint64(6364136223846793005), np.uint64(1442695040888963407)
_PER_TABLE = (
    *("ids", "stock", "pile", "top", "suit", "turn"),
    *("direction", "drawn", "owed", "stuck", "luck"),
)


@dataclass
class Tables:
    """`hands` and the results keep a row for every table; the rest only for those in play."""

    rules: Rules
    hands: Array  # by table and seat
    stock: Array
    pile: Array  # the discards under the top card
    top: Array
    suit: Array
    turn: Array
    direction: Array
    drawn: Array
    owed: Array
    luck: Array  # tables with equal luck and stocks draw the same cards
    ids: Array = field(init=False)
    stuck: Array = field(init=False)
    winners: Array = field(init=False)
    penalty_deals: int = 0  # how often a card went to all that owed one, which is work too

    def __post_init__(self) -> None:
        size, self.seats = self.hands.shape
        self.ids = np.arange(size)
        self.stuck = np.zeros(size, np.int64)
        self.winners = np.full(size, UNFINISHED)
        self._cells = self.hands.reshape(-1)

    def hand(self, places_on: int = 0) -> Array:
        """The hand of the seat on turn, or of one further round the table."""
        seat = self.seat_after(places_on) if places_on else self.turn
        hand: Array = self._cells[self.ids * self.seats + seat]
        return hand

    def seat_after(self, places: int | Array) -> Array:
        seat = self.turn + self.direction * places
        wrapped: Array = seat - seat // self.seats * self.seats  # numpy's % is far slower
        return wrapped

    def fits(self) -> Array:
        fits: Array = self.suit | same_rank(self.top) | EIGHTS
        return np.where(self.owed, TWOS, fits) if self.rules.stack_twos else fits

    def legal(self, hand: Array) -> tuple[Array, Array]:
        """The playable cards, and whether a draw is allowed."""
        rules, playable = self.rules, hand & self.fits()
        if rules.no_eight_finish:
            playable *= hand != first(hand & EIGHTS)
        may_draw = self._something_to_draw()
        if rules.draw_limit:
            may_draw &= self.drawn < rules.draw_limit
        if not rules.voluntary_draw:
            may_draw &= playable == 0
        return playable, may_draw | (self.owed > 0)

    def medium(self, hand: Array, playable: Array, may_draw: Array) -> Effect:
        plain = playable & PLAIN
        shed = card = first(plain & highest_rank(plain) * ACES)
        if self.rules.multi_play:
            shed = hand & same_rank(card)
            card = np.where(shed == card, card, first(shed ^ card))
        waits = card == 0
        top, suit = card | self.top * waits, same_suit(card) | self.suit * waits
        wild = np.flatnonzero(waits & (playable != 0))
        shed[wild] = top[wild] = first(playable[wild])
        suit[wild] = _SUITS[np.bitwise_count(hand[wild, None] & PLAIN & _SUITS).argmax(axis=1)]
        return Effect(shed, top, suit, may_draw & (playable == 0))

    def move(self, effect: Effect) -> None:
        """Makes one move at every table in play."""
        shed, top, self.suit, draws = effect
        cells = self.ids * self.seats + self.turn
        self._cells[cells] = hand = self._cells[cells] & ~shed
        self.pile = (self.pile | self.top | shed) & ~top
        self.top = top
        if not self.rules.reshuffle:
            playable, _ = self.legal(hand)
            stuck = (shed | playable == 0) & ~draws & ~self._something_to_draw()
            self.stuck = (self.stuck + 1) * stuck
        if self.rules.stack_twos:
            paying = draws & (self.owed > 0)
            self._pay(self.owed * paying)
            self.owed, draws = self.owed * ~paying, draws & ~paying
        self._draw(np.flatnonzero(draws))
        self.drawn = (self.drawn + 1) * draws
        mover = self.turn
        self._pass_turn(shed, ~draws)
        self._retire(mover, hand == 0)

    def _pass_turn(self, shed: Array, ended: Array) -> None:
        draw_two, draw_five, skip, reverse = powers(self.rules, self.seats)
        if reverse:
            odd = np.bitwise_count(shed & reverse) & 1
            self.direction = np.where(odd, -self.direction, self.direction)
        self.turn = self.seat_after(ended)
        if draw_two or skip:
            twos = TWO_PENALTY * np.bitwise_count(shed & draw_two)
            penalty = QUEEN_OF_SPADES_PENALTY * (shed & draw_five != 0)
            if self.rules.stack_twos:
                self.owed = self.owed + twos
            else:
                penalty += twos
            self._pay(penalty)
            self.turn = self.seat_after((penalty > 0) | (shed & skip != 0))

    def _pay(self, penalty: Array) -> None:
        for paid in range(penalty.max()):
            self.penalty_deals += 1
            self._draw(np.flatnonzero((penalty > paid) & self._something_to_draw()))

    def _something_to_draw(self) -> Array:
        there: Array = (self.stock | self.pile if self.rules.reshuffle else self.stock) != 0
        return there

    def _draw(self, at: Array) -> None:
        self._refill(at[self.stock[at] == 0])
        self.luck[at] = luck = self.luck[at] * _MULTIPLIER + _INCREMENT
        card = pick(self.stock[at], (luck >> 40) / (1 << 24))
        self.stock[at] ^= card
        self._cells[self.ids[at] * self.seats + self.turn[at]] |= card

    def _refill(self, at: Array) -> None:
        self.stock[at] = self.pile[at]
        self.pile[at] = 0

    def _retire(self, mover: Array, out: Array) -> None:
        self.winners[self.ids[out]] = mover[out]
        if not self.rules.reshuffle:
            blocked = self.stuck >= self.seats
            self.winners[self.ids[blocked]] = self._least_burdened(self.hands[self.ids[blocked]])
            out = out | blocked
        if out.any():
            playing = np.flatnonzero(~out)
            for name in _PER_TABLE:
                setattr(self, name, getattr(self, name)[playing])

    def _least_burdened(self, hands: Array) -> Array:
        burdens = worth(hands) if self.rules.blocked == "lowest_points" else count(hands)
        alone = (burdens == burdens.min(axis=1, keepdims=True)).sum(axis=1) == 1
        return np.where(alone & (self.rules.blocked != "nobody"), burdens.argmin(axis=1), NOBODY)
