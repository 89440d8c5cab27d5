"""uvicorn, set up for many small, long-lived sockets."""

import uvicorn

from crazy_eights.node.clock import Clock
from crazy_eights.web.app import build_app
from crazy_eights.web.config import Config
from crazy_eights.web.wire import Wire

# A phone that has vanished shows as away within the sum of these.
_PING_EVERY_S = 8.0
_PING_TIMEOUT_S = 7.0
_SHUTDOWN_WAIT_S = 4


def build_server(config: Config, clock: Clock | None = None) -> uvicorn.Server:
    return uvicorn.Server(
        uvicorn.Config(
            build_app(config, clock or Clock()),
            ws=Wire,
            ws_max_size=config.limits.frame_bytes,
            ws_per_message_deflate=False,  # It triples the memory of a socket.
            ws_ping_interval=_PING_EVERY_S,
            ws_ping_timeout=_PING_TIMEOUT_S,
            timeout_graceful_shutdown=_SHUTDOWN_WAIT_S,
            root_path=config.root_path,
            forwarded_allow_ips=list(config.trusted_proxies),
            lifespan="on",
            log_config=None,
            log_level="warning",
            access_log=False,  # Paths hold room codes, which are all it takes to join.
            server_header=False,
        )
    )
