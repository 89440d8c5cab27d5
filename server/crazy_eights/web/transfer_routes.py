"""Moving to another device with a one-time code."""

from starlette.requests import Request
from starlette.responses import Response

from crazy_eights.node.opening import new_code
from crazy_eights.store.people import TRANSFER_LIFETIME_S
from crazy_eights.web.requests import (
    address_of,
    api_route,
    body_of,
    identity_of,
    json_response,
    node_of,
    public_url,
    token_of,
)
from crazy_eights_protocol.api import Belongings, Transfer
from crazy_eights_protocol.codes import read_code
from crazy_eights_protocol.refusals import Refusal

# Longer than a room's: this one is worth a person's identity.
TRANSFER_CODE_LENGTH = 8


async def offer(request: Request) -> Response:
    people = node_of(request).services.store.people
    identity, belongings = await identity_of(request), await body_of(request, Belongings)
    while True:
        code = new_code(TRANSFER_CODE_LENGTH)
        if await people.offer_transfer(code, identity, belongings):
            url = f"{public_url(request)}#move={code}"
            return json_response(Transfer(code, url, TRANSFER_LIFETIME_S), 201)


async def accept(request: Request) -> Response:
    node, address, token = node_of(request), address_of(request), token_of(request)
    node.admission.check_code_allowance(address)
    code = read_code(request.path_params["code"], TRANSFER_CODE_LENGTH)
    belongings = await node.services.store.people.accept_transfer(code, token) if code else None
    if belongings is None:
        node.admission.wrong_codes.spend(address)
        raise Refusal("not_found", "That code is wrong, used or expired. Ask for a new one.")
    return json_response(belongings)


routes = [api_route("/transfers", offer, "POST"), api_route("/transfers/{code}", accept, "POST")]
