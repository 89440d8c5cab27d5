"""`crazy-eights serve`, with routes that tell how long its loop has stalled."""

import asyncio
import gc
import time
from unittest.mock import patch

import uvicorn
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from crazy_eights.assembly import build_server
from crazy_eights.cli.main import main
from crazy_eights.node.hooks import Hooks
from crazy_eights.web.config import Config


def probed_server(config: Config) -> uvicorn.Server:
    server, longest_s = build_server(config), 0.0

    async def tick() -> None:
        nonlocal longest_s
        while True:
            wall_s, cpu_s = time.perf_counter(), time.process_time()
            await asyncio.sleep(0.001)
            # A thread that holds the GIL counts, and another process that holds the core does not.
            gap_s = min(time.perf_counter() - wall_s, time.process_time() - cpu_s)
            longest_s = max(longest_s, gap_s)

    async def stall(request: Request) -> Response:
        """The longest since this was last asked."""
        nonlocal longest_s
        await asyncio.sleep(0.002)
        found_s, longest_s = longest_s, 0.0
        return JSONResponse(found_s * 1000)

    async def collect(request: Request) -> Response:
        return JSONResponse(gc.collect())

    app = server.config.app
    app.state.node.services.hooks.each.append(Hooks(chores=(tick,)))
    app.routes[:0] = Route("/probe/stall", stall), Route("/probe/collect", collect)
    return server


def run() -> None:
    with patch("crazy_eights.cli.serve.build_server", probed_server):
        main()
