"""All that anyone may be told of a date: how players did, and its secrets once it is closed."""

from collections.abc import Mapping
from datetime import date

from crazy_eights.features.daily.deal import DailyDeal
from crazy_eights.rooms.kinds import calendar
from crazy_eights_protocol.api import Daily, WinCount


def daily_view(day: date, deal: DailyDeal, outcomes: Mapping[str, int], now_ms: int) -> Daily:
    """`outcomes` counts first attempts: "playing", "lost", "unranked", or the turns of a win."""
    closed = calendar.is_closed(day, now_ms)
    wins = sorted((int(turns), count) for turns, count in outcomes.items() if turns.isdigit())
    won = sum(count for _, count in wins)
    abandoned = outcomes.get("playing", 0) if closed else 0
    return Daily(
        date=day.isoformat(),
        number=calendar.number(day),
        par=deal.par,
        players=won + outcomes.get("lost", 0) + outcomes.get("unranked", 0) + abandoned,
        won=won,
        histogram=tuple(WinCount(*row) for row in wins),
        next_deal_ms=calendar.DAY_MS - now_ms % calendar.DAY_MS,
        seed=deal.seed.hex() if closed else None,
        par_line=deal.par_line if closed else None,
        fair_line=deal.fair_line if closed else None,
    )
