"""A person's own profile, and taking or deleting all that is held about them."""

import msgspec
from msgspec import UNSET
from starlette.requests import Request
from starlette.responses import Response

from crazy_eights.features.base import context_of, part_of
from crazy_eights.features.people.cookie import clear_cookie, set_cookie
from crazy_eights.features.people.devices import Device, People
from crazy_eights.features.people.ids import public_id
from crazy_eights.features.people.personal_data import erase_person, export_person
from crazy_eights.features.people.profiles import MAX_PROFILE_BYTES, MAX_TOPICS, Profiles
from crazy_eights.features.people.requests import device_of
from crazy_eights.names.text import clean_name
from crazy_eights.web.requests import (
    address_of,
    api_route,
    body_of,
    identity_of,
    json_response,
    node_of,
)
from crazy_eights_protocol.profile import Profile, ProfilePatch
from crazy_eights_protocol.refusals import Refusal

_MAX_NESTING = 12


async def profile_of(request: Request, device: Device) -> Profile:
    people, identity = part_of(request, People), device.identity
    (name, face), preferences, _ = await part_of(request, Profiles).load(identity)
    access = await people.access(identity)
    return Profile(
        id=public_id(identity, identity),
        name=name,
        face=face,
        preferences=preferences,
        records=await people.count(identity, "records"),
        games=await people.count(identity, "games"),
        devices=len({*access.devices, device.id}),
        has_phrase=access.phrase_hash is not None,
        signed_out=device.signed_out,
    )


async def profile(request: Request) -> Response:
    device = await device_of(request)
    await part_of(request, People).visit(device)
    response = json_response(await profile_of(request, device))
    await set_cookie(request, response)
    return response


async def change_profile(request: Request) -> Response:
    node, device = node_of(request), await device_of(request)
    node.admission.count_profile_change(address_of(request))
    patch = await body_of(request, ProfilePatch, MAX_PROFILE_BYTES)
    look: dict[str, str | None] = {}
    if patch.name is not UNSET:
        look["name"] = clean_name(patch.name) if patch.name and patch.name.strip() else None
    if patch.face is not UNSET:
        look["face"] = patch.face
    if _is_too_deep(patch.preferences, _MAX_NESTING):
        raise Refusal("bad_message", f"preferences may be nested {_MAX_NESTING} deep.")
    if not await part_of(request, Profiles).change(device.identity, look, patch.preferences):
        message = f"A profile holds at most {MAX_TOPICS} topics and {MAX_PROFILE_BYTES} bytes."
        raise Refusal("too_large", message, cause="profile_full")
    return json_response(await profile_of(request, device))


def _is_too_deep(value: object, levels: int) -> bool:
    """What the request's decoder only just managed would fail inside a larger answer."""
    if isinstance(value, dict):
        value = list(value.values())
    if not isinstance(value, list):
        return False
    return levels == 0 or any(_is_too_deep(each, levels - 1) for each in value)


async def export(request: Request) -> Response:
    node, identity = node_of(request), await identity_of(request)
    node.admission.count_bulk_request(address_of(request))
    text = msgspec.json.format(
        msgspec.json.encode(await export_person(context_of(request), identity))
    )
    headers = {
        "Cache-Control": "no-store",
        "Content-Disposition": 'attachment; filename="crazy-eights-data.json"',
    }
    return Response(text, headers=headers, media_type="application/json")


async def delete(request: Request) -> Response:
    node, identity = node_of(request), await identity_of(request)
    node.admission.count_bulk_request(address_of(request))
    await erase_person(context_of(request), identity)
    response = json_response({})
    clear_cookie(request, response)
    return response


routes = [
    api_route("/me", profile, "GET"),
    api_route("/me", change_profile, "PATCH"),
    api_route("/me", delete, "DELETE"),
    api_route("/me/export", export, "GET"),
]
