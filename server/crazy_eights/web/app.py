"""The Starlette application of one node."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute

from crazy_eights.game.summary import preset_summaries
from crazy_eights.node.node import Node
from crazy_eights.web import crawlers, health, record_routes, room_routes, rules_routes, socket
from crazy_eights.web.config import Config
from crazy_eights.web.cross_origin import CrossOrigin
from crazy_eights.web.pages import Pages
from crazy_eights.web.requests import refused
from crazy_eights_protocol.refusals import Refusal


def build_app(node: Node, config: Config, pages: Pages, routes: Sequence[BaseRoute]) -> Starlette:
    """`routes` are the features'."""
    app = Starlette(
        routes=[
            *socket.routes,
            *room_routes.routes,
            *rules_routes.routes,
            *record_routes.routes,
            *routes,
            *crawlers.routes,
            *health.routes,
            *pages.routes(),
        ],
        exception_handlers={404: _no_such_route, 405: _no_such_route},
        lifespan=_running,
    )
    if config.allowed_origins:
        app.add_middleware(CrossOrigin, config.allowed_origins)
    app.state.node, app.state.config = node, config
    return app


@asynccontextmanager
async def _running(app: Starlette) -> AsyncIterator[None]:
    # The first use of each takes 20 ms, which no table should wait for.
    await run_in_threadpool(preset_summaries)
    async with app.state.node.running():
        yield


async def _no_such_route(request: Request, error: Exception) -> Response:
    return refused(request, Refusal("not_found", f"Nothing answers {request.method} here."))
