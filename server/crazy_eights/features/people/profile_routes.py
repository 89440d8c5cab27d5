"""A person's own profile, and taking or deleting all that is held about them."""

import asyncio

from starlette.requests import Request
from starlette.responses import Response

from crazy_eights.features.base import context_of, part_of
from crazy_eights.features.people.cookie import clear_cookie, set_cookie
from crazy_eights.features.people.departures import Departures
from crazy_eights.features.people.devices import Device, Devices
from crazy_eights.features.people.ids import public_id
from crazy_eights.features.people.personal_data import export_person, indented
from crazy_eights.features.people.profiles import MAX_PROFILE_BYTES, Profiles
from crazy_eights.features.people.requests import device_of
from crazy_eights.features.people.store import People
from crazy_eights.web.requests import (
    address_of,
    api_route,
    body_of,
    identity_of,
    json_response,
    node_of,
    token_of,
)
from crazy_eights_protocol.profile import Profile, ProfilePatch


async def profile_of(request: Request, device: Device) -> Profile:
    people, person = part_of(request, People), device.person
    preferences, records, games = await asyncio.gather(
        part_of(request, Profiles).preferences(person.id),
        people.read(person.id, "LLEN", "records"),
        people.read(person.id, "LLEN", "games"),
    )
    return Profile(
        id=public_id(person.id, person.id),
        name=person.look.name,
        face=person.look.face,
        preferences=preferences,
        records=records,
        games=games,
        devices=len({*person.devices, device.id}),
        has_phrase=person.phrase_hash is not None,
        signed_out=device.signed_out,
        version=person.profile_version,
    )


async def profile(request: Request) -> Response:
    """It answers for any generation, as this is how a device learns that its own has ended."""
    devices = part_of(request, Devices)
    device = await devices.visit(await devices.of(token_of(request)))
    response = json_response(await profile_of(request, device))
    await set_cookie(request, response)
    return response


async def change_profile(request: Request) -> Response:
    node, device = node_of(request), await device_of(request)
    node.admission.count_profile_change(address_of(request))
    patch = await body_of(request, ProfilePatch, MAX_PROFILE_BYTES)
    device = await part_of(request, Profiles).change(device, patch)
    return json_response(await profile_of(request, device))


async def export(request: Request) -> Response:
    node, identity = node_of(request), await identity_of(request)
    node.admission.count_bulk_request(address_of(request))
    text = await indented(await export_person(context_of(request), identity))
    headers = {
        "Cache-Control": "no-store",
        "Content-Disposition": 'attachment; filename="crazy-eights-data.json"',
    }
    return Response(text, headers=headers, media_type="application/json")


async def delete(request: Request) -> Response:
    node, device = node_of(request), await device_of(request)
    node.admission.count_bulk_request(address_of(request))
    await part_of(request, Departures).delete(device.identity, by=device.id)
    response = json_response({})
    clear_cookie(request, response)
    return response


routes = [
    api_route("/me", profile, "GET"),
    api_route("/me", change_profile, "PATCH"),
    api_route("/me", delete, "DELETE"),
    api_route("/me/export", export, "GET"),
]
