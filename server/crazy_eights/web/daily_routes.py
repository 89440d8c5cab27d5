"""A date's deal, how players did, and a person's own results."""

from starlette.requests import Request
from starlette.responses import Response

from crazy_eights.daily.calendar import is_closed, read_day
from crazy_eights.daily.deal import DAILY_RULES, play_par
from crazy_eights.daily.history import history_view
from crazy_eights.daily.standings import daily_view
from crazy_eights.records.write import write_record
from crazy_eights.web.record_routes import replay_response
from crazy_eights.web.requests import api_route, config_of, identity_of, json_response, node_of
from crazy_eights_protocol.refusals import Refusal

_PAR_NAMES = ("Par", "Nova", "Juno")


async def daily(request: Request) -> Response:
    services = node_of(request).services
    now_ms = services.clock.now_ms()
    day = read_day(request.path_params["date"], now_ms, "not_found")
    deal = await services.dailies.deal(day)
    return json_response(daily_view(day, deal, await services.store.dailies.standings(day), now_ms))


async def par_replay(request: Request) -> Response:
    services = node_of(request).services
    now_ms = services.clock.now_ms()
    day = read_day(request.path_params["date"], now_ms, "not_found")
    if not is_closed(day, now_ms):
        message = "A daily's par line opens when the day after it has ended."
        raise Refusal("forbidden", message, cause="daily_still_open")
    facts = play_par(await services.dailies.deal(day))
    return await replay_response(request, write_record(DAILY_RULES, _PAR_NAMES, facts))


async def own_dailies(request: Request) -> Response:
    services = node_of(request).services
    results = await services.store.dailies.history(await identity_of(request))
    retention_days = config_of(request).retention_days
    return json_response(history_view(results, services.clock.now_ms(), retention_days))


routes = [
    api_route("/daily/{date}", daily, "GET"),
    api_route("/daily/{date}/replay", par_replay, "GET"),
    api_route("/me/dailies", own_dailies, "GET"),
]
