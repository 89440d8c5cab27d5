"""Opens new rooms."""

import secrets
from datetime import date

from crazy_eights.daily.attempt import Attempt
from crazy_eights.node.admission import check_may_open
from crazy_eights.node.services import Services
from crazy_eights.rooms.opening import first_settings, new_room
from crazy_eights.rooms.state import Identity
from crazy_eights.rooms.stored.snapshot import Revision
from crazy_eights_protocol.codes import CODE_ALPHABET, ROOM_CODE_LENGTH
from crazy_eights_protocol.settings import SettingsPatch


def new_code(length: int) -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(length))


async def open_room(services: Services, creator: Identity, patch: SettingsPatch) -> str:
    """The new room's code."""
    store, now_ms = services.store, services.clock.now_ms()
    settings = first_settings(patch, now_ms)
    await check_may_open(services, creator)
    attempt = None
    if settings.daily:
        day = date.fromisoformat(settings.daily)
        deal = await services.dailies.deal(day)
        attempt = Attempt(day, deal.seed, deal.par)
    while True:
        room = new_room(new_code(ROOM_CODE_LENGTH), settings, creator, services.moment(), attempt)
        if await store.rooms.create(Revision(0, services.new_commit_id(), room)):
            await store.openings.remember(room.code)
            return room.code
