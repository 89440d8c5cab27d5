"""What a person's home screen offers: the tables and cups of their circles, and their own cups."""

from crazy_eights.features.base import Context
from crazy_eights.features.circles.store import CircleStore
from crazy_eights.features.cups.cup import Cup
from crazy_eights.features.cups.entries import Entries
from crazy_eights.features.cups.store import CupStore
from crazy_eights.features.seasons.store import INVITATION_MS, Opened, SeasonStore
from crazy_eights.rooms.state import Identity
from crazy_eights_protocol.cups import Invitation
from crazy_eights_protocol.settings import title_of

# A table that nobody is at is offered for this long after it was opened.
_EMPTY_TABLE_MS = 30 * 60_000
_OWN_CUPS_READ = 3


async def invitations(context: Context, identity: Identity) -> list[Invitation]:
    found = {
        copy.cup.code: _to_cup(copy.cup, None)
        async for copy in context[Entries].of(identity, _OWN_CUPS_READ)
        if _is_on(context, copy.cup) and _is_in(copy.cup, identity)
    }
    for circle in await context[CircleStore].of(identity):
        for opened in await context[SeasonStore].opened(circle.code):
            if invitation := await _if_open(context, opened, circle.name, identity):
                found[opened.code] = invitation
    return sorted(found.values(), key=lambda each: -each.at_ms)


async def _if_open(
    context: Context, opened: Opened, circle: str, identity: Identity
) -> Invitation | None:
    if opened.kind == "cup":
        copy = await context[CupStore].load(opened.code)
        if copy is None or not _is_on(context, copy.cup):
            return None
        is_out = copy.cup.number_of(identity) is not None and not _is_in(copy.cup, identity)
        return None if is_out else _to_cup(copy.cup, circle)
    room = await context.store.rooms.load_if_readable(opened.code)
    if room is None or room.closed or room.settings.private:
        return None
    is_new = opened.at_ms + _EMPTY_TABLE_MS > context.clock.now_ms()
    if room.role_of(identity) in ("left", "removed") or not (
        room.nodes() or (room.phase == "lobby" and (is_new or room.settings.slow))
    ):
        return None
    return Invitation("table", opened.code, None, circle, title_of(room.settings), opened.at_ms)


def _is_on(context: Context, cup: Cup) -> bool:
    return cup.phase != "over" and cup.at_ms + INVITATION_MS > context.clock.now_ms()


def _is_in(cup: Cup, identity: Identity) -> bool:
    return identity == cup.organiser or cup.number_of(identity) in cup.active


def _to_cup(cup: Cup, circle: str | None) -> Invitation:
    return Invitation("cup", cup.code, cup.name, circle, title_of(cup.settings), cup.at_ms)
