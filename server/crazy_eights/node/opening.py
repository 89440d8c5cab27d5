"""Opens new rooms."""

import secrets

from msgspec.structs import replace

from crazy_eights.node.admission import check_may_open
from crazy_eights.node.services import Services
from crazy_eights.rooms.opening import first_settings, new_room
from crazy_eights.rooms.state import Identity, Room
from crazy_eights.rooms.stored.snapshot import Revision
from crazy_eights_protocol.codes import CODE_ALPHABET, ROOM_CODE_LENGTH
from crazy_eights_protocol.settings import SettingsPatch


def new_code(length: int) -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(length))


async def open_room(services: Services, creator: Identity, patch: SettingsPatch) -> str:
    """The new room's code."""
    settings = first_settings(patch, services.clock.now_ms())
    await check_may_open(services, creator)
    room = await services.hooks.furnish(new_room("", settings, creator, services.moment()))
    return await store_new_room(services, room)


async def store_new_room(services: Services, room: Room) -> str:
    """Under a code that is free, which it returns."""
    while True:
        room = replace(room, code=new_code(ROOM_CODE_LENGTH))
        if await services.store.rooms.create(Revision(0, services.new_commit_id(), room)):
            await services.store.openings.remember(room.code)
            return room.code
