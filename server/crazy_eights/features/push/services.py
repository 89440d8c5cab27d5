"""The allow-list of push services. A browser names the address that the server will post to."""

import re
from collections.abc import Iterable

# Narrower than a URL, so that no two parsers can disagree about the host.
_HOST = r"[a-z0-9-]+(?:\.[a-z0-9-]+)*(?::[0-9]{1,5})?"
_ENDPOINT = re.compile(rf"(https?://{_HOST})/[\w\-.~:/?=&%+]*", re.ASCII)
_SERVICE = re.compile(rf"https?://(\*\.|[a-z]+#\.)?{_HOST}")
_WILDCARDS = {re.escape("*"): "[a-z0-9.-]+", re.escape("#"): "[0-9]+"}


def read_push_services(text: str) -> tuple[str, ...]:
    """A bare host means https, `*` any names, `#` a number, and `none` no service."""
    names = [name.rstrip("/") for name in text.lower().replace(",", " ").split()]
    if names == ["none"]:
        return ()
    services = tuple(name if "://" in name else f"https://{name}" for name in names)
    if not all(map(_SERVICE.fullmatch, services)):
        raise ValueError("hosts such as push.example.com or *.example.com are needed, or none")
    return services


def allowed_origin(endpoint: str, services: Iterable[str]) -> str | None:
    """The endpoint's scheme, host and port, if they are on the list."""
    if match := _ENDPOINT.fullmatch(endpoint):
        for service in services:
            pattern = re.sub(r"\\[*#]", lambda sign: _WILDCARDS[sign[0]], re.escape(service))
            if re.fullmatch(pattern, match[1]):
                return match[1]
    return None
