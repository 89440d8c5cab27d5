"""The records and replays of a room's finished rounds."""

import re
from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import Response

from crazy_eights.node.pool import PoolFull
from crazy_eights.records.replay import write_replay
from crazy_eights.rooms.kinds.daily import may_show_seed
from crazy_eights.rooms.naming import name_here
from crazy_eights.rooms.seating.arrivals import may_read_records
from crazy_eights.rooms.state import Room
from crazy_eights.rooms.stored.finished import record_json, sitters_in, with_names
from crazy_eights.web.requests import api_route, identity_of, node_of, room_of
from crazy_eights_protocol.refusals import Refusal

_ROUND_NUMBER = re.compile("[0-9]{1,15}")
# Some 400 moves, which are made again in a few milliseconds.
_SHORT_ROUND_BYTES = 1500


async def record(request: Request) -> Response:
    return _response(await _record_of(request))


async def replay(request: Request) -> Response:
    return await replay_response(request, await _record_of(request))


async def replay_response(request: Request, record: bytes) -> Response:
    return _response(await _off_the_loop(request, write_replay, record))


async def _off_the_loop(request: Request, write: Callable[[bytes], bytes], round: bytes) -> bytes:
    try:
        return await node_of(request).services.replays.run(write, round)
    except PoolFull:
        raise Refusal("unavailable", "Many replays are being made; try again shortly.") from None


def _response(json: bytes) -> Response:
    return Response(json, headers={"Cache-Control": "no-store"}, media_type="application/json")


async def _record_of(request: Request) -> bytes:
    room = await readable_room(request)
    if not may_show_seed(room, node_of(request).services.clock.now_ms()):
        raise still_open()
    stored = await round_of(request, room)
    if len(stored) > _SHORT_ROUND_BYTES:
        return await _off_the_loop(request, record_json, stored)
    return record_json(stored)


def still_open() -> Refusal:
    message = "A daily's record opens when the day after it has ended."
    return Refusal("forbidden", message, cause="daily_still_open")


async def readable_room(request: Request) -> Room:
    """The room that the path names, if the caller may read its rounds."""
    room = await room_of(request)
    identity = await identity_of(request) if "Authorization" in request.headers else None
    if not may_read_records(room, identity):
        raise Refusal(
            "forbidden",
            "This table is private: only its players can open its rounds, or download a record.",
            cause="private_record",
        )
    return room


async def round_of(request: Request, room: Room) -> bytes:
    """The stored round that the path names. It has the seed, which may be a secret still."""
    services = node_of(request).services
    number = _ROUND_NUMBER.fullmatch(request.path_params["round"])
    stored = await services.store.rooms.record(room.code, int(number[0])) if number else None
    if stored is None:
        message = "That round has not ended, or is no longer kept."
        raise Refusal("not_found", message, cause="no_round")
    names = [
        name_here(room, who, name, await services.hooks.imposed_name(who) if who else None)
        for who, name in sitters_in(stored)
    ]
    return with_names(stored, names)


routes = [
    api_route("/rooms/{code}/rounds/{round}", record, "GET"),
    api_route("/rooms/{code}/rounds/{round}/replay", replay, "GET"),
]
