"""The records of a room's finished rounds."""

from starlette.requests import Request
from starlette.responses import Response

from crazy_eights.rooms.finished import record_json
from crazy_eights.rooms.seats import may_look
from crazy_eights.rooms.view import may_show_seed
from crazy_eights.web.requests import api_route, identity_of, node_of, room_of
from crazy_eights_protocol.refusals import Refusal


async def record(request: Request) -> Response:
    headers = {"Cache-Control": "no-store"}
    return Response(await _record_of(request), headers=headers, media_type="application/json")


async def _record_of(request: Request) -> bytes:
    services, table = node_of(request).services, (await room_of(request)).table
    identity = await identity_of(request) if "Authorization" in request.headers else None
    if not may_look(table, identity):
        raise Refusal("forbidden", "Only those at this table may see its rounds.")
    if not may_show_seed(table, services.clock.now_ms()):
        raise Refusal("forbidden", "A daily's record opens when the day after it has ended.")
    stored = await services.store.rooms.record(table.code, request.path_params["round"])
    if stored is None:
        raise Refusal("not_found", "That round has not ended, or is no longer kept.")
    return record_json(stored)


routes = [api_route("/rooms/{code}/rounds/{round:int}", record, "GET")]
