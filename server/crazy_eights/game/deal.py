"""From a seed to the cards on the table."""

from crazy_eights.game.cards import SUIT_OF, Cards, fresh_deck, hand_size
from crazy_eights.game.powers import powers_of
from crazy_eights.game.shuffle import shuffled
from crazy_eights.game.state import Round
from crazy_eights_protocol.rules import Rules
from crazy_eights_protocol.values import Card


def deal(rules: Rules, seats: int, lead: int, seed: bytes) -> Round:
    """The round as dealt: its starter has not acted yet. The rules must pass `check_rules`."""
    deck = shuffled(fresh_deck(seats, rules), seed, 0)
    dealt = seats * hand_size(rules, seats)
    hands = tuple(deck[(seat - lead) % seats : dealt : seats] for seat in range(seats))
    stock, shuffles, starters = deck[dealt:], 1, powers_of(rules).starters
    while stock[0] not in starters and not starters.isdisjoint(stock):
        stock = (*stock[1:], stock[0])
        if rules.starter_eight == "shuffle":
            stock = shuffled(stock, seed, shuffles)
            shuffles += 1
    return lay_out(hands, stock[0], stock[1:], lead, seed, shuffles)


def lay_out(
    hands: tuple[Cards, ...], starter: Card, stock: Cards, lead: int, seed: bytes, shuffles: int = 1
) -> Round:
    turns = (0,) * len(hands)
    return Round(seed, shuffles, lead, hands, stock, (starter,), SUIT_OF[starter], lead, turns)
