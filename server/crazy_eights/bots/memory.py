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

FITS = {
    (card, suit): RANK_BITS[card[0]] | SUIT_BITS[suit] | EIGHTS for card in DECK for suit in SUITS
}
_DEARER = {card: dearer(bit) for card, bit in BIT.items()}


class Reading(NamedTuple):
    """What another seat's moves say about its hand."""

    lacks: Lacks  # if it draws and passes only when nothing fits
    hunch: Lacks  # if it also plays its dearest card first and its eights last
    surprised: bool  # it has played a card that the hunch ruled out


def next_seat(sight: Sight) -> int:
    return (sight.seat + sight.game.direction) % len(sight.game.counts)


def unseen_cards(sight: Sight) -> int:
    """The cards that may be in the stock or in another hand."""
    seen = [*sight.game.hand, *_discards(sight.events, len(sight.events))]
    if _one_deck(sight):
        return ALL & ~bits_of(seen)
    once = twice = 0
    for card in seen:
        twice |= once & BIT[card]
        once |= BIT[card]
    return ALL & ~twice


def read_seat(sight: Sight, seat: int) -> Reading:
    events, stacking = sight.events, sight.rules.stack_twos
    start = max(len(events) - RECENT_EVENTS, 0)
    lacks, hunch, surprised = [0] * DEPTH, [0] * DEPTH, False
    fits, owing = 0, False
    for index, event in enumerate(events[start:], start):
        if type(event) is Played:
            if event.seat == seat:
                card = BIT[event.card]
                lacks = [0] * DEPTH if card & lacks[0] else _without(lacks, card)
                if card & hunch[0]:
                    hunch, surprised = lacks, True
                else:
                    hunch = _without(hunch, card)
                hunch = _lacking(hunch, fits & _DEARER[event.card])
            owing = stacking and event.card[0] == "2"
            fits = TWOS if owing else FITS[event.card, event.suit]
        elif type(event) is Drew:
            if event.seat == seat:
                # A penalty says nothing, unless the seat could have answered it with a two.
                unanswered = owing and type(events[index - 1]) is not MissedCall
                missing = fits if unanswered or not event.penalty else 0
                fresh = [0] * event.count
                lacks = (fresh + _lacking(lacks, missing))[:DEPTH]
                hunch = (fresh + _lacking(hunch, missing))[:DEPTH]
        elif type(event) is Skipped and owing:
            top = _discards(events, index)[0]
            fits, owing = FITS[top, SUIT_OF[top]], False
        elif type(event) is Passed:
            if event.seat == seat:
                lacks, hunch = _lacking(lacks, fits), _lacking(hunch, fits)
        elif type(event) is Reshuffled:
            stock = bits_of(_discards(events, index)[1:]) if _one_deck(sight) else 0
            lacks, hunch = _lacking(lacks, stock), _lacking(hunch, stock)
        elif type(event) is Dealt:
            owing = stacking and event.top[0] == "2"
            fits = TWOS if owing else FITS[event.top, SUIT_OF[event.top]]
    return Reading(lacks, hunch, surprised)


def _one_deck(sight: Sight) -> bool:
    return len(fresh_deck(len(sight.game.counts))) == len(DECK)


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


def _lacking(lacks: Lacks, cards: int) -> Lacks:
    return [lack | cards for lack in lacks] if cards & ~lacks[0] else lacks


def _without(lacks: Lacks, card: int) -> Lacks:
    """Takes out the oldest card that could have been `card`, which assumes the least."""
    if card & lacks[-1]:
        for age in range(DEPTH - 1):
            if card & lacks[age + 1]:
                return [*lacks[:age], *lacks[age + 1 :], lacks[-1]]
    return lacks
