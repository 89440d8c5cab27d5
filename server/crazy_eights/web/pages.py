"""The built client, served from memory so that an upgrade on disk cannot mix two releases."""

import gzip
import html
import mimetypes
from collections.abc import Mapping
from functools import cache, lru_cache, partial
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from crazy_eights.web.addresses import without_ending
from crazy_eights.web.languages import ENGLISH, language_for
from crazy_eights.web.previews import Previewer, invite, is_unlisted, with_preview
from crazy_eights.web.requests import config_of, public_url

STATIC = Path(__file__).parent / "static"
ENGINE = STATIC / "engine"  # Large, and served from disk by features/offline.

# Those that the client draws. Features add their own.
_APP_PATHS: dict[str, Previewer | None] = {
    "/": None,
    "/privacy": None,
    "/rules/{code:path}": None,
    "/r/{code}": invite,
    "/r/{code}/{view:path}": invite,
}
# They bind a document or a worker. On a script or a stylesheet they would only add weight.
_POLICIES = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'self'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
}

mimetypes.add_type("application/manifest+json", ".webmanifest")
# Pages differ by invite. The other files are compressed once, however many there are.
_gzipped_page = lru_cache(maxsize=256)(gzip.compress)
_gzipped_file = cache(gzip.compress)


class Pages:
    def __init__(self, folder: Path = STATIC) -> None:
        paths = sorted(path for path in folder.rglob("*") if path.is_file())
        paths = [path for path in paths if not path.is_relative_to(ENGINE)]
        self._files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        # A page is NAME.html in English, and NAME.LANGUAGE.html in the others.
        self._languages = {ENGLISH} | {path.suffixes[0][1:] for path in folder.glob("*.*.html")}
        digest = sha256(b"".join(self._files.values())).hexdigest()
        self.build = f"{version('crazy-eights')}+{digest[:8]}"
        self._drawn = dict(_APP_PATHS)

    def add(self, paths: Mapping[str, Previewer | None]) -> None:
        self._drawn |= paths

    def routes(self) -> list[Route]:
        """The last of these takes every path, so they go after all others."""
        self._app_routes = [Route(at, partial(self._app, how)) for at, how in self._drawn.items()]
        return [*self._app_routes, Route("/{name:path}", self._file)]

    async def _app(self, previewer: Previewer | None, request: Request) -> Response:
        if mended := self._mended(request):
            return mended
        page = await with_preview(request, self._page(request, "index.html"), previewer)
        response = _response(request, "index.html", page.encode())
        response.headers["Build"] = self.build
        if is_unlisted(request):
            response.headers["X-Robots-Tag"] = "noindex"
        return response

    async def _file(self, request: Request) -> Response:
        asked = request.path_params["name"].removesuffix("/")
        name = asked if asked in self._files else f"{asked}.html"
        if name not in self._files:
            return self._mended(request) or self._not_found(request, asked)
        if name.endswith(".html"):
            return _response(request, name, self._page(request, name).encode())
        return _response(request, name, self._files[name])

    def _mended(self, request: Request) -> Response | None:
        """The way to the page that was meant, if the link has something stuck to its end."""
        root = config_of(request).root_path
        path = request.scope["path"].removeprefix(root) or "/"
        meant = without_ending(path)
        is_page = f"{meant[1:]}.html" in self._files
        if meant == path or not (
            is_page or any(r.path_regex.match(meant) for r in self._app_routes)
        ):
            return None
        query = request.scope["query_string"].decode("latin-1")
        return RedirectResponse(root + meant + (f"?{query}" if query else ""))

    def _not_found(self, request: Request, asked: str) -> Response:
        """A person gets a page, and a program gets the API's refusal."""
        if asked.split("/")[0] == "api" or "text/html" not in request.headers.get("Accept", ""):
            raise HTTPException(404)
        page = self._page(request, "not-found.html").encode()
        return _response(request, "not-found.html", page, 404)

    def _page(self, request: Request, name: str) -> str:
        """In the reader's language, with its blanks filled in."""
        if name not in self._files:
            raise HTTPException(404)
        translated = f"{name.removesuffix('.html')}.{language_for(request, self._languages)}.html"
        page = self._files.get(translated, self._files[name]).decode()
        base = f"{config_of(request).root_path}/"
        for blank, text in (("base", base), ("build", self.build), ("url", public_url(request))):
            page = page.replace("{{" + blank + "}}", html.escape(text))
        return page


def _response(request: Request, name: str, body: bytes, status: int = 200) -> Response:
    forever, is_page = name.startswith("assets/"), name.endswith(".html")
    headers = ({} if forever else _POLICIES) | {
        "X-Content-Type-Options": "nosniff",
        "Cache-Control": "public, max-age=31536000, immutable" if forever else "no-cache",
        "Vary": "Accept-Encoding, Accept-Language" if is_page else "Accept-Encoding",
    }
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        body = _gzipped_page(body) if is_page else _gzipped_file(body)
        headers["Content-Encoding"] = "gzip"
    return Response(body, status, headers, mimetypes.guess_type(name)[0])
