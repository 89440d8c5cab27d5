"""Medium: sheds points and keeps eights for last.

The daily deal and the stand-in depend on its choices, so they never change between releases.
"""

from random import Random

from crazy_eights.game.cards import DECK, EIGHT, RANKS, SUITS, Cards
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.moves import draw_or_pass, play
from crazy_eights_protocol.values import Card, Suit
from crazy_eights_protocol.views import Sight

# Among the non-eights, a higher rank is never worth fewer points.
_PREFERENCE = {card: (card[0] == EIGHT, -RANKS.index(card[0]), card[1]) for card in DECK}


def medium(sight: Sight, chance: Random | None = None) -> Move:
    if not sight.legal.play:
        return draw_or_pass(sight)
    card = preferred_card(sight.legal.play)
    return play(sight, card, longest_suit(sight.game.hand) if card[0] == EIGHT else None)


def preferred_card(playable: Cards) -> Card:
    return min(playable, key=_PREFERENCE.__getitem__)


def longest_suit(hand: Cards) -> Suit:
    suits = [card[1] for card in hand if card[0] != EIGHT]
    return max(SUITS, key=suits.count)
