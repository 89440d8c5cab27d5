"""The bytes of a record, from a file or from a link as people paste it."""

import re
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import urlopen

import click
import msgspec

from crazy_eights_protocol.api import Refused
from crazy_eights_protocol.record import MAX_RECORD_BYTES

_TIMEOUT_S = 15
# One byte more than a record may have is enough to tell that it is too large.
_READ_BYTES = MAX_RECORD_BYTES + 1
_REPLAY_PAGE = re.compile(r"/r/([^/]+)/replay/(\d+)/?$")
_WEB = re.compile(r"https?://", re.IGNORECASE)


def fetch_record(source: str) -> bytes:
    if url := record_url(source):
        return _download(url)
    try:
        with click.open_file(source, "rb") as file:
            return bytes(file.read(_READ_BYTES))
    except OSError as error:
        raise click.ClickException(f"Cannot read {source}: {error.strerror}.") from None


def record_url(pasted: str) -> str | None:
    """The record's address if `pasted` is a link, be it to the record or to its replay page."""
    link = pasted.strip().lstrip("<(\"'").rstrip(">)\"'.,")
    try:
        if not _WEB.match(link):
            # Address bars hide the scheme, and a site with TLS redirects to it.
            if not _REPLAY_PAGE.search(urlsplit(link).path) or Path(pasted).exists():
                return None
            link = f"http://{link}"
        parts = urlsplit(link)
    except ValueError as error:
        raise click.ClickException(f"Cannot read the link {link}: {error}.") from None
    path, is_page = _REPLAY_PAGE.subn(r"/api/rooms/\1/rounds/\2", parts.path)
    return f"{parts.scheme}://{parts.netloc}{path}" if is_page else link


def _download(url: str) -> bytes:
    try:
        with urlopen(url, timeout=_TIMEOUT_S) as answer:
            return bytes(answer.read(_READ_BYTES))
    except HTTPError as error:
        with error:
            raise click.ClickException(f"{url} answered {error.code}. {_why(error)}") from None
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "reason", error)
        raise click.ClickException(f"Cannot fetch {url}: {cause}") from None


def _why(error: HTTPError) -> str:
    try:
        message = msgspec.json.decode(error.read(_READ_BYTES), type=Refused).error.message
    except msgspec.DecodeError:
        return "It does not look like a Crazy Eights server."
    # The server's words go to a terminal, which would obey control characters.
    return "".join(filter(str.isprintable, message))
