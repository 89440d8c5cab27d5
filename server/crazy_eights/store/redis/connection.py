"""redis-py's client for each way of running Redis, and which primary holds a key.

No client here retries by itself: only its caller knows what is safe to repeat.
"""

import asyncio
import contextlib
from typing import Any, cast

from redis.asyncio import Redis
from redis.asyncio.cluster import ClusterNode, RedisCluster
from redis.asyncio.retry import Retry
from redis.asyncio.sentinel import Sentinel, SentinelConnectionPool
from redis.backoff import NoBackoff
from redis.exceptions import NoPermissionError, RedisClusterException, RedisError

from crazy_eights.store.redis.address import Address, Server, read_address

# After one of these, nobody knows whether a write happened.
STORE_ERRORS = (RedisError, RedisClusterException, OSError)
TIMEOUT_S = 3.0

_MAX_CONNECTIONS = 32
_ASK_SENTINELS_EVERY_S = 1.0


def is_forbidden(error: Exception) -> bool:
    """Whether the user's ACL refused a command, by way of redis-py or of a bare pipe."""
    return isinstance(error, NoPermissionError) or str(error).startswith("NOPERM")


class _TakingTurns:
    """Makes a crowd wait for a connection, where redis-py's pools would raise."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._turns = asyncio.Semaphore(_MAX_CONNECTIONS)

    async def execute_command(self, *args: Any, **options: Any) -> Any:
        async with asyncio.timeout(2 * TIMEOUT_S), self._turns:
            return await super().execute_command(*args, **options)  # type: ignore[misc]


class _Client(_TakingTurns, Redis):  # type: ignore[misc]
    pass


class _ClusterClient(_TakingTurns, RedisCluster):  # type: ignore[misc]
    pass


class Topology:
    """One Redis. The subclasses follow a primary that can move."""

    def __init__(self, address: Address) -> None:
        self.address = address
        self.client = self._make_client()

    def primary_of(self, key: str) -> Server | None:
        """As of the last `refresh`."""
        return self.address.servers[0]

    def slot_of(self, key: str) -> int:
        """One script may take several keys only from one slot."""
        return 0

    async def refresh(self) -> None:
        pass

    async def watch(self) -> None:
        """Notices a change that no error would tell of."""

    async def servers(self) -> list[Server]:
        """The primaries, and the replicas that a Sentinel or a Cluster vouches for."""
        return [self.address.servers[0]]

    async def ask_primaries(self, *command: str) -> list[Any]:
        return [await self.client.execute_command(*command)]  # type: ignore[no-untyped-call]

    async def infos(self, *sections: str) -> list[dict[str, Any]]:
        """Each primary's INFO."""
        return await self.ask_primaries("INFO", *sections)

    async def close(self) -> None:
        await self.client.aclose()

    def _make_client(self) -> Redis:
        host, port = self.address.servers[0]
        place = {"unix_socket_path": host} if port is None else {"host": host, "port": port}
        return _Client(**place, **self._options())

    def _options(self) -> dict[str, Any]:
        return self.address.options | {
            "ssl": self.address.tls,
            "protocol": 2,
            "retry": Retry(NoBackoff(), 0),
            "socket_timeout": TIMEOUT_S,
            "socket_connect_timeout": TIMEOUT_S,
        }


class _Sentinels(Topology):
    def primary_of(self, key: str) -> Server | None:
        return self._pool.master_address and Server(*self._pool.master_address)

    async def refresh(self) -> None:
        await self._pool.get_master_address()  # type: ignore[no-untyped-call]

    async def watch(self) -> None:
        # A primary that has been replaced takes writes for some seconds more, and then loses them.
        while True:
            await asyncio.sleep(_ASK_SENTINELS_EVERY_S)
            with contextlib.suppress(*STORE_ERRORS):
                await self.refresh()

    async def servers(self) -> list[Server]:
        primary = await self._sentinel.discover_master(self.address.service)
        replicas = await self._sentinel.discover_slaves(self.address.service)
        return [Server(str(host), int(port)) for host, port in (primary, *replicas)]

    async def close(self) -> None:
        await self._pool.disconnect()
        await self._sentinel.aclose()

    def _make_client(self) -> Redis:
        options = self._options()
        login = {name: options.pop(f"sentinel_{name}", None) for name in ("username", "password")}
        self._sentinel = Sentinel(
            cast("tuple[tuple[str, int]]", self.address.servers),
            sentinel_kwargs=options | login | {"db": 0},
        )
        self._pool = SentinelConnectionPool(self.address.service, self._sentinel, **options)  # type: ignore[no-untyped-call]
        return _Client(connection_pool=self._pool)


class _Cluster(Topology):
    def primary_of(self, key: str) -> Server | None:
        holders = self._cluster.nodes_manager.slots_cache.get(self.slot_of(key))
        return Server(holders[0].host, int(holders[0].port)) if holders else None

    def slot_of(self, key: str) -> int:
        return self._cluster.keyslot(key)

    async def refresh(self) -> None:
        await self._cluster.initialize()
        await self._cluster.nodes_manager.initialize()

    async def servers(self) -> list[Server]:
        await self._cluster.initialize()
        return [Server(node.host, int(node.port)) for node in self._cluster.get_nodes()]

    async def ask_primaries(self, *command: str) -> list[Any]:
        await self._cluster.initialize()
        primaries = self._cluster.get_primaries()
        return [await self._cluster.execute_command(*command, target_nodes=at) for at in primaries]

    def _make_client(self) -> Redis:
        self._cluster = _ClusterClient(
            startup_nodes=[ClusterNode(host, port or 0) for host, port in self.address.servers],
            # Keep the URL's host names: the addresses that the cluster reports may change.
            dynamic_startup_nodes=False,
            require_full_coverage=False,
            **self._options(),
        )
        # A cluster client takes the same commands.
        return cast("Redis", self._cluster)


def topology_of(url: str) -> Topology:
    address = read_address(url)
    return {"single": Topology, "sentinel": _Sentinels, "cluster": _Cluster}[address.kind](address)


def connect(url: str) -> Redis:
    return topology_of(url).client
