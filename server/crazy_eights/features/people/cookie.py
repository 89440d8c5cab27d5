"""The cookie that gives a browser its token back when its script storage is gone.

It holds the token sealed with the deployment's key, so it is no token itself and costs Redis
nothing. Browsers send it to one route only, and no other route reads it.
"""

import base64
from typing import Any

from cryptography.fernet import Fernet, InvalidToken
from starlette.requests import Request
from starlette.responses import Response

from crazy_eights.web.requests import api_route, config_of, json_response, node_of, token_of
from crazy_eights_protocol.profile import Restored
from crazy_eights_protocol.refusals import Refusal

COOKIE = "crazy-eights-device"
_LIFETIME_S = 400 * 86_400  # the longest that browsers allow


async def set_cookie(request: Request, response: Response) -> None:
    sealed = (await _seal(request)).encrypt(token_of(request).encode()).decode()
    response.set_cookie(COOKIE, sealed, _LIFETIME_S, **_scope(request))


def clear_cookie(request: Request, response: Response) -> None:
    response.delete_cookie(COOKIE, **_scope(request))


async def restore(request: Request) -> Response:
    """It changes nothing, and with no CORS header no other origin can read the answer."""
    if request.headers.get("Sec-Fetch-Site", "same-origin") != "same-origin":
        raise Refusal("forbidden", "Only the game's own pages may ask for this.")
    if COOKIE not in request.cookies:
        return json_response(Restored(None))
    try:
        token = (await _seal(request)).decrypt(request.cookies[COOKIE].encode()).decode()
    except InvalidToken:
        token = None
    return json_response(Restored(token))


async def forget(request: Request) -> Response:
    """For a device that has been signed out. No other origin's DELETE passes a preflight."""
    response = json_response({})
    clear_cookie(request, response)
    return response


async def _seal(request: Request) -> Fernet:
    secret = await node_of(request).services.store.secrets.get("cookie")
    return Fernet(base64.urlsafe_b64encode(secret))


def _scope(request: Request) -> dict[str, Any]:
    return {
        "path": f"{config_of(request).root_path}/api/restore",
        "secure": request.url.scheme == "https",
        "httponly": True,
        "samesite": "strict",
    }


routes = [
    api_route("/restore", restore, "POST", stores=False),
    api_route("/restore", forget, "DELETE"),
]
