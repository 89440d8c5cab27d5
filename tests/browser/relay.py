"""The network between a browser and a node, for tests to spoil."""

import asyncio
import contextlib

from tests.support.site import eventually

REFUSAL = b"HTTP/1.1 400 Bad Request\r\nContent-Length: 0\r\n\r\n"


class Relay:
    """Passes plain HTTP through. Only WebSockets are stalled, cut or refused."""

    def __init__(self, server):
        self._server = server
        self._sockets, self._stalled, self._deaf = set(), set(), set()
        self._refusing = False
        self._listener = server.run(asyncio.start_server(self._carry, "127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"

    def stall(self):
        """The open sockets go silent both ways, and stay open. New ones work."""
        self._stalled |= self._sockets

    def lose_answers(self):
        """The open sockets still reach the node, and bring nothing back."""
        self._deaf |= self._sockets

    def cut(self):
        """Drops the open sockets, and refuses new ones as a proxy without upgrades does."""

        async def cut():
            for browser in list(self._sockets):
                browser.transport.abort()
            await eventually(lambda: not self._sockets)

        self._refusing = True
        self._server.run(cut())

    def mend(self):
        self._refusing = False

    def close(self):
        async def close():
            self._listener.close()

        self._server.run(close())

    async def _carry(self, from_browser, browser):
        port = self._server.site.nodes[0].port
        from_node, node = await asyncio.open_connection("127.0.0.1", port)

        async def pump(source, sink):
            with contextlib.suppress(ConnectionError):
                while data := await source.read(65536):
                    if data.startswith(b"GET /ws/"):
                        if self._refusing:
                            browser.write(REFUSAL)
                            break
                        self._sockets.add(browser)
                    if browser not in self._stalled and sink not in self._deaf:
                        sink.write(data)
            browser.close()
            node.close()

        await asyncio.gather(pump(from_browser, node), pump(from_node, browser))
        self._sockets.discard(browser)
