"""A date's deal, how players did, and a person's own results."""

from starlette.requests import Request
from starlette.responses import Response

from crazy_eights.features.base import context_of
from crazy_eights.features.daily.dailies import Dailies
from crazy_eights.features.daily.deal import play_line
from crazy_eights.features.daily.history import history_view
from crazy_eights.features.daily.standings import daily_view
from crazy_eights.features.daily.store import DailyStore
from crazy_eights.records.write import write_record
from crazy_eights.rooms.kinds.attempt import DAILY_RULES
from crazy_eights.rooms.kinds.calendar import is_closed, number, read_day
from crazy_eights.web.previews import Preview
from crazy_eights.web.record_routes import replay_response
from crazy_eights.web.requests import api_route, config_of, identity_of, json_response
from crazy_eights_protocol.refusals import Refusal

_BOT_NAMES = ("Nova", "Juno")


async def daily(request: Request) -> Response:
    context = context_of(request)
    now_ms = context.clock.now_ms()
    day = read_day(request.path_params["date"], now_ms, "not_found")
    deal = await context[Dailies].deal(day)
    return json_response(daily_view(day, deal, await context[DailyStore].standings(day), now_ms))


async def line_replay(request: Request) -> Response:
    context = context_of(request)
    now_ms = context.clock.now_ms()
    day = read_day(request.path_params["date"], now_ms, "not_found")
    if not is_closed(day, now_ms):
        message = "A daily's par line opens when the day after it has ended."
        raise Refusal("forbidden", message, cause="daily_still_open")
    wanted, deal = request.query_params.get("line", "par"), await context[Dailies].deal(day)
    if wanted not in ("par", "fair"):
        raise Refusal("bad_message", 'line must be "par" or "fair".')
    name, line = ("Par", deal.par_line) if wanted == "par" else ("Expert", deal.fair_line)
    if line is None:
        raise Refusal("not_found", "That date's deal has no fair line.")
    record = write_record(DAILY_RULES, (name, *_BOT_NAMES), play_line(deal.seed, line))
    return await replay_response(request, record)


async def own_dailies(request: Request) -> Response:
    context = context_of(request)
    results = await context[DailyStore].history(await identity_of(request))
    retention_days = config_of(request).retention_days
    return json_response(history_view(results, context.clock.now_ms(), retention_days))


async def preview(request: Request) -> Preview:
    day = read_day(request.query_params.get("date", "today"), context_of(request).clock.now_ms())
    title = f"Crazy Eights daily number {number(day)}"
    return Preview(title, "One deal for everybody. Can you go out in par?")


async def preview_of_home(request: Request) -> Preview | None:
    """`/?daily` is a link to the daily too."""
    return await preview(request) if "daily" in request.query_params else None


routes = [
    api_route("/daily/{date}", daily, "GET"),
    api_route("/daily/{date}/replay", line_replay, "GET"),
    api_route("/me/dailies", own_dailies, "GET"),
]
