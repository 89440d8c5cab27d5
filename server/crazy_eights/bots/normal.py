"""Normal: keeps cards that go with its hand and holds wild ones back, but is sometimes careless."""

from random import Random

from crazy_eights.bots.easy import easy
from crazy_eights.bots.medium import longest_suit
from crazy_eights.game.powers import powers_seen
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.moves import play
from crazy_eights_protocol.values import Card
from crazy_eights_protocol.views import Sight

CARELESSNESS = 0.3


def normal(sight: Sight, chance: Random) -> Move:
    if not sight.legal.play or chance.random() < CARELESSNESS:
        return easy(sight, chance)
    hand, wild = sight.game.hand, powers_seen(sight).wild
    letters = "".join(hand)  # no rank is written like a suit

    def attachment(card: Card) -> tuple[bool, int]:
        return card in wild, letters.count(card[0]) + letters.count(card[1])

    card = min(sight.legal.play, key=attachment)
    return play(sight, card, longest_suit(hand, wild) if card in wild else None)
