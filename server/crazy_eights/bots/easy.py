"""Easy: a random legal card, suit and seat. It draws only when it must."""

from random import Random

from crazy_eights.game.cards import SUITS
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.moves import draw_or_pass, others_in, play
from crazy_eights_protocol.views import Sight


def easy(sight: Sight, chance: Random) -> Move:
    if not sight.legal.play:
        return draw_or_pass(sight)
    card = chance.choice(sight.legal.play)
    suit = chance.choice(SUITS) if card in sight.legal.wild else None
    seat = chance.choice(others_in(sight)) if card in sight.legal.swap else None
    return play(sight, card, suit, seat)
