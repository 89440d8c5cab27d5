"""The one use that Expert makes of drawing by choice: it opens by taking the whole stock.

It then knows the other hand, and has a card for every gap in it. The other seat can only draw the
discards back, while Expert sheds a card a turn.
"""

from crazy_eights_protocol.views import Sight


def takes_the_stock(sight: Sight) -> bool:
    game, rules = sight.game, sight.rules
    return (
        rules.voluntary_draw
        # Only on the first turn: two seats that keep drawing the discards back never finish.
        and game.turns[sight.seat] == 0
        and game.stock > 0
        # A hand of one rank may be out in one play.
        and len({card[0] for card in game.hand}) > 1
        and rules.draw_limit is None
        # With a third seat, or no discards to draw, another hand is out or cheapest first.
        and len(game.counts) == 2
        and rules.reshuffle
        # Penalties hand its discards back, and make a round ten times as long.
        and not rules.action_cards
    )
