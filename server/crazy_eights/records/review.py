"""The few moves of a round that Expert would most have liked to make otherwise."""

from collections import defaultdict
from collections.abc import Sequence
from heapq import nlargest
from itertools import pairwise

from crazy_eights.bots.hint import CLEARLY_WORSE, contrast, correction
from crazy_eights.game.state import Fact
from crazy_eights.game.view import sight
from crazy_eights.records.check import Step
from crazy_eights_protocol.replay import Mark
from crazy_eights_protocol.rules import Rules

MARKS_PER_SEAT = 3
# Bounds the work for a round that went on and on.
REVIEWED_MOVES = 300


def review(steps: Sequence[Step], rules: Rules) -> list[Mark]:
    """Expert is given the seat's own sight, so it has no more hindsight than the player had."""
    doubts: dict[int, list[tuple[float, Mark]]] = defaultdict(list)
    facts: list[Fact] = []
    for frame, (before, step) in enumerate(pairwise(steps), 1):
        facts += before.facts
        if step.move is None or step.auto or frame < len(steps) - REVIEWED_MOVES:
            continue
        seen = sight(before.game, rules, facts)
        better, strength = correction(seen, step.move) or (step.move, 0)
        if strength >= CLEARLY_WORSE:
            mark = Mark(frame, seen.seat, better, *contrast(seen, better, step.move))
            doubts[seen.seat].append((strength, mark))
    marks = [
        mark
        for of_seat in doubts.values()
        for _, mark in nlargest(MARKS_PER_SEAT, of_seat, key=lambda doubt: doubt[0])
    ]
    return sorted(marks, key=lambda mark: mark.frame)
