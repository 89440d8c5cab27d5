"""What a seat can work out from the round's events: the discards, and what another seat lacks."""

from collections import Counter
from typing import NamedTuple, TypeAlias

from crazy_eights.bots.bits import ALL, BIT, SUIT_BITS, bits_of, higher_ranks, same_rank
from crazy_eights.bots.kinds import kinds_seen
from crazy_eights.bots.moved_hands import holders, own_hand_before
from crazy_eights.bots.seats import seats_dealt
from crazy_eights.game.cards import COLOUR_PACK, SUIT_OF, SUITS, pack_count
from crazy_eights.game.powers import powers_of
from crazy_eights_protocol.events import (
    Dealt,
    Drew,
    Event,
    LastCard,
    Levelled,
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
_FULL = ALL * _EACH
_CARD = {card: bit * _EACH for card, bit in BIT.items()}
_HIGHER = {card: higher_ranks(bit) for card, bit in BIT.items()}
_MATCHES = {card: {suit: same_rank(BIT[card]) | SUIT_BITS[suit] for suit in SUITS} for card in BIT}


class Reading(NamedTuple):
    """What another seat's moves say about its hand."""

    lacks: Lacks  # if it draws and passes only when nothing fits
    hunch: Lacks  # if it also plays its highest card first and its wild cards last
    surprised: bool  # it has played a card that the hunch ruled out
    named: int  # the suit that it named, if its latest move was a wild card


def discards(sight: Sight) -> list[Card]:
    """The pile, top first."""
    return _discards(sight.events, len(sight.events))


def unseen_cards(sight: Sight) -> int:
    """The cards that may be in the stock or in another hand."""
    seen = [*sight.game.hand, *discards(sight)]
    if _has_copies(sight):
        packs, copies = pack_count(sight.rules, seats_dealt(sight)), powers_of(sight.rules).copies
        seen = [card for card, times in Counter(seen).items() if times == packs * copies[card]]
    return kinds_seen(sight, sight.seat).pack ^ sum(map(BIT.__getitem__, seen))


def read_seat(sight: Sight, seat: int) -> Reading:
    events, table, kinds = sight.events, powers_of(sight.rules), kinds_seen(sight, seat)
    wild, tame, answers = kinds.wild, kinds.tame, kinds.answers
    wild_on_wild = sight.rules.wild_on_wild
    start = max(len(events) - RECENT_EVENTS, 0)
    # From here on, `seat` is whoever had the hand at the time.
    seat, moves = holders(sight, seat, start) if table.moves_hands else (seat, {})
    # `fits` is what the seat could play now, and `usual` what it could with no debt.
    lacks = hunch = fits = usual = named = barred = 0
    surprised, owing, player, suit = False, False, None, None
    for index, event in enumerate(events[start:], start):
        if type(event) is Played:
            card, player, bit = event.card, event.seat, BIT[event.card]
            if player == seat:
                lacks = 0 if lacks & bit else _without(lacks, card)
                if hunch & bit:
                    hunch, surprised = lacks, True
                else:
                    hunch = _without(hunch, card)
                if not event.also:
                    hunch |= (fits & tame & (ALL if bit & wild else _HIGHER[card])) * _EACH
                if bit & kinds.last_resort and not owing:
                    missing = (SUIT_BITS[suit] & ~kinds.last_resort) * _EACH if suit else 0
                    lacks, hunch = lacks | missing, hunch | missing
                named = SUIT_BITS[event.suit] if bit & wild else 0
            suit = event.suit
            allowed = ALL if wild_on_wild or not event.wild else tame
            fits = usual = (_MATCHES[card][event.suit] | wild) & allowed
            if owing := bit in answers and table.as_played(event).answer != "none":
                fits = answers[bit] & allowed
        elif type(event) is Drew:
            # A penalty says nothing, unless the seat could have answered it.
            pays = owing and event.seat != player
            if event.seat == seat:
                if pays or not event.penalty:
                    missing = (fits & ~barred) * _EACH
                    lacks, hunch, named = lacks | missing, hunch | missing, 0
                lacks = lacks << _WIDTH * event.count & _FULL
                hunch = hunch << _WIDTH * event.count & _FULL
                barred = 0
            if pays:
                fits, owing = usual, False
        elif type(event) is Passed:
            # Where a draw ends the turn, passing says nothing of the card drawn.
            if event.seat == seat and (owing or not sight.rules.draw_ends_turn):
                missing = (fits & ~barred) * _EACH
                lacks, hunch, named = lacks | missing, hunch | missing, 0
        elif type(event) is Skipped:
            fits, owing = usual, False
        elif type(event) is LastCard and event.seat == seat:
            barred = kinds.barred_last
        elif type(event) is Levelled and event.seat == seat:
            # What went before was about another hand, with another wild rank.
            lacks = hunch = named = 0
            surprised = False
        elif type(event) is Reshuffled and not _has_copies(sight):
            stock = bits_of(_discards(events, index)[1:]) * _EACH
            lacks, hunch = lacks | stock, hunch | stock
        elif type(event) is Dealt:
            fits = usual = _MATCHES[event.top][SUIT_OF[event.top]] | wild
            if owing := table.as_starter(event.top).answer != "none":
                fits = answers[BIT[event.top]]
        elif index in moves:
            if seat == sight.seat and (given := own_hand_before(sight, index)) is not None:
                lacks = hunch = (ALL ^ bits_of(given)) * _EACH
            seat, named = moves[index], 0
    return Reading(_apart(lacks), _apart(hunch), surprised, named)


def _has_copies(sight: Sight) -> bool:
    return sight.rules.pack == COLOUR_PACK or pack_count(sight.rules, seats_dealt(sight)) > 1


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
