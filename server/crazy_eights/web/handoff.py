"""Gathers a room's sockets in one of the workers that share a port, which halves what it costs.

A worker that accepts another's socket passes it on, with its request, over a Unix socket. It is
only an economy: if the other is dead or behind, the first serves the socket itself.
"""

import asyncio
import socket
import zlib
from array import array
from contextlib import suppress
from functools import partial
from typing import Any

import uvicorn

from crazy_eights.web.config import Worker
from crazy_eights.web.wire import Wire

_MAX_REQUEST_BYTES = 16_384


class WorkerServer(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, worker: Worker) -> None:
        config.ws = partial(_PassingWire, self)  # type: ignore[assignment]
        super().__init__(config)
        self._worker = worker
        self._inbox = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self._inbox.setblocking(False)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        path = self._worker.folder / f"{self._worker.number}.sock"
        path.unlink(missing_ok=True)  # a dead worker's
        with suppress(OSError):  # The folder's name may be too long for a socket.
            self._inbox.bind(str(path))
            asyncio.get_running_loop().add_reader(self._inbox, self._receive)

    def pass_on(self, request: bytes, transport: asyncio.BaseTransport) -> bool:
        number = zlib.crc32(request.partition(b"\r\n")[0]) % self._worker.count
        if number == self._worker.number or self.should_exit or len(request) > _MAX_REQUEST_BYTES:
            return False
        handle = array("i", [transport.get_extra_info("socket").fileno()])
        rights = [(socket.SOL_SOCKET, socket.SCM_RIGHTS, handle)]
        try:
            self._inbox.sendmsg([request], rights, 0, str(self._worker.folder / f"{number}.sock"))
        except OSError:
            return False
        return True

    def _receive(self) -> None:
        request, handles, *_ = socket.recv_fds(self._inbox, _MAX_REQUEST_BYTES, 1)
        for handle in handles:  # There is none if this process has too many files open.
            task = asyncio.create_task(self._serve_passed(socket.socket(fileno=handle), request))
            self.server_state.tasks.add(task)
            task.add_done_callback(self.server_state.tasks.discard)

    async def _serve_passed(self, connection: socket.socket, request: bytes) -> None:
        if self.should_exit:
            connection.close()
            return
        wire = Wire(self.config, self.server_state, self.lifespan.state)
        with suppress(OSError):
            await asyncio.get_running_loop().connect_accepted_socket(lambda: wire, connection)
            wire.data_received(request)


class _PassingWire(Wire):
    def __init__(self, server: WorkerServer, **options: Any) -> None:
        super().__init__(**options)
        self._pass_on = server.pass_on

    def data_received(self, data: bytes) -> None:
        """uvicorn gives the whole request first."""
        if not self.handshake_initiated and self._pass_on(data, self.transport):
            self.transport.abort()  # This closes only this process's handle.
        else:
            super().data_received(data)
