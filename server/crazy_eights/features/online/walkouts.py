"""When a person walked out of a match."""

import contextlib

from msgspec.structs import replace

from crazy_eights.features.online.leaving import REMEMBERED_MS
from crazy_eights.features.people.record import Person
from crazy_eights.features.people.store import Gone, People
from crazy_eights.rooms.state import Identity

_MOST_KEPT = 20


class Walkouts:
    def __init__(self, people: People) -> None:
        self._people = people

    async def note(self, identity: Identity, match: str, at_ms: int) -> None:
        def noting(person: Person) -> Person:
            walkouts = sorted((person.walkouts | {match: at_ms}).items(), key=lambda each: each[1])
            recent = [each for each in walkouts if each[1] > at_ms - REMEMBERED_MS]
            return replace(person, walkouts=dict(recent[-_MOST_KEPT:]))

        with contextlib.suppress(Gone):
            await self._people.change(identity, noting)

    async def of(self, identity: Identity) -> list[int]:
        return list((await self._people.load(identity)).walkouts.values())
