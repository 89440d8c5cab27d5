"""Medium: sheds its highest cards and keeps wild ones for last.

The daily deal and the stand-in depend on its choices, so they never change between releases.
"""

from collections.abc import Sequence
from itertools import filterfalse
from random import Random

from crazy_eights.game.cards import DECK, JOKERS, RANKS, SUITS, Cards
from crazy_eights.game.legal import legal_moves
from crazy_eights.game.powers import Powers, powers_on_turn, powers_seen
from crazy_eights.game.sides import side_of
from crazy_eights.game.state import Round
from crazy_eights_protocol.commands import Draw, Move, Pass, Play
from crazy_eights_protocol.moves import draw_or_pass, play
from crazy_eights_protocol.rules import Rules
from crazy_eights_protocol.values import Card, Suit
from crazy_eights_protocol.views import Sight

_PREFERRED = (*sorted(DECK, key=lambda card: (-RANKS.index(card[0]), card[1])), *JOKERS)
_PLACE = {card: place for place, card in enumerate(_PREFERRED)}


def medium(sight: Sight, chance: Random | None = None) -> Move:
    if not sight.legal.play:
        return draw_or_pass(sight)
    card, suit = _choice(sight.legal.play, sight.game.hand, sight.rules, powers_seen(sight))
    return play(sight, card, suit, seat_to_name(card, sight))


def medium_in(round: Round, rules: Rules) -> Move:
    """The same choice in an imagined round, where making a Sight would cost more than the move."""
    legal = legal_moves(round, rules)
    if not legal.play:
        return Draw(0) if legal.draw else Pass(0)
    card, suit = _choice(legal.play, round.hands[round.turn], rules, powers_on_turn(round, rules))
    also = next((list(group) for group in legal.groups if card in group), [card])
    also.remove(card)
    seat = None
    if card in legal.swap:
        seat = _nearest_out(round.turn, list(map(len, round.hands)), round.out, rules)
    return Play(0, card, suit, tuple(also), True, seat)


def worth_playing(fitting: Cards, hand: Cards, rules: Rules, powers: Powers) -> list[Card]:
    """Holds back wild cards, and before them the only card that `finish_on` lets it go out on."""
    cards = list(fitting)
    if rules.finish_on != "any":
        finishers = [card for card in hand if card not in powers.barred_last]
        if len(finishers) == 1:
            cards = [card for card in cards if card not in finishers] or cards
    return list(filterfalse(powers.wild.__contains__, cards)) or cards


def suit_to_name(card: Card, hand: Cards, powers: Powers) -> Suit | None:
    """For a wild card, the first of the longest suits."""
    if card not in powers.wild:
        return None
    return max(SUITS, key=[each[1] for each in hand if each not in powers.wild].count)


def seat_to_name(card: Card, sight: Sight) -> int | None:
    """For a swap, the first of the opponents that hold the fewest cards."""
    if card not in sight.legal.swap:
        return None
    return _nearest_out(sight.seat, sight.game.counts, sight.game.out, sight.rules)


def _nearest_out(seat: int, counts: Sequence[int], out: Sequence[int], rules: Rules) -> int:
    spared = (*out, *side_of(seat, len(counts), rules))
    return min([at for at in range(len(counts)) if at not in spared], key=counts.__getitem__)


def _choice(fitting: Cards, hand: Cards, rules: Rules, powers: Powers) -> tuple[Card, Suit | None]:
    card = fitting[0]
    if len(fitting) > 1:
        card = min(worth_playing(fitting, hand, rules, powers), key=_PLACE.__getitem__)
    return card, suit_to_name(card, hand, powers)
