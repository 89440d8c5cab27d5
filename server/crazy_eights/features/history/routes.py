"""A person's open and finished games, and their solo records."""

import re

from starlette.requests import Request
from starlette.responses import Response

from crazy_eights.features.base import part_of
from crazy_eights.features.history.history import History
from crazy_eights.features.history.results import page
from crazy_eights.features.history.store import Histories
from crazy_eights.web.requests import (
    address_of,
    api_route,
    body_of,
    identity_of,
    json_response,
    node_of,
)
from crazy_eights_protocol.profile import Games, Records, RecordsAdded, RecordsOffer
from crazy_eights_protocol.refusals import Refusal

PAGE_SIZE = 20
MAX_PAGE_SIZE = 100

_MAX_RECORDS_BYTES = 262_144
_CURSOR = re.compile(r"[0-9]{14}-[A-Z0-9]{6,10}-[0-9]{6,15}")


async def games(request: Request) -> Response:
    history, identity = part_of(request, History), await identity_of(request)
    before = request.query_params.get("before")
    limit = request.query_params.get("limit", str(PAGE_SIZE))
    if before is not None and not _CURSOR.fullmatch(before):
        raise Refusal("bad_message", "before must be the `next` of an earlier page.")
    if not (re.fullmatch("[0-9]{1,3}", limit) and 1 <= int(limit) <= MAX_PAGE_SIZE):
        raise Refusal("bad_message", f"limit must be a whole number from 1 to {MAX_PAGE_SIZE}.")
    open_games = [] if before else await history.open_games(identity)
    results, cursor = page(await part_of(request, Histories).results(identity), before, int(limit))
    finished = await history.finished_games(identity, results)
    return json_response(Games(tuple(open_games), tuple(finished), cursor))


async def form(request: Request) -> Response:
    return json_response(await part_of(request, History).form(await identity_of(request)))


async def records(request: Request) -> Response:
    node, identity = node_of(request), await identity_of(request)
    node.admission.count_bulk_request(address_of(request))
    return json_response(Records(tuple(await part_of(request, Histories).records(identity))))


async def add_records(request: Request) -> Response:
    node, identity = node_of(request), await identity_of(request)
    node.admission.count_bulk_request(address_of(request))
    offer = await body_of(request, RecordsOffer, _MAX_RECORDS_BYTES)
    added = await part_of(request, Histories).add_records(identity, offer.games)
    return json_response(RecordsAdded(added))


routes = [
    api_route("/me/games", games, "GET"),
    api_route("/me/form", form, "GET"),
    api_route("/me/records", records, "GET"),
    api_route("/me/records", add_records, "POST"),
]
