"""What load balancers and Prometheus ask."""

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from crazy_eights.store.health import Fault
from crazy_eights.web.requests import json_response, node_of, redis_fault, refused
from crazy_eights_protocol.refusals import Refusal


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
    text = generate_latest(request.app.state.metrics)
    return Response(text, media_type=CONTENT_TYPE_PLAIN_0_0_4)


routes = [Route("/healthz", alive), Route("/readyz", ready), Route("/metrics", metrics)]
