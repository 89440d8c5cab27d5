"""The Starlette application of one node."""

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response

from crazy_eights.node.clock import Clock
from crazy_eights.node.metrics import Metrics
from crazy_eights.node.node import Node
from crazy_eights.node.services import Services
from crazy_eights.store.store import Store
from crazy_eights.web import (
    circle_routes,
    conduct_routes,
    cookie,
    crawlers,
    daily_routes,
    device_routes,
    health,
    history_routes,
    online_routes,
    profile_routes,
    push_routes,
    record_routes,
    room_routes,
    rules_routes,
    socket,
)
from crazy_eights.web.admin import routes as admin
from crazy_eights.web.config import Config
from crazy_eights.web.pages import Pages
from crazy_eights.web.requests import refused
from crazy_eights_protocol.refusals import Refusal


def build_app(config: Config, clock: Clock) -> Starlette:
    pages, metrics = Pages(), Metrics()
    store = Store(
        config.redis_url,
        config.key_prefix,
        metrics.commit_seconds.observe,
        config.wait_for_replica,
        config.retention_days,
    )
    metrics.watch_redis(store.health)
    node = Node(Services(store, metrics, config.limits, clock, pages.build))
    node.services.push.services = config.push_services
    node.services.site = config.site
    app = Starlette(
        routes=[
            *socket.routes,
            *room_routes.routes,
            *rules_routes.routes,
            *profile_routes.routes,
            *device_routes.routes,
            *cookie.routes,
            *history_routes.routes,
            *circle_routes.routes,
            *push_routes.routes,
            *daily_routes.routes,
            *record_routes.routes,
            *online_routes.routes,
            *conduct_routes.routes,
            *admin.routes,
            *crawlers.routes,
            *health.routes,
            *pages.routes(),
        ],
        exception_handlers={404: _no_such_route, 405: _no_such_route},
        lifespan=lambda app: node.running(),
    )
    app.state.node, app.state.config = node, config
    return app


async def _no_such_route(request: Request, error: Exception) -> Response:
    return refused(request, Refusal("not_found", f"Nothing answers {request.method} here."))
