"""Normal: keeps cards that go with its hand and holds wild ones back, but is sometimes careless."""

from random import Random

from crazy_eights.bots.easy import easy
from crazy_eights.bots.medium import seat_to_name, suit_to_name, worth_playing
from crazy_eights.game.powers import powers_seen
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.moves import play
from crazy_eights_protocol.values import Card
from crazy_eights_protocol.views import Sight

CARELESSNESS = 0.3


def normal(sight: Sight, chance: Random) -> Move:
    if not sight.legal.play or chance.random() < CARELESSNESS:
        return easy(sight, chance)
    hand, powers = sight.game.hand, powers_seen(sight)
    letters = "".join(hand)  # no rank is written like a suit

    def attachment(card: Card) -> int:
        return letters.count(card[0]) + letters.count(card[1])

    card = min(worth_playing(sight.legal.play, hand, sight.rules, powers), key=attachment)
    return play(sight, card, suit_to_name(card, hand, powers), seat_to_name(card, sight))
