"""What load balancers, Prometheus and `crazy-eights doctor` ask."""

from ipaddress import ip_address
from typing import Literal

from msgspec import Struct
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from crazy_eights.store.redis.health import Fault
from crazy_eights.web.requests import (
    api_route,
    comes_from,
    config_of,
    json_response,
    node_of,
    public_url,
    redis_fault,
    refused,
)
from crazy_eights_protocol.refusals import Refusal

_SIGNS_OF_A_PROXY = ("X-Forwarded-For", "X-Forwarded-Proto", "X-Real-IP", "Forwarded", "Via")


async def alive(request: Request) -> Response:
    return json_response({"status": "alive"})


async def ready(request: Request) -> Response:
    if request.app.state.server.should_exit:
        return refused(request, Refusal("unavailable", "This node is stopping."))
    node = node_of(request)
    fault = node.services.store.health.fault
    if fault or not node.redis_up:
        return refused(request, redis_fault(fault or Fault.UNREACHABLE))
    return json_response({"status": "ready"})


async def metrics(request: Request) -> Response:
    if not _may_read_metrics(request):
        raise HTTPException(404)
    text = generate_latest(request.app.state.metrics)
    return Response(text, media_type=CONTENT_TYPE_PLAIN_0_0_4)


def _may_read_metrics(request: Request) -> bool:
    """Through a proxy, anybody may seem to be near."""
    networks = config_of(request).metrics_from
    is_direct = not any(name in request.headers for name in _SIGNS_OF_A_PROXY)
    return networks == ("*",) or (is_direct and comes_from(request, networks))


class Arrival(Struct):
    """A request as it reached the node, for its sender to compare with what was sent."""

    address: str | None  # None if it may be a proxy's private one, which is no visitor's business
    port: int
    forwarded: Literal["believed", "ignored", "absent"]
    invites: str
    root_path: str
    rate_limits: bool = True


async def arrival(request: Request) -> Response:
    host, port = request.client or ("", 0)
    claimed = ",".join(request.headers.getlist("X-Forwarded-For"))
    # uvicorn gives port 0 to an address that it took from the header, unless that names a port.
    believed = bool(claimed) and (port == 0 or f":{port}" in claimed)
    return json_response(
        Arrival(
            host if believed or (host and ip_address(host).is_global) else None,
            port,
            "believed" if believed else "ignored" if claimed else "absent",
            public_url(request),
            config_of(request).root_path,
            config_of(request).limits.rate_limits,
        )
    )


routes = [
    Route("/healthz", alive),
    Route("/readyz", ready),
    Route("/metrics", metrics),
    api_route("/arrival", arrival, "GET"),
]
