"""The built client, served from memory so that an upgrade on disk cannot mix two releases."""

import gzip
import html
import mimetypes
from functools import lru_cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from crazy_eights.web.requests import config_of, public_url

STATIC = Path(__file__).parent / "static"

_APP_PATHS = ("/", "/daily", "/r/{code}", "/r/{code}/{view:path}")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'self'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Vary": "Accept-Encoding",
}

mimetypes.add_type("application/manifest+json", ".webmanifest")
_gzipped = lru_cache(maxsize=256)(gzip.compress)


class Pages:
    def __init__(self, folder: Path = STATIC) -> None:
        paths = sorted(path for path in folder.rglob("*") if path.is_file())
        self._files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        digest = sha256(b"".join(self._files.values())).hexdigest()
        self.build = f"{version('crazy-eights')}+{digest[:8]}"

    def routes(self) -> list[Route]:
        """The last of these takes every path, so they go after all others."""
        return [*(Route(path, self._app) for path in _APP_PATHS), Route("/{name:path}", self._file)]

    async def _app(self, request: Request) -> Response:
        return self._answer(request, "index.html")

    async def _file(self, request: Request) -> Response:
        name = request.path_params["name"].removesuffix("/")
        return self._answer(request, name if name in self._files else f"{name}.html")

    def _answer(self, request: Request, name: str) -> Response:
        if name not in self._files:
            raise HTTPException(404)
        body = self._filled_in(request, name) if name.endswith(".html") else self._files[name]
        forever = name.startswith("assets/")
        headers = _HEADERS | {
            "Cache-Control": "public, max-age=31536000, immutable" if forever else "no-cache"
        }
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            body, headers["Content-Encoding"] = _gzipped(body), "gzip"
        return Response(body, headers=headers, media_type=mimetypes.guess_type(name)[0])

    def _filled_in(self, request: Request, name: str) -> bytes:
        page = self._files[name].decode()
        base = f"{config_of(request).root_path}/"
        for blank, text in (("base", base), ("build", self.build), ("url", public_url(request))):
            page = page.replace("{{" + blank + "}}", html.escape(text))
        return page.encode()
