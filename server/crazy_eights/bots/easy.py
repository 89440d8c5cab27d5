"""Easy: a random legal card and a random suit. It draws only when it must."""

from random import Random

from crazy_eights.game.cards import SUITS
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.moves import draw_or_pass, play, wild_cards
from crazy_eights_protocol.views import Sight


def easy(sight: Sight, chance: Random) -> Move:
    if not sight.legal.play:
        return draw_or_pass(sight)
    card = chance.choice(sight.legal.play)
    return play(sight, card, chance.choice(SUITS) if card in wild_cards(sight.legal) else None)
