"""Who may use /admin: whoever gives the secret as the password of HTTP's Basic scheme."""

import base64
import hmac
from contextlib import suppress
from ipaddress import ip_address

from starlette.requests import Request

from crazy_eights.names.text import clean_name
from crazy_eights.web.requests import address_of, node_of, public_url
from crazy_eights_protocol.refusals import Refusal

CHALLENGE = {"WWW-Authenticate": 'Basic realm="Crazy Eights admin", charset="UTF-8"'}


def operator_of(request: Request) -> str:
    """The user name that came with the secret, and the address, for the log."""
    secret, address = _secret(request), address_of(request)
    _refuse_plain_http(request)
    wrong_secrets = node_of(request).admission.wrong_secrets
    if not wrong_secrets.has_room(address):
        raise Refusal("rate_limited", "Too many wrong secrets came from this address.")
    scheme, _, login = request.headers.get("Authorization", "").partition(" ")
    try:
        name, _, password = base64.b64decode(login).partition(b":")
    except ValueError:
        name = password = b""
    if scheme.lower() != "basic" or not hmac.compare_digest(password, secret):
        if scheme:  # A browser first asks with none.
            wrong_secrets.spend(address)
        raise Refusal("bad_token", "Give your name, and the admin secret as the password.")
    return f"{clean_name(name.decode(errors='replace').strip() or 'operator')} at {address}"


def form_key(request: Request) -> str:
    """A browser sends the password with any site's form. Only our own pages hold this."""
    return hmac.new(_secret(request), b"form", "sha256").hexdigest()


def _refuse_plain_http(request: Request) -> None:
    """Before a browser is asked for the secret, which it would send across the internet."""
    if request.url.scheme == "https" or public_url(request).startswith("https:"):
        return
    with suppress(ValueError):
        if request.client and ip_address(request.client.host).is_global:
            message = "From the internet, /admin needs HTTPS. A proxy must set X-Forwarded-Proto."
            raise Refusal("forbidden", message)


def _secret(request: Request) -> bytes:
    secret = node_of(request).services.site.admin_secret
    if secret is None:
        raise Refusal("not_found", f"Nothing answers {request.method} here.")
    return secret.encode()
