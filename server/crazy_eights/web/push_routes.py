"""Asking to be told when it is one's move."""

from urllib.parse import urlsplit

from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import Response

from crazy_eights.store.subscriptions import Subscription
from crazy_eights.web.requests import (
    address_of,
    api_route,
    body_of,
    device_of,
    json_response,
    node_of,
    public_url,
)
from crazy_eights_protocol.profile import PushKey, PushSubscription


async def key(request: Request) -> Response:
    return json_response(PushKey(await node_of(request).services.push.public_key()))


async def subscribe(request: Request) -> Response:
    node, device = node_of(request), await device_of(request)
    node.admission.count_profile_change(address_of(request))
    wish = await body_of(request, PushSubscription)
    sender = f"https://{urlsplit(public_url(request)).hostname}"
    await node.services.push.subscribe(device, Subscription(**asdict(wish), sender=sender))
    return json_response({})


async def unsubscribe(request: Request) -> Response:
    await node_of(request).services.store.subscriptions.unsubscribe(await device_of(request))
    return json_response({})


routes = [
    api_route("/push", key, "GET"),
    api_route("/me/push", subscribe, "PUT"),
    api_route("/me/push", unsubscribe, "DELETE"),
]
