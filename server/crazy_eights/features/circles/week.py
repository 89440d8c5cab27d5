"""A circle's week. It shows turns against par, and nothing of any deal.

Most dailies won comes first, then fewest turns over par. Only ranked attempts count.
"""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from msgspec.structs import replace

from crazy_eights.rooms.kinds.calendar import is_closed
from crazy_eights_protocol.api import DailyResult
from crazy_eights_protocol.profile import CircleDay, CircleMember

CIRCLE_CODE_LENGTH = 10
MAX_MEMBERS = 100
MAX_CIRCLES = 20  # of one person


class Entrant(NamedTuple):
    id: str
    name: str | None
    face: str | None
    results: Sequence[DailyResult | None]  # from Monday


def week_of(day: date) -> list[date]:
    return [day + timedelta(weekday - day.weekday()) for weekday in range(7)]


def weekly_table(
    entrants: Sequence[Entrant], pars: Mapping[str, int], now_ms: int
) -> tuple[CircleMember, ...]:
    """Equal weeks share a place, and stay in the order given."""
    rows = sorted((_row(entrant, pars, now_ms) for entrant in entrants), key=_rank)
    ranks = [_rank(row) for row in rows]
    return tuple(replace(row, place=ranks.index(_rank(row)) + 1) for row in rows)


def _rank(row: CircleMember) -> tuple[int, int]:
    return -row.wins, row.over_par


def _row(entrant: Entrant, pars: Mapping[str, int], now_ms: int) -> CircleMember:
    days = tuple(_day(result, pars, now_ms) for result in entrant.results)
    over = [day.turns - day.par for day in days if day and day.turns and day.par]
    return CircleMember(entrant.id, entrant.name, entrant.face, 0, len(over), sum(over), days)


def _day(result: DailyResult | None, pars: Mapping[str, int], now_ms: int) -> CircleDay | None:
    if result is None or result.ranked is None:
        return None
    if result.ranked == "won":
        return CircleDay("won", result.turns, pars.get(result.date))
    if result.unfinished or result.ranked == "playing":
        abandoned = is_closed(date.fromisoformat(result.date), now_ms)
        return CircleDay("lost" if abandoned else "playing", None, None, result.hinted)
    # A hint was not always noted, but only a hinted win is both unranked and in time.
    hinted = result.hinted or (result.ranked == "unranked" and result.solved)
    return CircleDay(result.ranked, None, None, hinted)
