"""A circle's season, and opening a table or a cup for its members."""

from starlette.requests import Request
from starlette.responses import Response

from crazy_eights.features.base import context_of, part_of
from crazy_eights.features.circles.routes import circle_of
from crazy_eights.features.cups import routes as cup_routes
from crazy_eights.features.seasons.invitations import invitations
from crazy_eights.features.seasons.seasons import Seasons
from crazy_eights.features.seasons.store import Opened, SeasonStore
from crazy_eights.node.opening import open_room
from crazy_eights.rooms.opening import first_settings, kind_asked_for
from crazy_eights.rooms.state import Identity
from crazy_eights.web.requests import address_of, api_route, body_of, identity_of, json_response
from crazy_eights_protocol.api import RoomCreated
from crazy_eights_protocol.cups import Invitations
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.settings import SettingsPatch


async def season(request: Request) -> Response:
    identity, circle = await _member(request)
    return json_response(await part_of(request, Seasons).view(circle, identity))


async def open_table(request: Request) -> Response:
    context, (identity, circle) = context_of(request), await _member(request)
    patch = await body_of(request, SettingsPatch)
    if kind_asked_for(first_settings(patch, context.clock.now_ms())) != "friends":
        raise Refusal("bad_message", "A circle's table cannot be private, a daily or a lesson.")
    context.node.admission.count_new_room(address_of(request))
    code = await open_room(context.services, identity, patch)
    await context[SeasonStore].invite(circle, Opened("table", code, context.clock.now_ms()))
    return json_response(RoomCreated(code), 201)


async def open_cup(request: Request) -> Response:
    _, circle = await _member(request)
    copy = await cup_routes.open_cup(request)
    await part_of(request, SeasonStore).invite(circle, Opened("cup", copy.cup.code, copy.cup.at_ms))
    return await cup_routes.answer(request, copy, 201)


async def own_invitations(request: Request) -> Response:
    found = await invitations(context_of(request), await identity_of(request))
    return json_response(Invitations(tuple(found)))


async def _member(request: Request) -> tuple[Identity, str]:
    identity, circle = await identity_of(request), await circle_of(request)
    if identity not in circle.members:
        raise Refusal("forbidden", "Only a circle's members can do that.", cause="circle_outsider")
    return identity, circle.code


routes = [
    api_route("/circles/{code}/season", season, "GET"),
    api_route("/circles/{code}/tables", open_table, "POST"),
    api_route("/circles/{code}/cups", open_cup, "POST"),
    api_route("/me/invitations", own_invitations, "GET"),
]
