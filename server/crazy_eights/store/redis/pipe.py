"""A bare connection to one Redis server: bytes go in, and replies come out by callback.

Commits and subscriptions use it. A call through redis-py costs more than all the rest of a move,
and its PubSub resubscribes without saying that messages were missed.
"""

import asyncio
from collections.abc import Callable
from typing import Any, cast

import hiredis
from redis.asyncio.connection import SSLConnection
from redis.exceptions import ConnectionError as LinkBroke
from redis.exceptions import ResponseError

from crazy_eights.store.redis.address import Address, Server
from crazy_eights.store.redis.connection import TIMEOUT_S

pack = cast("Callable[[tuple[str | bytes | int, ...]], bytes]", hiredis.pack_command)


class Pipe(asyncio.Protocol):
    """`heard` gets each reply, with an error as a ResponseError. `lost` is called once."""

    _transport: asyncio.Transport

    def __init__(self, heard: Callable[[Any], None], lost: Callable[[], None]) -> None:
        self.heard, self.lost = heard, lost
        self._replies = hiredis.Reader(replyError=ResponseError)

    def send(self, commands: bytes) -> None:
        if not self._transport.is_closing():
            self._transport.write(commands)

    def close(self) -> None:
        """No callback follows."""
        self.heard, self.lost = _ignore, _ignore
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast("asyncio.Transport", transport)

    def data_received(self, data: bytes) -> None:
        self._replies.feed(data)
        while (reply := self._replies.gets()) is not False:
            self.heard(reply)

    def connection_lost(self, error: Exception | None) -> None:
        self.lost()


async def open_pipe(address: Address, server: Server, *setup_commands: bytes) -> Pipe:
    """Logged in and set up. Set its callbacks before anything else is awaited."""
    replies: asyncio.Queue[Any] = asyncio.Queue()
    pipe = Pipe(replies.put_nowait, lambda: replies.put_nowait(LinkBroke("Redis hung up")))
    commands = [*_login(address.options), *setup_commands, pack(("PING",))]
    async with asyncio.timeout(TIMEOUT_S):
        await _connect(address, server, pipe)
        try:
            pipe.send(b"".join(commands))
            while commands or not replies.empty():
                if isinstance(reply := await replies.get(), Exception):
                    raise reply
                del commands[-1:]
        except BaseException:
            pipe.close()
            raise
    return pipe


async def _connect(address: Address, server: Server, pipe: Pipe) -> None:
    loop = asyncio.get_running_loop()
    if server.port is None:
        await loop.create_unix_connection(lambda: pipe, server.host)
        return
    trust = {name: value for name, value in address.options.items() if name.startswith("ssl_")}
    context = SSLConnection(**trust).ssl_context.get() if address.tls else None
    await loop.create_connection(lambda: pipe, server.host, server.port, ssl=context)


def _login(options: dict[str, Any]) -> list[bytes]:
    login = [options[name] for name in ("username", "password") if options.get(name)]
    commands = [pack(("AUTH", *login))] if options.get("password") else []
    return [*commands, pack(("SELECT", options["db"]))] if options.get("db") else commands


def _ignore(*reply: Any) -> None:
    pass
