"""A person's results, and their streak: the run of dates won on an attempt dealt on that date."""

import math
from collections.abc import Iterable
from datetime import date, timedelta

from msgspec.structs import replace

from crazy_eights.rooms.kinds.calendar import day_at, is_closed
from crazy_eights_protocol.api import DailyHistory, DailyResult

_DAY = timedelta(days=1)


def history_view(stored: Iterable[DailyResult], now_ms: int, retention_days: int) -> DailyHistory:
    today = day_at(now_ms)
    settled = (_settled(result, now_ms, retention_days) for result in stored)
    results = sorted(settled, key=lambda each: each.date)
    run_ending_on: dict[date, int] = {}
    for day in (date.fromisoformat(result.date) for result in results if result.solved):
        run_ending_on[day] = run_ending_on.get(day - _DAY, 0) + 1
    return DailyHistory(
        today=today.isoformat(),
        # Today may yet be won, so it breaks no streak.
        streak=run_ending_on.get(today) or run_ending_on.get(today - _DAY, 0),
        best_streak=max(run_ending_on.values(), default=0),
        best_ever=min((result.best for result in results if result.best), default=None),
        results=tuple(results),
    )


def _settled(result: DailyResult, now_ms: int, retention_days: int) -> DailyResult:
    """A first attempt that is still unfinished when its date closes was left, which is a loss."""
    day = date.fromisoformat(result.date)
    unfinished = result.unfinished or result.ranked == "playing"
    if unfinished and is_closed(day, now_ms):
        return replace(result, ranked="lost", room=None, unfinished=False)
    result = replace(result, unfinished=unfinished)
    if (day_at(now_ms) - day).days >= retention_days:
        return replace(result, room=None)
    return result


def improved(kept: DailyResult, new: DailyResult) -> DailyResult:
    """A date's entry only ever improves, so rooms may report in any order and more than once."""
    best = min(kept, new, key=lambda each: (each.best or math.inf, each.best_hinted))
    is_later = _stage(new) > _stage(kept)
    return replace(
        replace(new, hinted=kept.hinted or new.hinted) if is_later else kept,
        solved=kept.solved or new.solved,
        best=best.best,
        best_ranking=best.best_ranking,
        best_hinted=best.best_hinted,
    )


def _stage(result: DailyResult) -> int:
    if result.ranked is None:
        return 0
    return 1 if result.ranked == "playing" else 2 if result.unfinished else 3
