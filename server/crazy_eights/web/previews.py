"""What a chat app shows for a link. Making it only reads."""

import contextlib
import html
import re
from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeAlias

from starlette.requests import Request

from crazy_eights.rooms.kinds.policy import policy
from crazy_eights.rooms.state import Room
from crazy_eights.rooms.stored.snapshot import Damaged, NewerFormat
from crazy_eights.store.redis.connection import STORE_ERRORS
from crazy_eights.web.requests import node_of, room_of
from crazy_eights_protocol.refusals import Refusal

_TAG = re.compile(r'(<meta (?:property="og:|name=")(title|description)" content=")[^"]*')
_OTHER_GAMES = {
    "mau_mau": "Mau-Mau",
    "pesten": "Pesten",
    "switch": "Switch",
    "huit_americain": "Huit américain",
    "colours": "Four colours",
    "party_colours": "Party colours",
    "prsi": "Prší",
    "tschau_sepp": "Tschau Sepp",
    "hundred_and_one": "101",
}
_NOINDEX = '<meta name="robots" content="noindex">'


class Preview(NamedTuple):
    title: str
    description: str


Previewer: TypeAlias = Callable[[Request], Awaitable[Preview | None]]


def is_unlisted(request: Request) -> bool:
    """An address with a code in it is all that it takes to get in."""
    return "code" in request.path_params


async def with_preview(request: Request, page: str, previewer: Previewer | None) -> str:
    """A link that leads nowhere, or that cannot be looked up now, keeps the game's own preview."""
    with contextlib.suppress(Refusal, Damaged, NewerFormat, *STORE_ERRORS):
        if previewer and (preview := await previewer(request)):
            page = _TAG.sub(lambda tag: tag[1] + html.escape(getattr(preview, tag[2])), page)
    return page.replace("</head>", f"{_NOINDEX}\n</head>", 1) if is_unlisted(request) else page


async def invite(request: Request) -> Preview | None:
    return _invite(await room_of(request)) if node_of(request).redis_up else None


def _invite(room: Room) -> Preview | None:
    host = room.people.get(room.host or room.creator)
    if room.settings.private or not policy(room).guests or host is None:
        return None
    preset = room.settings.preset
    game, rules = _OTHER_GAMES.get(preset, "Crazy Eights"), preset.replace("_", " ").capitalize()
    rules = "A table" if preset in _OTHER_GAMES else f"{rules} rules"
    rules = room.settings.rules_name or rules
    pace = ", played over days" if room.settings.slow else ""
    description = f"{rules} for {len(room.seats)} players{pace}. No account needed."
    return Preview(f"{host.name} invites you to play {game}", description)
