"""Medium: sheds its highest cards and keeps wild ones for last.

The daily deal and the stand-in depend on its choices, so they never change between releases.
"""

from random import Random

from crazy_eights.game.cards import DECK, JOKERS, RANKS, SUITS, Cards
from crazy_eights.game.powers import powers_seen
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.moves import draw_or_pass, play
from crazy_eights_protocol.values import Card, Suit
from crazy_eights_protocol.views import Sight

_PREFERRED = (*sorted(DECK, key=lambda card: (-RANKS.index(card[0]), card[1])), *JOKERS)
_PLACE = {card: place for place, card in enumerate(_PREFERRED)}


def medium(sight: Sight, chance: Random | None = None) -> Move:
    fitting = sight.legal.play
    if not fitting:
        return draw_or_pass(sight)
    wild = powers_seen(sight).wild
    card = min([card for card in fitting if card not in wild] or fitting, key=_PLACE.__getitem__)
    return play(sight, card, longest_suit(sight.game.hand, wild) if card in wild else None)


def longest_suit(hand: Cards, wild: frozenset[Card]) -> Suit:
    suits = [card[1] for card in hand if card not in wild]
    return max(SUITS, key=suits.count)
