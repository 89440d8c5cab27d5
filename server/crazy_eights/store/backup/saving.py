"""Copies a site out of a running Redis."""

from typing import IO

from redis.exceptions import ResponseError

from crazy_eights.store.backup import file as backup_file
from crazy_eights.store.backup.file import BackupError, Contents
from crazy_eights.store.backup.names import CUP, NOT_KEPT, RESTORING, ROOM, SECRETS
from crazy_eights.store.backup.site_keys import SiteKeys
from crazy_eights.store.redis.connection import Topology, is_forbidden

NOTHING_TO_SAVE = "Redis holds no table and no person"

_MOVING = "a slot of the Cluster was being moved, so keys could be missed. Try again after that"


async def save(site: SiteKeys, file: IO[bytes]) -> Contents:
    """Play goes on, so the order matters. Rooms are read before the rest, so that what left one
    meanwhile, such as a result, is found where it went; a room that opens later is left out. Only
    cups come earlier: one must find all its tables, and fetches their results for itself.
    """
    contents, slots = Contents(), await settled_slots(site.topology)

    async def add(names: list[bytes]) -> None:
        async for entry in site.entries(names):
            writer.add(entry)
            contents.count(entry)

    with backup_file.writing(file) as writer:
        await add([*SECRETS, *sorted(await site.names_from(CUP))])
        names = await site.names()
        if RESTORING in names:
            raise BackupError("a restore into this Redis has not finished")
        await add(sorted(name for name in names if name.startswith(ROOM)))
        done = (CUP, ROOM, *SECRETS, *NOT_KEPT)
        await add(sorted(name for name in await site.names() if not name.startswith(done)))
    if await settled_slots(site.topology) != slots:
        raise BackupError(_MOVING)
    if not contents.played:
        raise BackupError(f"{NOTHING_TO_SAVE} under --key-prefix {site.prefix}")
    return contents


async def settled_slots(topology: Topology) -> set[tuple[bytes, ...]]:
    """Each primary's id, epoch and slots. A scan goes from one to the next, so it can miss a key
    that moves. Only the two that a slot is moving between know of it, so each is asked of itself.
    """
    if topology.address.kind != "cluster":
        return set()
    await topology.refresh()
    try:
        replies = await topology.ask_primaries("CLUSTER", "NODES")
    except ResponseError as error:
        if is_forbidden(error):
            raise BackupError("Redis denies a permission. Add to its ACL: +cluster|nodes") from None
        raise
    rows = [line.split() for reply in replies for line in reply.splitlines() if b"myself" in line]
    if any(slot.startswith(b"[") for row in rows for slot in row[8:]):
        raise BackupError(_MOVING)
    return {(row[0], row[6], *row[8:]) for row in rows}
