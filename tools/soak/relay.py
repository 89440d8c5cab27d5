"""The network between one node and Redis, for tests to spoil."""

import asyncio
import contextlib
import re

_COMMIT = re.compile(rb"EVAL.*room:\{", re.DOTALL)


class Connection:
    def __init__(self, node, redis):
        self.node, self.redis = node, redis
        self.subscribes = False
        self.last_request = b""
        self.held = None  # what the node has sent since the connection went silent
        self.on_reply = None

    def cut(self):
        self.node.transport.abort()
        self.redis.transport.abort()

    def silence(self):
        """It stays open, and carries nothing either way."""
        if self.held is None:
            self.held = bytearray()


class Relay:
    def __init__(self, redis_socket):
        self._redis_socket = redis_socket
        self._connections = set()
        self.mend()

    async def open(self):
        self._listener = await asyncio.start_server(self._carry, "127.0.0.1", 0)
        self.url = f"redis://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"

    def close(self):
        self._listener.close()
        self.spoil(Connection.cut)

    def spoil(self, harm, only=lambda connection: True):
        """Harms the open connections, and new ones until `mend`."""
        self._rules.append((harm, only))
        for connection in filter(only, list(self._connections)):
            harm(connection)

    def spoil_subscriber(self, harm):
        self.spoil(harm, lambda connection: connection.subscribes)

    def lose_reply(self, harm):
        """Redis gets the next commit; its connection is harmed in place of the reply."""
        return self._at_next_commit(lambda connection: setattr(connection, "on_reply", harm))

    def hold_commit(self):
        """Redis does not get the next commit. The future's result can be given to `deliver`."""
        return self._at_next_commit(Connection.silence)

    async def deliver(self, connection):
        """What was held arrives after all, as it may when a network heals."""
        with contextlib.suppress(OSError):
            replies, redis = await asyncio.open_unix_connection(self._redis_socket)
            with contextlib.closing(redis):
                redis.write(connection.held)
                await replies.read(1)

    def mend(self):
        """New connections work. A silent one stays silent, for the node to find out."""
        self._rules, self._traps = [], []

    def _at_next_commit(self, trap):
        sprung = asyncio.get_running_loop().create_future()
        self._traps.append((trap, sprung))
        return sprung

    async def _carry(self, from_node, node):
        try:
            from_redis, redis = await asyncio.open_unix_connection(self._redis_socket)
        except OSError:
            node.transport.abort()
            return
        connection = Connection(node, redis)
        self._connections.add(connection)

        async def pump(source, carry):
            with contextlib.suppress(OSError):
                while data := await source.read(2**20):
                    carry(connection, data)
            connection.cut()

        await asyncio.gather(pump(from_node, self._request), pump(from_redis, self._reply))
        self._connections.remove(connection)

    def _request(self, connection, data):
        connection.last_request = data
        connection.subscribes |= b"SUBSCRIBE" in data
        for harm, only in self._rules:
            if only(connection):
                harm(connection)
        if self._traps and connection.held is None and _COMMIT.search(data):
            trap, sprung = self._traps.pop(0)
            trap(connection)
            if not sprung.done():
                sprung.set_result(connection)
        if connection.held is not None:
            connection.held += data
        elif not connection.redis.is_closing():
            connection.redis.write(data)

    def _reply(self, connection, data):
        if connection.on_reply:
            connection.on_reply(connection)
        if connection.held is None and not connection.node.is_closing():
            connection.node.write(data)
