"""Reads a site's address. Apart from `options`, so that `admin` need not import the server."""

import re
from urllib.parse import urlsplit

_PATH = re.compile(r"(/[\w~-][\w.~-]*)*", re.ASCII)


def read_root_path(text: str) -> str:
    path = f"/{text.strip().strip('/')}".rstrip("/")
    if not _PATH.fullmatch(path):
        raise ValueError("a path such as /games/eights is needed, in letters, digits and - . _ ~")
    return path


def read_public_url(text: str) -> str:
    url = urlsplit(text.strip())
    plain = url.hostname and url.port != 0 and not re.search(r"[\s@?#]", text.strip())
    if url.scheme not in ("http", "https") or not plain:
        raise ValueError("an address such as https://cards.example.com is needed")
    return f"{url.scheme}://{url.netloc}{read_root_path(url.path)}"
