"""Lets pages on the origins that an operator lists call the API, with a token of their own."""

from collections.abc import Sequence
from urllib.parse import urlsplit

from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

_USUAL_PORTS = {"http": 80, "https": 443}
_COOKIE_ROUTE = "/api/restore"


def read_origins(text: str) -> tuple[str, ...]:
    """Each as a browser names it, whatever was pasted from its address bar."""
    return tuple(map(_origin, text.replace(",", " ").split()))


def _origin(address: str) -> str:
    url = urlsplit(address)
    if url.scheme not in _USUAL_PORTS or not url.hostname or "*" in url.netloc:
        raise ValueError(f"each origin is named in full, as https://example.com, and not {address}")
    host = f"[{url.hostname}]" if ":" in url.hostname else url.hostname.encode("idna").decode()
    port = "" if url.port in (None, _USUAL_PORTS[url.scheme]) else f":{url.port}"
    return f"{url.scheme}://{host}{port}"


class CrossOrigin:
    """No credentials are allowed, so a browser neither sends the cookie nor keeps a new one."""

    def __init__(self, app: ASGIApp, origins: Sequence[str]) -> None:
        self._closed = app
        self._open = CORSMiddleware(
            app,
            origins,
            allow_methods=["*"],
            allow_headers=["Authorization", "Generation"],
            expose_headers=["Retry-After"],
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "").removeprefix(scope.get("root_path", ""))
        is_open = path.startswith("/api/") and not path.startswith(_COOKIE_ROUTE)
        await (self._open if is_open else self._closed)(scope, receive, send)
