"""The engine's files: Pyodide as the client's build left it, and this server's own rules."""

import gzip
import io
import mimetypes
import zipfile
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

import crazy_eights
import crazy_eights_protocol
from crazy_eights.web.languages import language_for
from crazy_eights.web.pages import ENGINE
from crazy_eights.web.requests import api_route, json_response
from crazy_eights_protocol.offline import OfflinePack

# The pure packages, and the migrations that they need.
_IN_THE_BROWSER = ("browser", "rooms", "records", "learn", "bots", "game", "names", "migrations")
_FOREVER = {
    "Cache-Control": "public, max-age=31536000, immutable",
    "Vary": "Accept-Encoding",
    "X-Content-Type-Options": "nosniff",
}
_KINDS = {".mjs": "text/javascript", ".wasm": "application/wasm"}


class _Files(Struct):
    paths: list[str]
    download_bytes: int
    stored_bytes: int


class _Index(Struct):
    """As client/tools/engine.js writes it."""

    worker: str
    runtime: str
    languages: dict[str, _Files]


class Rules(NamedTuple):
    path: str
    archive: bytes


@cache
def rules() -> Rules:
    """The very files that this node runs, so that a browser cannot have other rules."""
    server, protocol = (Path(each.__path__[0]) for each in (crazy_eights, crazy_eights_protocol))
    folders = [protocol, *(server / name for name in _IN_THE_BROWSER)]
    found = [path for each in folders for path in each.rglob("*") if path.suffix in (".py", ".txt")]
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted([server / "__init__.py", *found]):
            name = path.relative_to((protocol if path.is_relative_to(protocol) else server).parent)
            # With no time of its own, so that every node comes to the same bytes.
            archive.writestr(zipfile.ZipInfo(name.as_posix()), path.read_bytes())
    digest = sha256(buffer.getvalue()).hexdigest()[:12]
    return Rules(f"engine/rules-{digest}.zip", gzip.compress(buffer.getvalue(), 6, mtime=0))


@cache
def _index() -> _Index:
    return msgspec.json.decode((ENGINE / "index.json").read_bytes(), type=_Index)


async def pack(request: Request) -> Response:
    index, (path, archive) = _index(), rules()
    files = index.languages[language_for(request, index.languages)]
    paths = (*files.paths, path)
    return json_response(
        OfflinePack(
            id=sha256(" ".join(paths).encode()).hexdigest()[:12],
            files=paths,
            worker=index.worker,
            runtime=index.runtime,
            rules=path,
            download_bytes=files.download_bytes + len(archive),
            stored_bytes=files.stored_bytes + len(archive),
        )
    )


async def engine_file(request: Request) -> Response:
    """They are kept compressed, and on disk: most visitors never ask for them."""
    name = request.path_params["name"]
    path, file = f"engine/{name}", ENGINE / f"{name}.gz"
    is_rules = path == rules().path
    if not (is_rules or any(path in each.paths for each in _index().languages.values())):
        raise HTTPException(404)
    kind = _KINDS.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        packed = rules().archive if is_rules else await run_in_threadpool(file.read_bytes)
        return Response(await run_in_threadpool(gzip.decompress, packed), 200, _FOREVER, kind)
    headers = _FOREVER | {"Content-Encoding": "gzip"}
    if is_rules:
        return Response(rules().archive, 200, headers, kind)
    return FileResponse(file, 200, headers, kind)


routes = [api_route("/offline", pack, "GET"), Route("/engine/{name:path}", engine_file)]
