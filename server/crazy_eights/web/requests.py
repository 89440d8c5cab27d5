"""Reading requests and writing answers, the same way on every route."""

import ipaddress
from collections.abc import Awaitable, Callable, Iterable
from typing import TypeVar

import msgspec
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import Route

from crazy_eights.node.admission import check_storage
from crazy_eights.node.node import Node
from crazy_eights.node.replica import unavailable
from crazy_eights.rooms.state import Identity, Room
from crazy_eights.rooms.stored.snapshot import NewerFormat
from crazy_eights.store.redis.connection import STORE_ERRORS
from crazy_eights.store.redis.health import Fault, diagnose
from crazy_eights.web.config import Config
from crazy_eights_protocol.api import Problem, Refused
from crazy_eights_protocol.codes import read_code
from crazy_eights_protocol.offline import is_offline_code
from crazy_eights_protocol.refusals import ErrorCode, Refusal
from crazy_eights_protocol.validation import validate
from crazy_eights_protocol.values import Token

T = TypeVar("T")

_STATUS: dict[ErrorCode, int] = {
    "bad_token": 401,
    "forbidden": 403,
    "not_found": 404,
    "stale": 409,
    "too_large": 413,
    "rate_limited": 429,
    "unavailable": 503,
}
_USUAL_BODY_BYTES = 32_768  # for one that gives no length
_REFUSAL_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    503: {"Retry-After": "1"},
}


def api_route(
    path: str, answer: Callable[[Request], Awaitable[Response]], method: str, *, stores: bool = True
) -> Route:
    """A route under the limit on requests, whose refusals and store errors get a JSON body.

    When Redis is nearly full it is refused, unless it is a GET or a DELETE, or `stores` nothing.
    """
    stores = stores and method not in ("GET", "DELETE")

    async def endpoint(request: Request) -> Response:
        try:
            node_of(request).admission.count_request(address_of(request))
            if stores:
                length = request.headers.get("Content-Length")
                await check_storage(node_of(request).services, int(length or _USUAL_BODY_BYTES))
            return await answer(request)
        except Refusal as refusal:
            return refused(request, refusal)
        except NewerFormat:
            return refused(request, unavailable())
        except STORE_ERRORS as error:
            return refused(request, redis_fault(diagnose(error)))

    return Route(f"/api{path}", endpoint, methods=[method])


def json_response(body: object, status: int = 200) -> Response:
    headers = {"Cache-Control": "no-store", **_REFUSAL_HEADERS.get(status, {})}
    return Response(msgspec.json.encode(body), status, headers, "application/json")


def refused(request: Request, refusal: Refusal) -> Response:
    node_of(request).services.metrics.refusals.labels(refusal.code).inc()
    body = Refused(Problem(refusal.code, refusal.message, refusal.cause, refusal.values))
    response = json_response(body, _STATUS.get(refusal.code, 400))
    if refusal.values and "retry_after_s" in refusal.values:
        response.headers["Retry-After"] = str(refusal.values["retry_after_s"])
    return response


def redis_fault(fault: Fault) -> Refusal:
    return Refusal("unavailable", fault.value, cause=fault.cause)


def node_of(connection: HTTPConnection) -> Node:
    node: Node = connection.app.state.node
    return node


def config_of(connection: HTTPConnection) -> Config:
    config: Config = connection.app.state.config
    return config


def address_of(connection: HTTPConnection) -> str:
    """What the limits count by. One IPv6 household has a whole /64."""
    host = connection.client.host if connection.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))


def comes_from(connection: HTTPConnection, networks: Iterable[str]) -> bool:
    try:
        address = ipaddress.ip_address(connection.client.host if connection.client else "")
    except ValueError:
        return False
    address = getattr(address, "ipv4_mapped", None) or address
    return any(address in ipaddress.ip_network(network) for network in networks)


def public_url(request: Request) -> str:
    """The game's address as another device can reach it, ending in a slash."""
    config, url = config_of(request), request.base_url
    is_local = url.hostname in ("localhost", "0.0.0.0", "::1") or f"{url.hostname}"[:4] == "127."
    # Another machine that asks for "localhost" is reaching a container, whose LAN address
    # no other device can use.
    is_local &= request.client is not None and request.client.host == request.scope["server"][0]
    chosen = config.public_url or (config.lan_url if is_local else None) or str(url)
    return chosen.rstrip("/") + "/"


def token_of(request: Request) -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    try:
        return msgspec.convert(token.strip() if scheme.lower() == "bearer" else "", Token)
    except msgspec.ValidationError:
        message = "Authorization must be Bearer and a token of 22 to 128 URL-safe characters."
        raise Refusal("bad_token", message) from None


def generation_of(request: Request) -> str | None:
    return request.headers.get("Generation") or None


async def identity_of(request: Request) -> Identity:
    return await node_of(request).services.hooks.identify(token_of(request), generation_of(request))


async def bytes_of(request: Request, limit: int | None = None) -> bytes:
    """`limit` is for a route that needs more than most."""
    limit, body = limit or config_of(request).limits.body_bytes, b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise Refusal("too_large", f"The body must be at most {limit} bytes.")
    except ClientDisconnect:  # A closed tab is no error of the server's.
        raise Refusal("bad_message", "The body was cut short.") from None
    return body


async def body_of(request: Request, kind: type[T], limit: int | None = None) -> T:
    """No body at all is an empty object."""
    body = await bytes_of(request, limit)
    try:
        data = msgspec.json.decode(body or b"{}")
    except (ValueError, RecursionError):
        raise Refusal("bad_message", "The body must be a JSON object.") from None
    return validate(data, kind)


async def room_of(request: Request) -> Room:
    """The room that the path names. A wrong code counts against the address."""
    node, address = node_of(request), address_of(request)
    typed, admission = request.path_params["code"], node.admission
    code = typed if is_offline_code(typed) else read_code(typed)
    snapshot = await node.services.store.rooms.load(code) if code else None
    # Past the allowance, a table in use and a wrong code must get the same answer.
    if snapshot is not None:
        admission.check_code_allowance(address)
    else:
        if not await admission.is_expired(code):
            admission.check_code_allowance(address)
            admission.wrong_codes.spend(address)
        raise Refusal("not_found", "There is no such table, or it has expired.", cause="no_table")
    return snapshot.room
