"""Which date a daily belongs to, and when it opens and closes."""

import re
from datetime import date, timedelta

from crazy_eights_protocol.refusals import ErrorCode, Refusal

FIRST_DAY = date(2026, 1, 1)
DAY_MS = 86_400_000

_EPOCH = date(1970, 1, 1)


def day_at(now_ms: int) -> date:
    return _EPOCH + timedelta(days=now_ms // DAY_MS)


def number(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def is_closed(day: date, now_ms: int) -> bool:
    """Once the next date has ended nobody can be ranked on `day`, so its secrets may be shown."""
    return (day_at(now_ms) - day).days >= 2


def read_day(text: str, now_ms: int, out_of_range: ErrorCode = "bad_message") -> date:
    today = day_at(now_ms)
    if text == "today":
        return today
    accepts = f'daily must be "today" or a YYYY-MM-DD from {FIRST_DAY} to {today}.'
    try:
        day = date.fromisoformat(text if re.fullmatch(r"\d{4}-\d\d-\d\d", text) else "")
    except ValueError:
        raise Refusal("bad_message", accepts, cause="no_such_daily") from None
    if not FIRST_DAY <= day <= today:
        raise Refusal(out_of_range, accepts, cause="no_such_daily")
    return day
