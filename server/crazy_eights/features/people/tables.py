"""The rooms that a person has been in. Every write is safe to repeat."""

from collections.abc import Sequence

from crazy_eights.features.people.record import Person
from crazy_eights.features.people.store import People, Write
from crazy_eights.rooms.state import Identity
from crazy_eights.store.redis.batcher import Answer

MAX_OPEN = 50
MAX_TABLES = 5000


class Tables:
    def __init__(self, people: People) -> None:
        self._people = people

    async def open(self, identity: Identity) -> dict[str, int]:
        """Those that may be open, with when each was noted. Only the room itself knows."""
        rows = await self._people.read(identity, "ZRANGE", "open", 0, -1, "WITHSCORES")
        return {
            code.decode(): int(at_ms) for code, at_ms in zip(rows[::2], rows[1::2], strict=True)
        }

    async def all(self, identity: Identity) -> list[str]:
        """Every room that may hold the person's name, the latest first."""
        codes = await self._people.read(identity, "LRANGE", "tables", 0, -1)
        return [code.decode() for code in codes]

    async def note(self, identity: Identity, code: str, at_ms: int) -> None:
        """Raises Gone."""
        await self._people.write(
            identity,
            ("LREM", "tables", 1, code),
            ("LPUSH", "tables", code),
            ("LTRIM", "tables", 0, MAX_TABLES - 1),
            ("ZADD", "open", "GT", at_ms, code),
            ("ZREMRANGEBYRANK", "open", 0, -MAX_OPEN - 1),
        )

    async def add(self, identity: Identity, codes: Sequence[str]) -> None:
        """Tables at which they had another identity. Raises Gone."""

        async def plan(person: Person) -> tuple[Person, Sequence[Write]]:
            known = set(await self.all(identity))
            new = [code for code in codes if code not in known]
            writes: list[Write] = [
                ("RPUSH", "tables", *new),
                ("LTRIM", "tables", 0, MAX_TABLES - 1),
            ]
            return person, writes if new else ()

        await self._people.revise(identity, plan)

    def noted_ms(self, identity: Identity, code: str) -> Answer:
        """For `closing`."""
        return self._people.read(identity, "ZSCORE", "open", code)


def closing(code: str, noted_ms: bytes | None, ended_ms: int) -> list[Write]:
    """For a plan that notes a match's end. A table that has been dealt at again stays open."""
    return [("ZREM", "open", code)] if noted_ms and int(noted_ms) < ended_ms else []
