"""A whole restore: the backup goes in, and what people have revoked since stays revoked."""

from typing import IO

import msgspec
from redis.exceptions import ResponseError

from crazy_eights.features.people import revocations
from crazy_eights.features.people.record import Person
from crazy_eights.migrations.site import MARK, Migration
from crazy_eights.node.clock import Clock
from crazy_eights.store.backup.file import Contents, read_entries
from crazy_eights.store.backup.names import RESTORING, SECRETS, is_played, person_of
from crazy_eights.store.backup.restoring import Restorer
from crazy_eights.store.backup.site_keys import SiteKeys
from crazy_eights.store.redis.connection import STORE_ERRORS
from crazy_eights.store.store import Store


class Restore:
    """Make it before the store's first command."""

    def __init__(self, store: Store, clock: Clock, file: IO[bytes], backup: Contents) -> None:
        self._site = SiteKeys(store.batcher, store.keys.prefix)
        self._restorer = Restorer(self._site)
        self._migration = Migration(store, clock)
        self._clock, self._file, self._backup = clock, file, backup

    async def run(self, overwrite: bool) -> bool:
        """False if this Redis could not say what has been revoked."""
        names = await self._restorer.check(self._backup, overwrite)
        try:
            known = await self._people_changed_since(names)
        except Exception as error:
            if isinstance(error, STORE_ERRORS) and not isinstance(error, ResponseError):
                raise
            known = None  # Damage of any kind is what a restore is for.
        # The mark holds them, as a second try would find their records overwritten.
        async with self._restorer.marked(msgspec.msgpack.encode(known)):
            unwanted = sorted(self._backup.lacks(names))
            await self._restorer.put(read_entries(self._file), unwanted, self._clock.now_ms())
            if known:
                await self._migration.run()
                await revocations.reapply(self._migration.people, known)
        return known is not None

    async def _people_changed_since(self, names: set[bytes]) -> list[Person] | None:
        """It adds to `names` any key that it brings about."""
        site = self._site
        if RESTORING in names:
            noted = await site.ask("GET", RESTORING)
            return msgspec.msgpack.decode(noted, type=list[Person] | None)
        if not (any(map(is_played, names)) and await self._is_the_same_site()):
            return None
        if MARK.encode() not in names:
            try:
                await self._migration.run()
            finally:
                names |= await site.names()
        records = await site.strings(sorted(filter(person_of, names)))
        changed = [name for name, value in records if self._backup.people.get(name) != hash(value)]
        return await revocations.gather(self._migration.people, [*map(person_of, changed)])

    async def _is_the_same_site(self) -> bool:
        """In an emptied Redis, a person who has come back seems to have revoked all else."""
        secrets = {value for _, value in await self._site.strings(SECRETS)}
        return not self._backup.secrets or bool(secrets & self._backup.secrets)
