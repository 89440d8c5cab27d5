"""Asking to be told when it is one's move."""

from urllib.parse import urlsplit

from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import Response

from crazy_eights.features.base import part_of
from crazy_eights.features.people.record import Subscription
from crazy_eights.features.people.requests import device_of
from crazy_eights.features.push.sending import Push
from crazy_eights.features.push.subscriptions import Subscriptions
from crazy_eights.web.requests import (
    address_of,
    api_route,
    body_of,
    json_response,
    node_of,
    public_url,
)
from crazy_eights_protocol.profile import PushKey, PushSubscription


async def key(request: Request) -> Response:
    return json_response(PushKey(await part_of(request, Push).public_key()))


async def subscribe(request: Request) -> Response:
    node, device = node_of(request), await device_of(request)
    node.admission.count_profile_change(address_of(request))
    wish = await body_of(request, PushSubscription)
    sender = f"https://{urlsplit(public_url(request)).hostname}"
    await part_of(request, Push).subscribe(device, Subscription(**asdict(wish), sender=sender))
    return json_response({})


async def unsubscribe(request: Request) -> Response:
    await part_of(request, Subscriptions).unsubscribe(await device_of(request))
    return json_response({})


routes = [
    api_route("/push", key, "GET"),
    api_route("/me/push", subscribe, "PUT"),
    api_route("/me/push", unsubscribe, "DELETE"),
]
