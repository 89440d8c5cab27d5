"""A puzzle: all that its player is shown, and the goal.

The player has seat 0. They see their hand, the pile and the size of each other hand, and are told
which few cards are still out, but not where. Every other card has been played, and the stock is
not refilled, so the layouts that agree with all this can be listed.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from hashlib import sha256
from itertools import combinations
from typing import NamedTuple, cast

from msgspec.structs import replace

from crazy_eights.game.cards import Cards
from crazy_eights.game.deal import lay_out
from crazy_eights.game.state import Fact, Round
from crazy_eights.game.turn import take_turn
from crazy_eights_protocol.commands import Play
from crazy_eights_protocol.learn import Goal
from crazy_eights_protocol.rules import PRESETS, Preset, Rules
from crazy_eights_protocol.values import Card, Suit

PLAYER = 0


class Puzzle(NamedTuple):
    grade: int
    preset: Preset
    goal: Goal
    turns: int
    top: Card  # just played by the last seat
    suit: Suit
    hand: Cards
    counts: tuple[int, ...]  # of the other hands, from seat 1
    unseen: Cards  # sorted

    @classmethod
    def read(cls, line: str) -> "Puzzle":
        grade, preset, goal, turns, top, suit, hand, counts, unseen = line.split()
        return cls(
            int(grade),
            cast("Preset", preset),
            cast("Goal", goal),
            int(turns),
            top,
            cast("Suit", suit),
            tuple(hand.split(",")),
            tuple(map(int, counts.split(","))),
            tuple(unseen.split(",")),
        )

    def line(self) -> str:
        return " ".join(
            ",".join(map(str, field)) if isinstance(field, tuple) else str(field) for field in self
        )

    @property
    def id(self) -> str:
        """Players' progress is kept by this, so it follows from the position and not the grade."""
        return sha256(self.line().partition(" ")[2].encode()).hexdigest()[:6]

    @property
    def rules(self) -> Rules:
        return puzzle_rules(self.preset)

    @property
    def rival(self) -> int:
        """The seat that is nearest to going out."""
        return 1 + self.counts.index(min(self.counts))


@cache
def puzzle_rules(preset: Preset) -> Rules:
    return replace(PRESETS[preset], reshuffle=False, target=None)


def openings(puzzle: Puzzle) -> Iterator[tuple[Round, list[Fact]]]:
    """Each way to deal the unseen cards. The rules play the top card, so its power is in force."""
    last = len(puzzle.counts)
    for *hands, stock in shares(puzzle.unseen, puzzle.counts):
        hands[-1] += (puzzle.top,)
        before = lay_out((puzzle.hand, *hands), puzzle.top, stock, last, b"")
        round, facts = take_turn(before, puzzle.rules, Play(0, puzzle.top, puzzle.suit, call=True))
        round.turns = before.turns
        yield round, facts


def shares(cards: Cards, sizes: Sequence[int]) -> Iterator[tuple[Cards, ...]]:
    """Every way to take so many of the cards, then so many of the rest, with what is left last."""
    if not sizes:
        yield (cards,)
        return
    for taken in dict.fromkeys(combinations(cards, sizes[0])):
        rest = list(cards)
        for card in taken:
            rest.remove(card)
        for others in shares(tuple(rest), sizes[1:]):
            yield (taken, *others)
