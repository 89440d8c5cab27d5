"""The addresses of a server and its rooms, from a link as somebody pasted it."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

from crazy_eights_protocol.codes import read_code

_ROOM_PATH = re.compile(r"(.*)/r/([^/]*)(/.*)?")


class Link(NamedTuple):
    """`server` keeps any path prefix and has no final slash. A server's own link has no `code`."""

    server: str
    code: str | None

    @property
    def page(self) -> str:
        return f"{self.server}/r/{self.code}"

    @property
    def socket(self) -> str:
        return f"ws{self.server.removeprefix('http')}/ws/{self.code}"


def read_link(typed: str) -> Link:
    """Raises a ValueError that says what a link looks like."""
    typed = typed.strip()
    fault = ValueError(f"{typed!r} is not a link such as http://localhost:8888/r/K7M2QX.")
    try:
        url = urlsplit(typed if "://" in typed else f"http://{typed}")
        addressed = url.hostname and (url.port or "://" in typed or "/" in typed)
    except ValueError:
        raise fault from None
    if url.scheme not in ("http", "https") or not addressed or re.search(r"\s", url.netloc):
        raise fault
    origin = f"{url.scheme}://{url.netloc}"
    room = _ROOM_PATH.fullmatch(url.path)
    if room is None:
        return Link(origin + url.path.rstrip("/"), None)
    if code := read_code(room[2]):
        return Link(origin + room[1], code)
    raise fault
