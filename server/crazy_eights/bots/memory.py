"""What a seat can work out from the round's events: the discards, and what another seat lacks."""

from typing import NamedTuple, TypeAlias

from crazy_eights.bots.bits import ALL, BIT, EIGHTS, RANK_BITS, SUIT_BITS, TWOS, bits_of, dearer
from crazy_eights.game.cards import DECK, SUIT_OF, SUITS, fresh_deck
from crazy_eights_protocol.events import (
    Dealt,
    Drew,
    Event,
    MissedCall,
    Passed,
    Played,
    Reshuffled,
    Skipped,
)
from crazy_eights_protocol.values import Card
from crazy_eights_protocol.views import Sight

# For each card of a hand, newest first, the cards that it cannot be. The last entry stands for all
# older cards too. A card has sat through all that newer ones have, so the sets only grow.
Lacks: TypeAlias = list[int]

DEPTH = 5
# Older events say little about a hand, and reading them would make long rounds slow.
RECENT_EVENTS = 60

# While events are read, the sets lie side by side in one int, so that one operation changes all.
_WIDTH = 64
_SHIFTS = range(0, DEPTH * _WIDTH, _WIDTH)
_EACH = sum(1 << shift for shift in _SHIFTS)
_FULL, _TWOS = ALL * _EACH, TWOS * _EACH
_CARD = {card: bit * _EACH for card, bit in BIT.items()}
_DEARER = {card: dearer(bit) * _EACH for card, bit in BIT.items()}
_FITS = {
    card: {suit: (RANK_BITS[card[0]] | SUIT_BITS[suit] | EIGHTS) * _EACH for suit in SUITS}
    for card in DECK
}


class Reading(NamedTuple):
    """What another seat's moves say about its hand."""

    lacks: Lacks  # if it draws and passes only when nothing fits
    hunch: Lacks  # if it also plays its dearest card first and its eights last
    surprised: bool  # it has played a card that the hunch ruled out
    named: int  # the suit that it named, if its latest move was an eight


def next_seat(sight: Sight) -> int:
    return (sight.seat + sight.game.direction) % len(sight.game.counts)


def unseen_cards(sight: Sight) -> int:
    """The cards that may be in the stock or in another hand."""
    seen = [*sight.game.hand, *_discards(sight.events, len(sight.events))]
    if _one_deck(sight):
        return ALL ^ sum(map(BIT.__getitem__, seen))
    once = twice = 0
    for card in seen:
        twice |= once & BIT[card]
        once |= BIT[card]
    return ALL ^ twice


def read_seat(sight: Sight, seat: int) -> Reading:
    events, stacking = sight.events, sight.rules.stack_twos
    start = max(len(events) - RECENT_EVENTS, 0)
    lacks = hunch = fits = named = 0
    surprised = owing = False
    for index, event in enumerate(events[start:], start):
        if type(event) is Played:
            card = event.card
            if event.seat == seat:
                lacks = 0 if lacks & BIT[card] else _without(lacks, card)
                if hunch & BIT[card]:
                    hunch, surprised = lacks, True
                else:
                    hunch = _without(hunch, card)
                if not event.also:
                    hunch |= fits & _DEARER[card]
                named = SUIT_BITS[event.suit] if card[0] == "8" else 0
            owing = stacking and card[0] == "2"
            fits = _TWOS if owing else _FITS[card][event.suit]
        elif type(event) is Drew:
            if event.seat == seat:
                # A penalty says nothing, unless the seat could have answered it with a two.
                if not event.penalty or (owing and type(events[index - 1]) is not MissedCall):
                    lacks, hunch, named = lacks | fits, hunch | fits, 0
                lacks = lacks << _WIDTH * event.count & _FULL
                hunch = hunch << _WIDTH * event.count & _FULL
        elif type(event) is Passed:
            if event.seat == seat:
                lacks, hunch, named = lacks | fits, hunch | fits, 0
        elif type(event) is Skipped and owing:
            card = _discards(events, index)[0]
            fits, owing = _FITS[card][SUIT_OF[card]], False
        elif type(event) is Reshuffled and _one_deck(sight):
            stock = bits_of(_discards(events, index)[1:]) * _EACH
            lacks, hunch = lacks | stock, hunch | stock
        elif type(event) is Dealt:
            owing = stacking and event.top[0] == "2"
            fits = _TWOS if owing else _FITS[event.top][SUIT_OF[event.top]]
    return Reading(_apart(lacks), _apart(hunch), surprised, named)


def _one_deck(sight: Sight) -> bool:
    return len(fresh_deck(len(sight.game.counts), sight.rules)) == len(DECK)


def _discards(events: list[Event], end: int) -> list[Card]:
    """The pile, top first, as it was before `events[end]`."""
    pile: list[Card] = []
    reshuffled = False
    for index in range(end - 1, -1, -1):
        event = events[index]
        if type(event) is Played:
            pile.append(event.card)
            if reshuffled:
                break
        elif type(event) is Reshuffled:
            reshuffled = True
        elif type(event) is Dealt:
            pile.append(event.top)
    return pile


def _without(lacks: int, card: Card) -> int:
    """Takes out the oldest card that could have been `card`, which assumes the least."""
    if not (too_old := lacks & _CARD[card]):
        return lacks
    return lacks | (lacks & (too_old >> BIT[card].bit_length() - 1) * ALL) >> _WIDTH


def _apart(lacks: int) -> Lacks:
    return [lacks >> shift & ALL for shift in _SHIFTS]
