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

from crazy_eights.web.languages import ENGLISH, language_for
from crazy_eights.web.previews import is_unlisted, with_preview
from crazy_eights.web.requests import config_of, public_url

STATIC = Path(__file__).parent / "static"

_APP_PATHS = (
    "/",
    "/daily",
    "/history",
    "/online",
    "/privacy",
    "/c/{code}",
    "/rules/{code:path}",
    "/r/{code}",
    "/r/{code}/{view:path}",
)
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
        # A page is NAME.html in English, and NAME.LANGUAGE.html in the others.
        self._languages = {ENGLISH} | {path.suffixes[0][1:] for path in folder.glob("*.*.html")}
        digest = sha256(b"".join(self._files.values())).hexdigest()
        self.build = f"{version('crazy-eights')}+{digest[:8]}"

    def routes(self) -> list[Route]:
        """The last of these takes every path, so they go after all others."""
        return [*(Route(path, self._app) for path in _APP_PATHS), Route("/{name:path}", self._file)]

    async def _app(self, request: Request) -> Response:
        page = await with_preview(request, self._filled_in(request, "index.html"))
        response = _response(request, "index.html", page.encode())
        if is_unlisted(request):
            response.headers["X-Robots-Tag"] = "noindex"
        return response

    async def _file(self, request: Request) -> Response:
        name = request.path_params["name"].removesuffix("/")
        return self._answer(request, name if name in self._files else f"{name}.html")

    def _answer(self, request: Request, name: str) -> Response:
        if not name.endswith(".html"):
            return _response(request, name, self._contents(name))
        language = language_for(request, self._languages)
        translated = f"{name.removesuffix('.html')}.{language}.html"
        page = self._filled_in(request, translated if translated in self._files else name)
        response = _response(request, name, page.encode())
        response.headers.add_vary_header("Accept-Language")
        return response

    def _contents(self, name: str) -> bytes:
        if name not in self._files:
            raise HTTPException(404)
        return self._files[name]

    def _filled_in(self, request: Request, name: str) -> str:
        page = self._contents(name).decode()
        base = f"{config_of(request).root_path}/"
        for blank, text in (("base", base), ("build", self.build), ("url", public_url(request))):
            page = page.replace("{{" + blank + "}}", html.escape(text))
        return page


def _response(request: Request, name: str, body: bytes) -> Response:
    forever = name.startswith("assets/")
    headers = _HEADERS | {
        "Cache-Control": "public, max-age=31536000, immutable" if forever else "no-cache"
    }
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = _gzipped(body), "gzip"
    return Response(body, headers=headers, media_type=mimetypes.guess_type(name)[0])
