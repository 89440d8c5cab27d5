"""A daily room's attempts at its deal, and which of them counts.

Rooms store these by the position of their fields: add a field last, with a default.
"""

from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from crazy_eights.daily.calendar import day_at, is_closed
from crazy_eights_protocol.api import Outcome
from crazy_eights_protocol.views import Ranking


class Results(Struct, frozen=True, array_like=True):
    """All that a room owes to the date's standings. Counting it twice changes nothing."""

    ranked: Outcome | None = None  # None unless this room dealt the person's first attempt
    ranked_turns: int | None = None
    best_turns: int | None = None
    solved: bool = False  # won on an attempt dealt on the date


class Attempt(Struct, frozen=True, array_like=True):
    day: date
    seed: bytes
    par: int
    ranking: Ranking | None = None  # of the current attempt; None before the deal
    results: Results = Results()


def begun(attempt: Attempt, first: bool, now_ms: int) -> Attempt:
    """`first`: the person has been dealt this date in no other room."""
    if day_at(now_ms) != attempt.day:
        return replace(attempt, ranking="archive")
    if not first or attempt.results.ranked:
        return replace(attempt, ranking="retry")
    return replace(attempt, ranking="ranked", results=replace(attempt.results, ranked="playing"))


def hinted(attempt: Attempt) -> Attempt:
    return _unranked(attempt, "hinted")


def ended(attempt: Attempt, winning_turns: int | None, now_ms: int) -> Attempt:
    """`winning_turns` is None for a loss, which is also what leaving is."""
    in_time = not is_closed(attempt.day, now_ms)
    if not in_time:
        attempt = _unranked(attempt, "late")
    results = attempt.results
    if results.ranked == "playing":
        outcome = "lost" if winning_turns is None else "won"
        results = replace(results, ranked=outcome, ranked_turns=winning_turns)
    if winning_turns is not None:
        results = replace(
            results,
            best_turns=min(winning_turns, results.best_turns or winning_turns),
            solved=results.solved or (in_time and attempt.ranking != "archive"),
        )
    return replace(attempt, results=results)


def _unranked(attempt: Attempt, why: Ranking) -> Attempt:
    if attempt.results.ranked != "playing":
        return attempt
    return replace(attempt, ranking=why, results=replace(attempt.results, ranked="unranked"))
