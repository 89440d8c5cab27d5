"""The network between a browser and a node, for tests to spoil."""

import asyncio
import contextlib

from tests.support.site import eventually

REFUSAL = b"HTTP/1.1 400 Bad Request\r\nContent-Length: 0\r\n\r\n"


class Relay:
    """`stall`, `lose_answers` and `cut` touch only WebSockets, and pass plain HTTP through."""

    def __init__(self, server):
        self._server = server
        self._sockets, self._stalled, self._deaf = set(), set(), set()
        self._connections, self._refusing, self._dead, self._lost = set(), False, None, None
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

    def unplug(self):
        """Flight mode: every connection fails at once."""

        async def unplug():
            self._dead = "refusing"
            for browser in list(self._connections):
                browser.transport.abort()

        self._server.run(unplug())

    def silence(self):
        """Connections stay up, and new ones open, but none carries anything."""
        self._dead = "silent"

    def lose(self, text):
        """Drops any connection on which this is asked for."""
        self._lost = text.encode()

    def mend(self):
        if self._dead:
            self.unplug()  # What a silent connection swallowed would be waited for.
        self._refusing, self._dead, self._lost = False, None, None

    def close(self):
        async def close():
            self._listener.close()

        self._server.run(close())

    async def _carry(self, from_browser, browser):
        if self._dead == "refusing":
            browser.transport.abort()
            return
        self._connections.add(browser)
        port = self._server.site.nodes[0].port
        from_node, node = await asyncio.open_connection("127.0.0.1", port)

        async def pump(source, sink):
            with contextlib.suppress(ConnectionError):
                while data := await source.read(65536):
                    if self._dead == "silent":
                        continue
                    if self._lost and source is from_browser and self._lost in data:
                        break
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
        self._connections.discard(browser)
