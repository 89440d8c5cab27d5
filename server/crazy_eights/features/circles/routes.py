"""Circles: friends who compare their dailies."""

import asyncio
from datetime import date

from starlette.requests import Request
from starlette.responses import Response

from crazy_eights.features.base import Context, context_of, part_of
from crazy_eights.features.circles.store import CircleStore, Joining, StoredCircle
from crazy_eights.features.circles.week import (
    CIRCLE_CODE_LENGTH,
    MAX_CIRCLES,
    MAX_MEMBERS,
    Entrant,
    week_of,
    weekly_table,
)
from crazy_eights.features.daily.store import DailyStore
from crazy_eights.features.people.ids import public_id
from crazy_eights.features.people.looks import look_of
from crazy_eights.features.people.store import People
from crazy_eights.names.text import NAMELESS, clean_name
from crazy_eights.node.opening import new_code
from crazy_eights.rooms.kinds.calendar import day_at, read_day
from crazy_eights.rooms.state import Identity
from crazy_eights.web.previews import Preview
from crazy_eights.web.requests import (
    address_of,
    api_route,
    body_of,
    identity_of,
    json_response,
    node_of,
    public_url,
)
from crazy_eights_protocol.codes import read_code
from crazy_eights_protocol.profile import Circle, CircleName, Circles, CircleSummary, CircleWeek
from crazy_eights_protocol.refusals import Refusal


async def create(request: Request) -> Response:
    node, identity = node_of(request), await identity_of(request)
    typed = (await body_of(request, CircleName)).name
    name = clean_name(typed)
    if name == NAMELESS and NAMELESS not in typed:
        raise Refusal("bad_message", "name must have something to read.", cause="circle_name")
    node.admission.count_profile_change(address_of(request))
    while True:
        code = new_code(CIRCLE_CODE_LENGTH)
        joining = await part_of(request, CircleStore).join(code, identity, name)
        if joining != "gone":
            _check(joining)
            return await _answer(request, StoredCircle(code, name, [identity]), identity, 201)


async def show(request: Request) -> Response:
    identity = await identity_of(request)
    return await _answer(request, await circle_of(request), identity)


async def join(request: Request) -> Response:
    identity, circle = await identity_of(request), await circle_of(request)
    _check(await part_of(request, CircleStore).join(circle.code, identity))
    return await show(request)


async def remove(request: Request) -> Response:
    circles, identity = part_of(request, CircleStore), await identity_of(request)
    circle, member = await circle_of(request), request.path_params["member"]
    by_id = {public_id(each, circle.code): each for each in circle.members}
    if member in ("me", public_id(identity, circle.code)):
        await circles.leave(circle.code, identity)
    elif identity != circle.owner:
        raise Refusal("forbidden", "Only a circle's owner removes others.", cause="circle_owner")
    elif member in by_id:
        await circles.remove(circle.code, by_id[member])
    else:
        raise Refusal("not_found", "That person is not in the circle.", cause="circle_member")
    return json_response({})


async def own_circles(request: Request) -> Response:
    circles = await part_of(request, CircleStore).of(await identity_of(request))
    summaries = (CircleSummary(each.code, each.name, len(each.members)) for each in circles)
    return json_response(Circles(tuple(summaries)))


async def circle_of(request: Request) -> StoredCircle:
    """The circle that the path names. A wrong code counts against the address."""
    node, address = node_of(request), address_of(request)
    node.admission.check_code_allowance(address)
    code = read_code(request.path_params["code"], CIRCLE_CODE_LENGTH)
    circle = await part_of(request, CircleStore).attended(code) if code else None
    if circle is None:
        node.admission.wrong_codes.spend(address)
        raise _no_circle()
    return circle


async def preview(request: Request) -> Preview | None:
    if not node_of(request).redis_up:
        return None
    title = f"Join {(await circle_of(request)).name} for the Crazy Eights daily"
    return Preview(title, "One deal a day, and a table for the week. No account needed.")


def _no_circle() -> Refusal:
    return Refusal("not_found", "There is no such circle.", cause="no_circle")


def _check(joining: Joining) -> None:
    match joining:
        case "gone":
            raise _no_circle()
        case "removed":
            raise Refusal("forbidden", "You were removed from this circle.", cause="circle_removed")
        case "full":
            message = f"A circle holds at most {MAX_MEMBERS} people."
            raise Refusal("forbidden", message, cause="circle_full", values={"most": MAX_MEMBERS})
        case "too_many":
            message = f"A person may be in at most {MAX_CIRCLES} circles."
            raise Refusal("forbidden", message, cause="circles", values={"most": MAX_CIRCLES})


async def _answer(
    request: Request, circle: StoredCircle, identity: Identity, status: int = 200
) -> Response:
    context, week = context_of(request), None
    if identity in circle.members:
        now_ms = context.clock.now_ms()
        day = read_day(request.query_params.get("week", "today"), now_ms)
        await context[People].write(identity)  # The circle is kept for as long as they are.
        week = await _week(context, circle, identity, week_of(day), now_ms)
    url = f"{public_url(request)}c/{circle.code}"
    return json_response(Circle(circle.code, circle.name, len(circle.members), url, week), status)


async def _week(
    context: Context, circle: StoredCircle, reader: Identity, days: list[date], now_ms: int
) -> CircleWeek:
    async def entrant(member: Identity) -> Entrant:
        look = look_of(await context[People].load(member))
        results = await context[DailyStore].results(member, days)
        return Entrant(public_id(member, circle.code), look.name, look.face, results)

    entrants = await asyncio.gather(*map(entrant, circle.members))
    deals = await asyncio.gather(*map(context[DailyStore].deal, days))
    pars = {str(day): deal.par for day, deal in zip(days, deals, strict=True) if deal}
    return CircleWeek(
        today=str(day_at(now_ms)),
        monday=str(days[0]),
        you=public_id(reader, circle.code),
        owner=public_id(circle.owner, circle.code),
        members=weekly_table(entrants, pars, now_ms),
    )


routes = [
    api_route("/circles", create, "POST"),
    api_route("/circles/{code}", show, "GET"),
    api_route("/circles/{code}/members", join, "POST"),
    api_route("/circles/{code}/members/{member}", remove, "DELETE"),
    api_route("/me/circles", own_circles, "GET"),
]
