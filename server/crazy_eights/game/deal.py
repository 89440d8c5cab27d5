"""From a seed to the cards on the table."""

from crazy_eights.game.cards import SUIT_OF, Cards, fresh_deck, hand_size
from crazy_eights.game.powers import powers_of
from crazy_eights.game.shuffle import shuffled
from crazy_eights.game.state import Round
from crazy_eights_protocol.rules import Rules
from crazy_eights_protocol.values import Card


def deal(rules: Rules, seats: int, lead: int, seed: bytes, out: tuple[int, ...] = ()) -> Round:
    """The round as dealt: its starter has not acted yet. The rules must pass `check_rules`.

    The seats that are `out` of the match get no cards, and pass the lead to the next seat up.
    """
    order = [seat for seat in (*range(lead, seats), *range(lead)) if seat not in out]
    count = len(order)
    deck, dealt = shuffled(fresh_deck(count, rules), seed, 0), count * hand_size(rules, count)
    hands: list[Cards] = [()] * seats
    for first, seat in enumerate(order):
        hands[seat] = deck[first:dealt:count]
    stock, shuffles, starters = deck[dealt:], 1, powers_of(rules).starters
    while stock[0] not in starters and not starters.isdisjoint(stock):
        stock = (*stock[1:], stock[0])
        if rules.starter_eight == "shuffle":
            stock = shuffled(stock, seed, shuffles)
            shuffles += 1
    round = lay_out(tuple(hands), stock[0], stock[1:], order[0], seed, shuffles)
    round.out = out
    return round


def lay_out(
    hands: tuple[Cards, ...], starter: Card, stock: Cards, lead: int, seed: bytes, shuffles: int = 1
) -> Round:
    turns = (0,) * len(hands)
    return Round(seed, shuffles, lead, hands, stock, (starter,), SUIT_OF[starter], lead, turns)
