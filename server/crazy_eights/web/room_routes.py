"""Creating a room, and inviting people to it."""

import io

import segno
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from crazy_eights.node.opening import open_room
from crazy_eights.rooms.seating.arrivals import check_entry
from crazy_eights.rooms.state import AT_THE_TABLE
from crazy_eights.web.requests import (
    address_of,
    api_route,
    body_of,
    identity_of,
    json_response,
    node_of,
    public_url,
    room_of,
)
from crazy_eights_protocol.api import Invite, RoomCreated, RoomInfo
from crazy_eights_protocol.codes import read_code
from crazy_eights_protocol.refusals import Close, Refusal, TurnedAway
from crazy_eights_protocol.settings import SettingsPatch, title_of

_MAX_URL_LENGTH = 400
_WHY_NOT: dict[int, str] = {Close.REMOVED: "removed", Close.CLOSED: "closed"}


async def create_room(request: Request) -> Response:
    node, creator = node_of(request), await identity_of(request)
    patch = await body_of(request, SettingsPatch)
    node.admission.count_new_room(address_of(request))
    return json_response(RoomCreated(await open_room(node.services, creator, patch)), 201)


async def room_info(request: Request) -> Response:
    room = await room_of(request)
    identity = await identity_of(request) if "Authorization" in request.headers else None
    hooks = node_of(request).services.hooks
    blocked_by = await hooks.blockers(identity) if identity else frozenset()
    try:
        check_entry(room, identity, identity, blocked_by)
    except TurnedAway as no:
        cause = _WHY_NOT.get(no.code, "private")
        raise Refusal("forbidden", no.reason, cause=cause) from None
    yours = identity == room.creator or room.role_of(identity) in AT_THE_TABLE
    yours |= room.public is not None and identity in room.public.tickets
    private, title = room.settings.private, title_of(room.settings)
    return json_response(RoomInfo(room.code, room.kind, room.phase, yours, private, title))


async def invite(request: Request) -> Response:
    return json_response(Invite(_invite_url(request)))


def _qr_svg(url: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(url, error="M").save(picture, kind="svg", light="#fff", omitsize=True)
    return picture.getvalue()


async def invite_qr(request: Request) -> Response:
    return await qr_response(_invite_url(request))


async def qr_response(url: str) -> Response:
    if len(url) > _MAX_URL_LENGTH:
        raise Refusal("too_large", f"An invite must be at most {_MAX_URL_LENGTH} characters.")
    picture = await run_in_threadpool(_qr_svg, url)
    return Response(picture, media_type="image/svg+xml", headers={"Cache-Control": "no-cache"})


def _invite_url(request: Request) -> str:
    """It reads no room, so it tells nobody which codes are in use."""
    code = read_code(request.path_params["code"])
    if code is None:
        raise Refusal("not_found", "A room code is 6 letters and digits.")
    url = f"{public_url(request)}r/{code}"
    if len(url) > _MAX_URL_LENGTH:
        raise Refusal("too_large", f"An invite must be at most {_MAX_URL_LENGTH} characters.")
    return url


routes = [
    api_route("/rooms", create_room, "POST"),
    api_route("/rooms/{code}", room_info, "GET"),
    api_route("/rooms/{code}/invite", invite, "GET"),
    api_route("/rooms/{code}/qr.svg", invite_qr, "GET"),
]
