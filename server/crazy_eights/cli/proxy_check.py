"""A visit to the game's public address, to see what the proxy passes on."""

import asyncio
import http.client
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import urlsplit

import msgspec
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from crazy_eights.cli.findings import Finding, Level
from crazy_eights.web.health import Arrival
from crazy_eights_protocol.links import Link

_TIMEOUT_S = 10
_MADE_UP_ADDRESS = "192.0.2.8"  # from the range for documentation; only ever a header's text


class _Answer(NamedTuple):
    status: int
    body: bytes
    own_port: int


def proxy_findings(url: str) -> Iterator[Finding]:
    try:
        answer = _get(f"{url}/api/arrival")
        arrival = msgspec.json.decode(answer.body, type=Arrival)
        yield asyncio.run(_upgrade(url))
        yield _invites(url, arrival)
        if is_direct := arrival.port == answer.own_port:
            yield Finding(Level.OK, "addresses", "No proxy stands in front of the server.")
        else:
            yield _addresses(url, arrival)
        # A direct request from nearby is meant to be answered.
        from_afar = {"X-Forwarded-For": _MADE_UP_ADDRESS} if is_direct else None
        if b"crazy_eights_" in _get(f"{url}/metrics", from_afar).body:
            advice = "Narrow --metrics-from, or have a proxy refuse it."
            yield Finding(Level.WARNING, "metrics", f"Anybody can read /metrics here. {advice}")
    except (OSError, http.client.HTTPException) as error:
        advice = "Check the address, its certificate, and that the proxy is running."
        yield Finding(Level.FAULT, "proxy", f"Cannot reach {url}: {error}. {advice}")
    except msgspec.DecodeError:
        advice = "Check that a node is running, that the proxy leads to it, and --root-path."
        text = f"{url} answers {answer.status}, and not as this game does. {advice}"
        yield Finding(Level.FAULT, "proxy", text)


async def _upgrade(url: str) -> Finding:
    """The blocking client shares a TLS socket between threads, and now and then hangs."""
    try:  # It says no hello, so no room is looked for.
        async with connect(Link(url, "222222").socket, proxy=None, open_timeout=_TIMEOUT_S):
            return Finding(Level.OK, "WebSocket", "Upgrades reach the server.")
    except (OSError, WebSocketException) as error:
        advice = "Have the proxy speak HTTP/1.1 and pass the Upgrade and Connection headers."
        return Finding(Level.FAULT, "WebSocket", f"The upgrade failed ({error}). {advice}")


def _invites(url: str, arrival: Arrival) -> Finding:
    asked, given = urlsplit(url.lower()), urlsplit(arrival.invites.lower().rstrip("/"))
    if arrival.root_path != urlsplit(url).path:
        advice = f"Start the server with --root-path {urlsplit(url).path or '/'}"
    elif given.scheme != asked.scheme:
        advice = "Have the proxy set X-Forwarded-Proto, and list it in --trusted-proxies"
    elif given.netloc != asked.netloc:
        advice = "Have the proxy pass the Host header, or give the server this --public-url"
    else:
        return Finding(Level.OK, "invites", f"Invites lead to {arrival.invites}")
    return Finding(Level.FAULT, "invites", f"Invites lead to {arrival.invites} instead. {advice}.")


def _addresses(url: str, arrival: Arrival) -> Finding:
    shared = "so all players share one address's limits"
    if arrival.forwarded == "ignored":
        text = f"The server ignores the proxy's X-Forwarded-For, {shared}. "
        return Finding(Level.FAULT, "addresses", text + "List the proxy in --trusted-proxies.")
    if arrival.forwarded == "absent" and arrival.address is None:
        text = f"No X-Forwarded-For arrives, {shared}. Have the proxy set it."
        return Finding(Level.FAULT, "addresses", text)
    if arrival.forwarded == "absent":  # A router that changes ports looks the same as a proxy.
        text = (
            f"No X-Forwarded-For arrives. Unless {arrival.address} is yours, have the proxy set it."
        )
        return Finding(Level.WARNING, "addresses", text)
    claimed = _get(f"{url}/api/arrival", {"X-Forwarded-For": _MADE_UP_ADDRESS})
    believed = msgspec.json.decode(claimed.body, type=Arrival).address
    # A caller on the proxy's own machine is a trusted proxy too, and is rightly believed.
    if believed == _MADE_UP_ADDRESS and arrival.address not in ("127.0.0.1", "::1"):
        text = "A visitor can claim any address, and so escape the limits. Have the proxy replace "
        return Finding(Level.FAULT, "addresses", text + "X-Forwarded-For, or trust fewer proxies.")
    return Finding(Level.OK, "addresses", f"The server sees this visitor as {arrival.address}.")


def _get(url: str, headers: dict[str, str] | None = None) -> _Answer:
    """With http.client, which tells the port that a request left from."""
    parts = urlsplit(url)
    kind = http.client.HTTPSConnection if parts.scheme == "https" else http.client.HTTPConnection
    connection = kind(parts.netloc, timeout=_TIMEOUT_S)
    try:
        connection.request("GET", parts.path, headers=headers or {})
        own_port = connection.sock.getsockname()[1]
        response = connection.getresponse()
        return _Answer(response.status, response.read(1 << 20), own_port)
    finally:
        connection.close()
