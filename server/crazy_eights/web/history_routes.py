"""A person's open and finished games."""

import re

from starlette.requests import Request
from starlette.responses import Response

from crazy_eights.people.history import page
from crazy_eights.web.requests import api_route, identity_of, json_response, node_of
from crazy_eights_protocol.profile import Games
from crazy_eights_protocol.refusals import Refusal

PAGE_SIZE = 20
MAX_PAGE_SIZE = 100

_CURSOR = re.compile(r"[0-9]{14}-[A-Z0-9]{6}-[0-9]{6,15}")


async def games(request: Request) -> Response:
    services, identity = node_of(request).services, await identity_of(request)
    before = request.query_params.get("before")
    limit = request.query_params.get("limit", str(PAGE_SIZE))
    if before is not None and not _CURSOR.fullmatch(before):
        raise Refusal("bad_message", "before must be the `next` of an earlier page.")
    if not (re.fullmatch("[0-9]{1,3}", limit) and 1 <= int(limit) <= MAX_PAGE_SIZE):
        raise Refusal("bad_message", f"limit must be a whole number from 1 to {MAX_PAGE_SIZE}.")
    open_games = [] if before else await services.history.open_games(identity)
    results, cursor = page(await services.store.histories.results(identity), before, int(limit))
    finished = await services.history.finished_games(identity, results)
    return json_response(Games(tuple(open_games), tuple(finished), cursor))


async def form(request: Request) -> Response:
    return json_response(await node_of(request).services.history.form(await identity_of(request)))


routes = [api_route("/me/games", games, "GET"), api_route("/me/form", form, "GET")]
