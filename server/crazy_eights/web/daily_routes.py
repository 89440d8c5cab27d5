"""A date's deal, and how players did."""

from starlette.requests import Request
from starlette.responses import Response

from crazy_eights.daily import calendar
from crazy_eights.web.requests import api_route, json_response, node_of
from crazy_eights_protocol.api import Daily, WinCount


async def daily(request: Request) -> Response:
    services = node_of(request).services
    now_ms = services.clock.now_ms()
    day = calendar.read_day(request.path_params["date"], now_ms, "not_found")
    deal = await services.dailies.deal(day)
    standings = await services.store.dailies.standings(day)
    closed = calendar.is_closed(day, now_ms)
    wins = sorted((int(turns), count) for turns, count in standings.items() if turns.isdigit())
    won = sum(count for _, count in wins)
    abandoned = standings.get("playing", 0) if closed else 0
    return json_response(
        Daily(
            date=day.isoformat(),
            number=calendar.number(day),
            par=deal.par,
            players=won + standings.get("lost", 0) + abandoned,
            won=won,
            histogram=tuple(WinCount(*row) for row in wins),
            next_deal_ms=calendar.DAY_MS - now_ms % calendar.DAY_MS,
            seed=deal.seed.hex() if closed else None,
            par_line=deal.par_line if closed else None,
        )
    )


routes = [api_route("/daily/{date}", daily, "GET")]
