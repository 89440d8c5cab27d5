"""/admin: pages for an operator's browser, and the same as JSON for `crazy-eights admin`."""

import asyncio
import hmac
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from datetime import UTC, datetime
from functools import cache, partial
from typing import TYPE_CHECKING, Any, cast
from urllib.parse import parse_qsl

import msgspec
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response, StreamingResponse
from starlette.routing import Route

from crazy_eights.features.base import context_of
from crazy_eights.features.moderation import oversight
from crazy_eights.features.moderation.actions import Action
from crazy_eights.features.moderation.admin_guard import CHALLENGE, form_key, operator_of
from crazy_eights.features.moderation.moderating import carry_out
from crazy_eights.store.redis.connection import STORE_ERRORS
from crazy_eights.web.requests import body_of, bytes_of, config_of, json_response, node_of, refused
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.validation import validate

if TYPE_CHECKING:
    from jinja2 import Environment

# A union, which is no class, though msgspec takes it where a class goes.
_ACTION = cast("type[Action]", Action)
_NUMBERS = {"days", "minutes"}
_is_number = re.compile("[0-9]{1,6}").fullmatch
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}

_WRITTEN_AT_ONCE = 50

_VIEWS: dict[str, Callable[[Request], Awaitable[object]]] = {
    "overview": lambda request: oversight.overview(context_of(request)),
    "table": lambda request: oversight.table(
        context_of(request), request.query_params.get("code", "")
    ),
    "reports": lambda request: oversight.reports(context_of(request)),
    "bans": lambda request: oversight.bans(context_of(request)),
    "log": lambda request: oversight.log(context_of(request)),
}


async def _page(view: str, request: Request, operator: str) -> Response:
    return await _rendered(request, view, await _VIEWS[view](request))


async def _json(view: str, request: Request, operator: str) -> Response:
    found = await _VIEWS[view](request)
    if isinstance(found, list):
        return StreamingResponse(_in_pieces(found), media_type="application/json")
    return json_response(found)


async def _in_pieces(items: list[object]) -> AsyncIterator[bytes]:
    """A thousand reports are megabytes, which written at once would hold up every table."""
    yield b"["
    for start in range(0, len(items), _WRITTEN_AT_ONCE):
        piece = msgspec.json.encode(items[start : start + _WRITTEN_AT_ONCE])[1:-1]
        yield b"," + piece if start else piece
        await asyncio.sleep(0)
    yield b"]"


async def _act_on_form(request: Request, operator: str) -> Response:
    form = dict(parse_qsl((await bytes_of(request)).decode(errors="replace")))
    if not hmac.compare_digest(form.pop("key", "").encode(), form_key(request).encode()):
        raise Refusal("forbidden", "That form is not from these pages. Reload, and try again.")
    numbers = {name: int(form[name]) for name in form.keys() & _NUMBERS if _is_number(form[name])}
    await carry_out(context_of(request), operator, validate(form | numbers, _ACTION))
    return RedirectResponse(f"{config_of(request).root_path}/admin/log", 303)


async def _act_on_json(request: Request, operator: str) -> Response:
    # No other site's form can send this type.
    if request.headers.get("Content-Type", "").partition(";")[0] != "application/json":
        raise Refusal("forbidden", "The body must be sent as application/json.")
    action = await body_of(request, _ACTION)
    return json_response(await carry_out(context_of(request), operator, action))


async def _rendered(request: Request, view: str, data: object, status: int = 200) -> Response:
    start = request.query_params.get("start", "0")
    site = node_of(request).services.site.name or "Crazy Eights"
    admin = f"{config_of(request).root_path}/admin"
    values = {"data": data, "view": view, "site": site, "admin": admin, "key": form_key(request)}
    values["start"] = int(start) if _is_number(start) else 0

    def render() -> str:
        return _templates().get_template(f"{view}.html").render(values)

    # Loading Jinja and compiling a page take longer than any table should wait.
    return HTMLResponse(await asyncio.to_thread(render), status)


@cache
def _templates() -> "Environment":
    """Loaded on first use, as most nodes never show these pages."""
    from jinja2 import Environment, PackageLoader, StrictUndefined

    loader = PackageLoader("crazy_eights.features.moderation")
    templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    templates.filters["when"] = lambda ms: f"{datetime.fromtimestamp(ms / 1000, UTC):%F %R} UTC"
    return templates


def _route(path: str, answer: Callable[[Request, str], Awaitable[Response]], **how: Any) -> Route:
    """The only way in which a route here is made, so that none is without the guard."""

    async def let_in(request: Request, operator: str) -> Response:
        try:
            return await answer(request, operator)
        except STORE_ERRORS:
            refusal = Refusal("unavailable", "Redis did not answer. Check the log, then try again.")
        except Refusal as error:
            refusal = error
        response = refused(request, refusal)
        if path.startswith("/api"):
            return response
        return await _rendered(request, "refused", refusal.message, response.status_code)

    async def endpoint(request: Request) -> Response:
        try:
            response = await let_in(request, operator_of(request))
        except Refusal as refusal:
            response = refused(request, refusal)
        response.headers.update(_HEADERS | (CHALLENGE if response.status_code == 401 else {}))
        return response

    return Route(f"/admin{path}", endpoint, **how)


routes = [
    _route("", partial(_page, "overview")),
    _route("/", partial(_page, "overview")),
    *(_route(f"/{view}", partial(_page, view)) for view in _VIEWS),
    *(_route(f"/api/{view}", partial(_json, view)) for view in _VIEWS),
    _route("/actions", _act_on_form, methods=["POST"]),
    _route("/api/actions", _act_on_json, methods=["POST"]),
]
