"""The choices that a seat made in a round, and the figure for how well it made them.

Each is judged from the seat's own sight, so the judge has no more hindsight than the player had.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import exp, sqrt
from statistics import fmean
from typing import NamedTuple

from crazy_eights.bots.hint import correction
from crazy_eights.game.state import Fact
from crazy_eights.game.view import sight
from crazy_eights.records.check import Step, play_through
from crazy_eights.records.read import read_record
from crazy_eights.records.review import REVIEWED_MOVES
from crazy_eights.rooms.stored.finished import record_json
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.rules import Rules
from crazy_eights_protocol.views import Sight

# Random play then comes to about 50.
_SCALE = 12
# A hundred usual rounds. Far fewer of Countdown take as long.
_MOVES_IN_A_JOB = 10_000


class Choice(NamedTuple):
    """`doubt` is by how much Expert's policy prefers `better` to `played`, in log odds."""

    frame: int
    sight: Sight
    played: Move
    better: Move
    doubt: float


def choices_of(steps: Sequence[Step], rules: Rules, seat: int) -> list[Choice]:
    """Leaves out moves with no real alternative, and those of a stand-in or the clock."""
    made = []
    facts: list[Fact] = []
    for frame, (before, step) in enumerate(pairwise(steps), 1):
        facts += before.facts
        is_own = before.game.round.turn == seat and not step.auto
        if is_own and step.move and frame >= len(steps) - REVIEWED_MOVES:
            seen = sight(before.game, rules, facts)
            if judged := correction(seen, step.move):
                made.append(Choice(frame, seen, step.move, *judged))
    return made


def accuracy(choices: Sequence[Choice]) -> int | None:
    """100 if Expert agrees with every choice. One blunder costs more than several slips."""
    if not choices:
        return None
    return round(100 * exp(-sqrt(fmean([choice.doubt**2 for choice in choices])) / _SCALE))


def accuracies(rounds: Iterable[tuple[bytes, int]]) -> list[int | None]:
    """For as many of these stored rounds and seats as one job may take: keep it off the loop."""
    figures: list[int | None] = []
    moves = 0
    for stored, seat in rounds:
        if moves > _MOVES_IN_A_JOB:
            break
        record = read_record(record_json(stored))
        figures.append(accuracy(choices_of(play_through(record), record.rules, seat)))
        moves += len(record.moves)
    return figures
