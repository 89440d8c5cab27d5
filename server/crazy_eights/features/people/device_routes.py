"""Making another device the same person, by a one-time code or a recovery phrase."""

import contextlib
import secrets

from starlette.requests import Request
from starlette.responses import Response

from crazy_eights.features.base import Context, context_of, part_of
from crazy_eights.features.people.devices import TRANSFER_LIFETIME_S, Device, People
from crazy_eights.features.people.phrase import hash_phrase, new_phrase
from crazy_eights.features.people.profile_routes import profile_of
from crazy_eights.features.people.requests import device_of
from crazy_eights.features.people.tables import Tables
from crazy_eights.node.opening import new_code
from crazy_eights.rooms.seating.arrivals import switch_person
from crazy_eights.store.redis.connection import STORE_ERRORS
from crazy_eights.web.requests import (
    address_of,
    api_route,
    body_of,
    json_response,
    node_of,
    public_url,
    token_of,
)
from crazy_eights_protocol.api import Belongings, Transfer
from crazy_eights_protocol.codes import read_code
from crazy_eights_protocol.profile import PhraseWish, Recovery
from crazy_eights_protocol.refusals import Refusal, TurnedAway

# Longer than a room's: this one is worth a person's identity.
TRANSFER_CODE_LENGTH = 8


async def offer(request: Request) -> Response:
    people = part_of(request, People)
    device, belongings = await device_of(request), await body_of(request, Belongings)
    await people.list_device(device)
    while True:
        code = new_code(TRANSFER_CODE_LENGTH)
        if await people.offer_transfer(code, device.identity, belongings):
            url = f"{public_url(request)}#move={code}"
            return json_response(Transfer(code, url, TRANSFER_LIFETIME_S), 201)


async def accept(request: Request) -> Response:
    node, address, token = node_of(request), address_of(request), token_of(request)
    node.admission.check_code_allowance(address)
    code = read_code(request.path_params["code"], TRANSFER_CODE_LENGTH)
    before = await device_of(request)
    belongings = await part_of(request, People).accept_transfer(code, token) if code else None
    if belongings is None:
        node.admission.wrong_codes.spend(address)
        message = "That code is wrong, used or expired. Ask for a new one."
        raise Refusal("not_found", message, cause="wrong_transfer_code")
    await _leave_former_seats(context_of(request), before, await device_of(request))
    return json_response(belongings)


async def make_phrase(request: Request) -> Response:
    node, device = node_of(request), await device_of(request)
    node.admission.count_profile_change(address_of(request))
    phrase = new_phrase((await body_of(request, PhraseWish)).language, secrets.choice)
    await part_of(request, People).set_phrase(device, hash_phrase(phrase))
    return json_response(Recovery(phrase))


async def recover(request: Request) -> Response:
    node, address, token = node_of(request), address_of(request), token_of(request)
    phrase = (await body_of(request, Recovery)).phrase
    message = "Too many wrong phrases came from this address; wait a minute."
    node.admission.wrong_phrases.check(address, "too_many_wrong_phrases", message)
    before = await device_of(request)
    if not await part_of(request, People).recover(hash_phrase(phrase), token):
        node.admission.wrong_phrases.spend(address)
        message = "Those words are wrong, or a newer phrase has replaced them."
        raise Refusal("not_found", message, cause="wrong_phrase")
    after = await device_of(request)
    await _leave_former_seats(context_of(request), before, after)
    return json_response(await profile_of(request, after))


async def _leave_former_seats(context: Context, before: Device, after: Device) -> None:
    """If this fails, each room does the same at the device's next hello."""
    services, former, heir = context.services, before.identity, after.identity
    with contextlib.suppress(*STORE_ERRORS):
        if former == heir or (await context[People].access(former)).devices:
            return
        for code in await context[Tables].open(former):
            with contextlib.suppress(Refusal, TurnedAway):
                await context.node.change(
                    code, lambda room: switch_person(room, former, heir, services.moment())
                )


async def sign_out_others(request: Request) -> Response:
    node, device = node_of(request), await device_of(request)
    node.admission.count_profile_change(address_of(request))
    await part_of(request, People).sign_out_others(device)
    return json_response(await profile_of(request, device))


routes = [
    api_route("/transfers", offer, "POST"),
    api_route("/transfers/{code}", accept, "POST"),
    api_route("/me/recovery", make_phrase, "POST"),
    api_route("/recoveries", recover, "POST"),
    api_route("/me/devices", sign_out_others, "DELETE"),
]
