"""A daily room's attempts at its deal, and which of them counts.

Rooms store these by the position of their fields: add a field last, with a default.
"""

from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from crazy_eights.rooms.kinds.calendar import day_at, is_closed
from crazy_eights_protocol.api import Outcome
from crazy_eights_protocol.rules import Rules
from crazy_eights_protocol.views import Ranking

DAILY_RULES = Rules(target=None)
DAILY_SEATS = 3


class Results(Struct, frozen=True, array_like=True):
    """All that a room adds to the date's standings. Counting it twice changes nothing."""

    ranked: Outcome | None = None  # None unless this room dealt the person's first attempt
    ranked_turns: int | None = None
    best_turns: int | None = None
    solved: bool = False  # won on an attempt dealt on the date
    hinted: bool = False  # the first attempt
    finished: bool = False  # an attempt in this room, won or lost
    best_ranking: Ranking | None = None  # of the attempt that took `best_turns`
    best_hinted: bool = False

    @property
    def unfinished(self) -> bool:
        """Whether the first attempt is still in play."""
        return self.ranked == "playing" or (self.hinted and not self.finished)


class Attempt(Struct, frozen=True, array_like=True):
    day: date
    seed: bytes
    par: int
    ranking: Ranking | None = None  # of the current attempt; None before the deal
    results: Results = Results()
    first: bool = False  # The person has been dealt this date in no other room.
    hinted: bool = False  # the current attempt, ranked or not


def begun(attempt: Attempt, now_ms: int) -> Attempt:
    attempt = replace(attempt, hinted=False)
    if day_at(now_ms) != attempt.day:
        return replace(attempt, ranking="archive")
    if not attempt.first or attempt.results.ranked:
        return replace(attempt, ranking="retry")
    return replace(attempt, ranking="ranked", results=replace(attempt.results, ranked="playing"))


def hinted(attempt: Attempt) -> Attempt:
    attempt = replace(attempt, hinted=True)
    if attempt.results.ranked != "playing":
        return attempt
    results = replace(attempt.results, ranked="unranked", hinted=True)
    return replace(attempt, ranking="hinted", results=results)


def ended(attempt: Attempt, winning_turns: int | None, now_ms: int) -> Attempt:
    """`winning_turns` is None for a loss, which is also what giving up is."""
    in_time, results = not is_closed(attempt.day, now_ms), attempt.results
    if results.ranked == "playing" and not in_time:
        attempt, results = replace(attempt, ranking="late"), replace(results, ranked="unranked")
    elif results.unfinished and winning_turns is None:
        results = replace(results, ranked="lost")
    elif results.ranked == "playing":
        results = replace(results, ranked="won", ranked_turns=winning_turns)
    if winning_turns is not None:
        solved = results.solved or (in_time and attempt.ranking != "archive")
        results = replace(_with_win(results, attempt, winning_turns), solved=solved)
    return replace(attempt, results=replace(results, finished=True))


def _with_win(results: Results, attempt: Attempt, turns: int) -> Results:
    """Of two wins in as many turns, one without a hint is the better."""
    best = results.best_turns
    if best is not None and (best, results.best_hinted) <= (turns, attempt.hinted):
        return results
    return replace(
        results, best_turns=turns, best_ranking=attempt.ranking, best_hinted=attempt.hinted
    )


def forfeited(attempt: Attempt) -> Attempt:
    """A first attempt is lost once its cards are dealt again, and goes on as a retry."""
    if attempt.results.ranked and not attempt.results.unfinished:
        return attempt
    results = replace(attempt.results, ranked="lost", finished=True)
    return replace(attempt, ranking=attempt.ranking and "retry", results=results)
