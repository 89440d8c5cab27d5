"""Blocking and reporting somebody, who is named by their number at a table."""

import contextlib
from hashlib import sha256

import msgspec
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response

from crazy_eights.features.base import Context, context_of, part_of
from crazy_eights.features.moderation.blocks import BlockStore
from crazy_eights.features.moderation.decisions import Moderation
from crazy_eights.features.moderation.reports import Line, Named, Report, Reports
from crazy_eights.names.text import clean_name
from crazy_eights.node.limits import rate_limited
from crazy_eights.rooms.change import Change, Draft
from crazy_eights.rooms.seating import tickets
from crazy_eights.rooms.settle import settled
from crazy_eights.rooms.state import Identity, Room
from crazy_eights.web.requests import (
    address_of,
    api_route,
    body_of,
    identity_of,
    json_response,
    node_of,
    room_of,
)
from crazy_eights_protocol.online import Blocks, BlockWanted, OwnBan, ReportWanted
from crazy_eights_protocol.refusals import Refusal, TurnedAway


async def block(request: Request) -> Response:
    context, identity = context_of(request), await identity_of(request)
    wanted, room = await body_of(request, BlockWanted), await room_of(request)
    other = _other(room, identity, wanted.person)
    await context[BlockStore].block(identity, other.id, other.name, context.clock.now_ms())
    await _part(context, room.code, identity, other.id)
    return await _blocks(request, identity, 201)


async def blocks(request: Request) -> Response:
    return await _blocks(request, await identity_of(request))


async def unblock(request: Request) -> Response:
    store, identity = part_of(request, BlockStore), await identity_of(request)
    for other, entry in (await store.blocks(identity)).items():
        if entry.id == request.path_params["id"]:
            await store.unblock(identity, other)
    return await _blocks(request, identity)


async def report(request: Request) -> Response:
    node, identity = node_of(request), await identity_of(request)
    services, wanted, room = (
        node.services,
        await body_of(request, ReportWanted),
        await room_of(request),
    )
    other, limits = _other(room, identity, wanted.person), services.limits
    node.admission.count_report(address_of(request))
    count, day_left_s = await part_of(request, Reports).count_new(identity)
    if limits.rate_limits and count > limits.reports_per_day:
        message = f"A person may make {limits.reports_per_day} reports a day."
        raise rate_limited("too_many_reports", message, day_left_s)
    report = _report(room, identity, other, wanted)
    await part_of(request, Reports).file(replace(report, at_ms=services.clock.now_ms()))
    return json_response({}, 201)


async def own_ban(request: Request) -> Response:
    now_ms = context_of(request).clock.now_ms()
    ban = await part_of(request, Moderation).ban_of(await identity_of(request), now_ms)
    if ban is None:
        raise Refusal("not_found", "You are not banned.")
    return json_response(OwnBan(ban.why, ban.until_ms))


def _report(room: Room, by: Identity, about: Named, wanted: ReportWanted) -> Report:
    """Its id follows from its evidence, so only a report that adds nothing replaces another."""
    person = next(each for each in room.people.values() if each.number == wanted.person)
    seen = clean_name(wanted.name) if wanted.name else person.name
    lines = (line for line in room.talk if line.identity in room.people)
    report = Report(
        id="",
        at_ms=0,
        code=room.code,
        kind=room.kind,
        reason=wanted.reason,
        by=_named(room, by),
        about=about,
        talk=tuple(Line(_named(room, line.identity), line.text) for line in lines),
        former_names=person.former_names,
        reactions=person.reactions,
        claimed_name=None if seen in (person.name, *person.former_names) else seen,
    )
    return replace(report, id=sha256(msgspec.json.encode(report)).hexdigest()[:12])


async def _part(context: Context, code: str, identity: Identity, other: Identity) -> None:
    """After a block: the person is dealt no further match with the other at this table."""

    def part(room: Room) -> Change | None:
        if room.public is None or not {identity, other} <= room.public.tickets.keys():
            return None
        draft = Draft(room, context.services.moment())
        tickets.give_up(draft, identity)
        return settled(draft)

    with contextlib.suppress(TurnedAway):
        await context.node.change(code, part)


async def _blocks(request: Request, identity: Identity, status: int = 200) -> Response:
    entries = (await part_of(request, BlockStore).blocks(identity)).values()
    return json_response(Blocks(tuple(sorted(entries, key=lambda each: -each.at_ms))), status)


def _other(room: Room, identity: Identity, number: int) -> Named:
    if identity not in room.people:
        raise Refusal("forbidden", "You have not been at this table.", cause="not_at_table")
    for who, person in room.people.items():
        if person.number == number and identity not in (who, person.owner):
            return _named(room, who)
    message = "person must be the number of somebody else who has been at this table."
    raise Refusal("bad_message", message, cause="no_such_person")


def _named(room: Room, identity: Identity) -> Named:
    person = room.people[identity]
    return Named(person.owner or identity, person.name)


routes = [
    api_route("/rooms/{code}/blocks", block, "POST"),
    api_route("/rooms/{code}/reports", report, "POST"),
    api_route("/me/ban", own_ban, "GET"),
    api_route("/me/blocks", blocks, "GET"),
    api_route("/me/blocks/{id}", unblock, "DELETE"),
]
