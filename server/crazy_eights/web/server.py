"""uvicorn, set up for many small, long-lived sockets."""

import sys

import uvicorn
from starlette.applications import Starlette

from crazy_eights.web.config import Config
from crazy_eights.web.handoff import WorkerServer
from crazy_eights.web.root_path import RootPath
from crazy_eights.web.wire import Wire, ping_the_quiet
from crazy_eights.web.worker_metrics import WorkerMetrics

# A phone that has vanished shows as away within the sum of these.
_PING_EVERY_S = 10.0
_PING_TIMEOUT_S = 7.0
_SHUTDOWN_WAIT_S = 4
DRAIN_WITHIN_S = 7.5  # that wait, and then the node's own for departures to be stored


def server_for(app: Starlette, config: Config) -> uvicorn.Server:
    if config.root_path:
        app.add_middleware(RootPath, config.root_path)
    settings = uvicorn.Config(
        app,
        ws=Wire,
        ws_max_size=config.limits.frame_bytes,
        ws_per_message_deflate=False,  # It triples the memory of a socket.
        ws_ping_interval=_PING_EVERY_S,
        ws_ping_timeout=_PING_TIMEOUT_S,
        timeout_graceful_shutdown=_SHUTDOWN_WAIT_S,
        timeout_lame_duck=config.drain_notice_s,
        forwarded_allow_ips=list(config.trusted_proxies),
        lifespan="on",
        log_config=None,
        log_level="warning",
        access_log=False,  # Paths hold room codes, which are all it takes to join.
        server_header=False,
    )
    server = WorkerServer(settings, config.worker) if config.worker else uvicorn.Server(settings)
    app.state.server, app.state.metrics = server, app.state.node.services.metrics.registry
    if worker := config.worker:
        file = worker.folder / f"{worker.number}.prom"
        app.state.metrics = WorkerMetrics(app.state.metrics, file)

    async def once_a_second() -> None:
        await ping_the_quiet(server.server_state.connections, _PING_EVERY_S - 1)
        if worker:
            await app.state.metrics.publish()

    # uvicorn measures this wait by the wall clock, which may be set back.
    settings.callback_notify, settings.timeout_notify = once_a_second, -sys.maxsize
    return server
