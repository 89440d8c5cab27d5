"""What a Redis URL says: one server, a set of Sentinels, or a Cluster."""

import re
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple
from urllib.parse import unquote, urlsplit

from redis.asyncio.connection import parse_url

_SEVERAL = re.compile(
    r"(?P<scheme>rediss?)\+(?P<kind>sentinel|cluster)://(?P<login>[^/?#]*@)?(?P<hosts>[^/?#@]+)"
    r"(?:/(?P<service>[^/?#@]*)(?P<db>/\d*)?)?(?P<query>\?[^#@]*)?",
    re.IGNORECASE,
)
_PORT = 6379
_SENTINEL_PORT = 26379


class Server(NamedTuple):
    """With no port, `host` is the path of a Unix socket."""

    host: str
    port: int | None

    def __str__(self) -> str:
        return self.host if self.port is None else f"{self.host}:{self.port}"


@dataclass(frozen=True)
class Address:
    kind: Literal["single", "sentinel", "cluster"]
    servers: tuple[Server, ...]
    service: str  # the name that the Sentinels know the primary by
    tls: bool
    options: dict[str, Any] = field(repr=False)  # keywords for redis-py, passwords among them

    def __str__(self) -> str:
        return ",".join(map(str, self.servers))


def read_address(url: str) -> Address:
    """Raises ValueError, whose text may quote a password."""
    several = _SEVERAL.fullmatch(url)
    if several:
        scheme, login, db, query = (
            several[part] or "" for part in ("scheme", "login", "db", "query")
        )
        url = f"{scheme}://{login}localhost{db}{query}"
    parts = urlsplit(url)
    if parts.netloc and "@" in parts.path + parts.query + parts.fragment:
        raise ValueError("part of the password would be taken for the host")
    options: dict[str, Any] = dict(parse_url(url))
    options.pop("connection_class", None)
    path, host, port = (options.pop(name, None) for name in ("path", "host", "port"))
    tls = parts.scheme == "rediss"
    if not several:
        server = Server(path, None) if path else Server(host or "localhost", port or _PORT)
        return Address("single", (server,), "", tls, options)
    if several["kind"].lower() == "cluster":
        return Address("cluster", _servers(several["hosts"], _PORT), "", tls, options)
    if not several["service"]:
        raise ValueError("the primary's name is missing")
    sentinels = _servers(several["hosts"], _SENTINEL_PORT)
    return Address("sentinel", sentinels, unquote(several["service"]), tls, options)


def _servers(hosts: str, usual_port: int) -> tuple[Server, ...]:
    named = [urlsplit(f"//{host.strip()}") for host in hosts.split(",")]
    return tuple(Server(each.hostname or "localhost", each.port or usual_port) for each in named)
