"""The routes for switching device, for the recovery phrase, and for signing out."""

import secrets
from functools import partial

from starlette.requests import Request
from starlette.responses import Response

from crazy_eights.features.base import part_of
from crazy_eights.features.people.access import OFFER_LIFETIME_S, NoProof, only_device
from crazy_eights.features.people.devices import Devices
from crazy_eights.features.people.phrase import hash_phrase, new_phrase
from crazy_eights.features.people.profile_routes import profile_of
from crazy_eights.features.people.requests import device_of
from crazy_eights.features.people.sockets import SocketWatch
from crazy_eights.features.people.switching import TRANSFER_CODE_LENGTH, Switching
from crazy_eights.web.requests import (
    address_of,
    api_route,
    body_of,
    json_response,
    node_of,
    public_url,
)
from crazy_eights_protocol.api import Belongings, Transfer
from crazy_eights_protocol.codes import read_code
from crazy_eights_protocol.profile import PhraseWish, Recovery
from crazy_eights_protocol.refusals import Refusal


async def offer(request: Request) -> Response:
    device, belongings = await device_of(request), await body_of(request, Belongings)
    code = await part_of(request, Switching).offer(device, belongings)
    url = f"{public_url(request)}#move={code}"
    return json_response(Transfer(code, url, OFFER_LIFETIME_S), 201)


async def accept(request: Request) -> Response:
    node, address, device = node_of(request), address_of(request), await device_of(request)
    node.admission.check_code_allowance(address)
    code = read_code(request.path_params["code"], TRANSFER_CODE_LENGTH)
    try:
        return json_response(await part_of(request, Switching).accept(device, code or ""))
    except NoProof:
        node.admission.wrong_codes.spend(address)
        message = "That code is wrong, used or expired. Ask for a new one."
        raise Refusal("not_found", message, cause="wrong_transfer_code") from None


async def make_phrase(request: Request) -> Response:
    node, device = node_of(request), await device_of(request)
    node.admission.count_profile_change(address_of(request))
    # Read after the token, when it fails if the asker has hung up and would never see the words.
    phrase = new_phrase((await body_of(request, PhraseWish)).language, secrets.choice)
    await part_of(request, Switching).set_phrase(device, hash_phrase(phrase))
    return json_response(Recovery(phrase))


async def recover(request: Request) -> Response:
    node, address, device = node_of(request), address_of(request), await device_of(request)
    phrase = (await body_of(request, Recovery)).phrase
    message = "Too many wrong phrases came from this address; wait a minute."
    node.admission.wrong_phrases.check(address, "too_many_wrong_phrases", message)
    try:
        await part_of(request, Switching).recover(device, hash_phrase(phrase))
    except NoProof:
        node.admission.wrong_phrases.spend(address)
        message = "Those words are wrong, or they no longer work."
        raise Refusal("not_found", message, cause="wrong_phrase") from None
    return json_response(await profile_of(request, await part_of(request, Devices).find(device.id)))


async def sign_out_others(request: Request) -> Response:
    node, device = node_of(request), await device_of(request)
    node.admission.count_profile_change(address_of(request))
    device = await part_of(request, Devices).change(device, partial(only_device, device=device.id))
    await part_of(request, SocketWatch).check()  # The other nodes do within a second.
    return json_response(await profile_of(request, device))


routes = [
    api_route("/transfers", offer, "POST"),
    api_route("/transfers/{code}", accept, "POST"),
    api_route("/me/recovery", make_phrase, "POST"),
    api_route("/recoveries", recover, "POST"),
    api_route("/me/devices", sign_out_others, "DELETE"),
]
