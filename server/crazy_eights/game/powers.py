"""The table from card to power, compiled once from the rules. Everything else reads it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from crazy_eights.game.cards import DECK, EIGHT, JOKER, JOKERS, RANKS, SUITS, one_pack
from crazy_eights.game.state import Round
from crazy_eights_protocol.events import Played
from crazy_eights_protocol.rules import Power, PowerMap, Rules
from crazy_eights_protocol.shorthand import powers_given
from crazy_eights_protocol.values import Card, Suit
from crazy_eights_protocol.views import Sight

PLAIN = Power()

_ONLY_WILD = Power(wild=True)
_KEPT_AS = "powers_compiled"
_WILD_POINTS = 50


class Powers:
    """What each card of the pack does. In Countdown that differs by level: see `at`."""

    def __init__(self, rules: Rules, level: int | None = None) -> None:
        entries, pack = _entries(rules, level), one_pack(rules)
        # The entries by rank and by card, as seats are told them.
        self.in_force: PowerMap = {key: _with_points(key, entries[key]) for key in entries}
        self.of: dict[Card, Power] = {
            card: _with_points(card, entries.get(card) or entries.get(card[0]) or PLAIN)
            for card in pack
        }
        self.copies = Counter(pack)  # in one pack
        self.wild = frozenset(card for card in pack if self.of[card].wild)
        self.follow = _followers(self.wild)
        self.last_resort = frozenset(card for card in pack if self.of[card].last_resort)
        self.acting = frozenset(card for card in pack if self.of[card].does)
        self.covers = frozenset(card for card in pack if self.of[card].does == "cover")
        self.swaps = frozenset(card for card in pack if self.of[card].does == "swap")
        self.halts = frozenset(card for card in pack if _halts(self.of[card]))
        self.moves_hands = any(power.does in ("swap", "rotate") for power in self.of.values())
        self.barred_last = frozenset(card for card in pack if _barred(rules, card, self.of[card]))
        self.starters = frozenset(card for card in pack if _may_start(rules, card, self.of[card]))
        self._mixing_ranks = frozenset(card[0] for card in pack if self.of[card].mixes)
        levels = range(1, rules.countdown + 1) if rules.countdown and level is None else ()
        self._by_level = [Powers(rules, each) for each in levels]

    def at(self, levels: Sequence[int] | None, seat: int) -> "Powers":
        """The powers in one seat's hand. `levels` is empty except in Countdown."""
        return self._by_level[levels[seat] - 1] if levels else self

    def as_played(self, played: Played) -> Power:
        """In Countdown, a card that was wild for its player had no other power."""
        power = self.of[played.card]
        return power if power.wild == played.wild else _ONLY_WILD

    def as_starter(self, card: Card) -> Power:
        """A card that starts only for want of a better has no effect."""
        return self.of[card] if card in self.starters else PLAIN

    def worth(self, cards: Iterable[Card]) -> int:
        return sum([self.of[card].points or 0 for card in cards])

    def answers(self, card: Card, top: Card, threat: Power) -> bool:
        """Whether `card` may be played on the debt or the halt of `top`, which has that power."""
        does = self.of[card].does
        if does == "cancel":
            return threat.does == "draw"
        return does == threat.does and (threat.answer == "any" or card[0] == top[0])

    def go_together(self, card: Card, other: Card) -> bool:
        """Whether `multi_play` lets them be played in one move."""
        if card[0] != other[0] or card in self.wild or other in self.wild:
            return False
        one, two = self.of[card], self.of[other]
        return (
            card[0] in self._mixing_ranks or replace(one, points=two.points, bonus=two.bonus) == two
        )


def powers_of(rules: Rules) -> Powers:
    """Every move asks, so the answer is kept on the rules themselves."""
    try:
        powers: Powers = rules.__dict__[_KEPT_AS]
    except KeyError:
        powers = rules.__dict__[_KEPT_AS] = _compiled(rules)
    return powers


def powers_on_turn(round: Round, rules: Rules) -> Powers:
    powers: Powers = rules.__dict__.get(_KEPT_AS) or powers_of(rules)  # spares every move a call
    return powers.at(round.levels, round.turn) if round.levels else powers


def powers_seen(sight: Sight) -> Powers:
    """The powers in the hand of the seat that has this sight."""
    return powers_of(sight.rules).at(sight.game.levels, sight.seat)


def leaves_debt(power: Power) -> bool:
    return power.does == "draw" and power.answer != "none"


def wild_rank(level: int) -> str:
    return RANKS[level - 1]


# Rooms with equal rules share one table.
_compiled = lru_cache(maxsize=256)(Powers)


@lru_cache(maxsize=64)
def _followers(wild: frozenset[Card]) -> dict[Card, dict[Suit, frozenset[Card]]]:
    """By top card and active suit, the cards that match either or are wild."""
    by_rank = {
        rank: {
            suit: wild | {card for card in DECK if card[0] == rank or card[1] == suit}
            for suit in SUITS
        }
        for rank in RANKS + JOKER
    }
    return {top: by_rank[top[0]] for top in DECK + JOKERS}


def _entries(rules: Rules, level: int | None) -> PowerMap:
    entries, pack = powers_given(rules), one_pack(rules)
    if any(card[0] == JOKER and card not in entries for card in pack):
        entries.setdefault(JOKER, PLAIN)
    kept: PowerMap = {}
    for key, given in entries.items():
        wild = key[0] == JOKER or (given.wild and not rules.countdown)
        power = replace(given, wild=wild, last_resort=wild and given.last_resort)
        if any(card.startswith(key) for card in pack) and (power != PLAIN or key[0] != key):
            kept[key] = power
    if level:
        rank = wild_rank(level)
        return {key: kept[key] for key in kept if key[0] != rank} | {rank: _ONLY_WILD}
    return kept


def _halts(power: Power) -> bool:
    return power.does == "skip" and power.answer == "same"


def _with_points(key: str, power: Power) -> Power:
    if power.points is not None:
        return power
    return replace(power, points=_WILD_POINTS if power.wild else min(RANKS.index(key[0]) + 1, 10))


def _barred(rules: Rules, card: Card, power: Power) -> bool:
    if rules.no_eight_finish and card[0] == EIGHT:
        return True
    if rules.finish_on == "any":
        return False
    return power.wild or (rules.finish_on == "plain" and power.does is not None)


def _may_start(rules: Rules, card: Card, power: Power) -> bool:
    if power.wild or (rules.countdown and card[0] == wild_rank(rules.countdown)):
        return False
    return rules.starter == "acts" or power.does is None
