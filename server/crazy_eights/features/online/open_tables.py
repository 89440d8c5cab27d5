"""The list of friends' tables that anybody may join."""

from functools import partial

from crazy_eights.features.base import Context
from crazy_eights.features.batches import in_batches
from crazy_eights.features.moderation.blocks import BlockStore
from crazy_eights.features.online.listings import Listings
from crazy_eights.rooms.kinds.strangers import free_seats
from crazy_eights.rooms.state import Identity, Room
from crazy_eights.rooms.stored.snapshot import Damaged, NewerFormat
from crazy_eights_protocol.online import OpenTable, OpenTables

PAGE = 20

# So that a long run of full tables costs one request a bounded time. The page is then short.
_MOST_READ = 200


async def open_tables(context: Context, seeker: Identity | None, after: str) -> OpenTables:
    avoids = await context[BlockStore].avoids(seeker) if seeker else frozenset()
    codes = await context[Listings].after(after, _MOST_READ + 1)
    found: list[OpenTable] = []
    read = 0
    while len(found) < PAGE and (batch := codes[read:_MOST_READ][: PAGE - len(found)]):
        read += len(batch)
        for room in await in_batches(partial(_attended, context), batch):
            is_open = room and free_seats(room) and room.role_of(seeker) != "removed"
            if room and is_open and avoids.isdisjoint(room.at_the_table()):
                found.append(_view(room))
    return OpenTables(tuple(found), codes[read - 1] if read < len(codes) else None)


async def _attended(context: Context, code: str) -> Room | None:
    try:
        stored = await context.store.rooms.load(code)
    except (Damaged, NewerFormat):  # It stays listed, for the nodes that can read it.
        return None
    if stored is None:
        await context[Listings].remove(code)
    if stored is None or not stored.room.on_the_list:
        return None
    nodes = stored.room.nodes()  # If they have all died, nobody was left to mark people away.
    return None if await context.store.heartbeats.dead_among(nodes) == nodes else stored.room


def _view(room: Room) -> OpenTable:
    host, settings = room.people.get(room.host or ""), room.settings
    return OpenTable(
        code=room.code,
        host=host.name if host else "",
        preset=settings.preset,
        rules=settings.rules,
        rules_name=settings.rules_name,
        seats=settings.seats,
        free=free_seats(room),
        playing=room.phase != "lobby",
    )
