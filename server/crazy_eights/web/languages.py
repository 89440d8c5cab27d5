"""Which of a page's languages a request asks for."""

import re
from collections.abc import Collection

from starlette.requests import Request

ENGLISH = "en"

_WISH = re.compile(r"\s*([a-z]+)[\w-]*\s*(?:;\s*q\s*=\s*([01](?:\.\d*)?))?\s*", re.IGNORECASE)


def language_for(request: Request, offered: Collection[str]) -> str:
    """By `?lang=`, then by Accept-Language, in any region's form: `de-AT` finds `de`."""
    by_primary = {tag.partition("-")[0]: tag for tag in offered}
    wishes = _wishes(request.query_params.get("lang", ""))
    wishes += _wishes(request.headers.get("Accept-Language", ""))
    return next((by_primary[wish] for wish in wishes if wish in by_primary), ENGLISH)


def _wishes(text: str) -> list[str]:
    """The languages that are wanted, best first, without their regions."""
    found = filter(None, map(_WISH.fullmatch, text.split(",")))
    weighed = [(wish[1].lower(), float(wish[2] or 1)) for wish in found]
    return [tag for tag, weight in sorted(weighed, key=lambda wish: -wish[1]) if weight]
