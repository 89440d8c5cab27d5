"""Makes a backup agree with its rooms, which were read before all else while play went on.

By then a deadline may have been met, a table taken off a list, or an effect carried out too late
for the backup. Each is stored as an effect again and put on the agenda, for a node to carry out.
"""

from collections.abc import Iterable, Iterator

import msgspec

from crazy_eights.migrations.rooms import upgraded_entry
from crazy_eights.rooms.effects import Effect
from crazy_eights.rooms.standing import standing_effects
from crazy_eights.rooms.stored.snapshot import Damaged, NewerFormat, read_room
from crazy_eights.store.agenda import Job
from crazy_eights.store.backup.file import Entry
from crazy_eights.store.backup.names import ROOM
from crazy_eights.store.rooms import effects_field

_PENDING = effects_field(b"").encode()
_NO_COMMIT = bytes(16)  # as a head


class Rebuilder:
    def __init__(self, now_ms: int) -> None:
        self.jobs: list[Job] = []
        self._now_ms = now_ms

    def completed(self, entries: Iterable[Entry]) -> Iterator[Entry]:
        """Its `jobs` are known once these have been read through."""
        for entry in entries:
            if entry.name.startswith(ROOM):
                self._complete(entry)
            yield entry

    def _complete(self, entry: Entry) -> None:
        fields = {item[0]: item[1] for item in entry.items}
        if effects := self._standing_effects(fields):
            field = effects_field(_NO_COMMIT).encode()
            fields[field] = msgspec.msgpack.encode(effects)
            entry.items.append([field, fields[field]])
        code = entry.name.removeprefix(ROOM).strip(b"{}").decode()
        for field in fields:
            if field.startswith(_PENDING):
                head = bytes.fromhex(field.removeprefix(_PENDING).decode())
                self.jobs.append(Job(code, self._now_ms, head))

    def _standing_effects(self, fields: dict[bytes, bytes]) -> list[Effect]:
        """A room that cannot be read is put back as it is."""
        try:
            snapshot = upgraded_entry(fields[b"room"])
            room = read_room([snapshot]).room
            # Moves are slow to make again, and change nothing here but a slow room's deadline.
            if room.settings.slow:
                moves = sorted(filter(bytes.isdigit, fields), key=int)
                room = read_room([snapshot, *(upgraded_entry(fields[at]) for at in moves)]).room
        except (KeyError, Damaged, NewerFormat):
            return []
        return standing_effects(room, self._now_ms)
