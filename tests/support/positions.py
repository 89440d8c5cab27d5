"""Positions written in the game's notation."""

from msgspec.structs import replace

from crazy_eights.game.cards import fresh_deck
from crazy_eights.game.deal import lay_out
from crazy_eights_protocol.rules import Rules


def cards(text):
    return tuple(text.split())


def position(*hands, top, stock=None, under="", **fields):
    """A round with seat 0 on turn. Without `stock`, the rest of the deck is the stock.

    `under` is the discards under `top`, oldest first; `fields` are fields of Round.
    """
    hands = tuple(map(cards, hands))
    if stock is None:
        rest = list(fresh_deck(len(hands), Rules()))
        for card in (*sum(hands, ()), *cards(under), top):
            rest.remove(card)
        stock = " ".join(rest)
    round = lay_out(hands, top, cards(stock), 0, bytes(32))
    return replace(round, discards=(*cards(under), top), **fields)
