"""A person's results and solo records. Every write is safe to repeat.

They are lists, which Redis packs at any length; a hash of the same games takes three times as much.
"""

import asyncio
from collections.abc import Iterable, Sequence
from operator import attrgetter

import msgspec
from msgspec.structs import replace

from crazy_eights.features.batches import in_pieces
from crazy_eights.features.history.results import PackedRecord, Result, one_for_each_match
from crazy_eights.features.people.record import Look, Person, lasting
from crazy_eights.features.people.store import People, Write
from crazy_eights.features.people.tables import Tables, closing
from crazy_eights.rooms.state import Identity
from crazy_eights_protocol.profile import MAX_RECORDS, RECORDS_AT_ONCE, SoloRecord

MAX_RESULTS = 1000

_pack = msgspec.msgpack.encode
_RESULT = msgspec.msgpack.Decoder(Result)
_RECORD = msgspec.msgpack.Decoder(PackedRecord)


class Histories:
    """A write raises Gone for a person who has ended."""

    def __init__(self, people: People, tables: Tables) -> None:
        self._people = people
        self._tables = tables

    async def add_result(
        self, identity: Identity, result: Result, record: SoloRecord | None, look: Look
    ) -> None:
        packed, code = _pack(result), result.code.encode()

        async def plan(person: Person) -> tuple[Person, Sequence[Write]]:
            games, noted_ms = await asyncio.gather(
                self._list(identity, "games"), self._tables.noted_ms(identity, result.code)
            )
            if any(result.is_repeat_of(_RESULT.decode(each)) for each in games if code in each):
                return person, ()
            writes = closing(result.code, noted_ms, result.at_ms)
            writes += [("LPUSH", "games", packed), ("LTRIM", "games", 0, MAX_RESULTS - 1)]
            writes += _adding([record] if record else [])
            return replace(lasting(person), seen_as=person.seen_as | {result.kind: look}), writes

        await self._people.revise(identity, plan)

    async def introduce(self, identity: Identity, kind: str, look: Look) -> None:
        """Gives a look to somebody who is in another's history before they have finished a game."""
        await self._people.change(
            identity, lambda person: replace(person, seen_as={kind: look} | person.seen_as)
        )

    async def results(self, identity: Identity) -> list[Result]:
        """Newest first."""
        return one_for_each_match(map(_RESULT.decode, await self._list(identity, "games")))

    async def records(self, identity: Identity) -> list[SoloRecord]:
        """Oldest first. A game that both a device and its room reported is listed once."""
        by_id = {record.id: record for record in reversed(await self._packed_records(identity))}
        await asyncio.sleep(0)  # Each of these steps takes milliseconds, which tables wait for.
        in_order = sorted(by_id.values(), key=attrgetter("at", "id"))
        await asyncio.sleep(0)
        return await in_pieces(PackedRecord.unpacked, in_order)

    async def add_records(self, identity: Identity, offered: Iterable[SoloRecord]) -> int:
        """How many were new."""
        by_id, new = {each.id: each for each in offered}, list[SoloRecord]()

        async def plan(person: Person) -> tuple[Person, Sequence[Write]]:
            known = {each.id for each in await self._packed_records(identity)}
            new[:] = [each for each in by_id.values() if each.id not in known]
            return lasting(person) if new else person, _adding(new)

        if by_id:
            await self._people.revise(identity, plan)
        return len(new)

    async def merge(self, former: Identity, heir: Identity) -> None:
        brought = await self.results(former)

        async def plan(person: Person) -> tuple[Person, Sequence[Write]]:
            both = {each.cursor: each for each in (*brought, *await self.results(heir))}
            newest = [_pack(both[cursor]) for cursor in sorted(both, reverse=True)[:MAX_RESULTS]]
            return person, [("DEL", "games"), ("RPUSH", "games", *newest)]

        if brought:
            await self._people.revise(heir, plan)
        records = await self.records(former)
        for at in range(0, len(records), RECORDS_AT_ONCE):
            await self.add_records(heir, records[at : at + RECORDS_AT_ONCE])

    async def _packed_records(self, identity: Identity) -> list[PackedRecord]:
        return await in_pieces(_RECORD.decode, await self._list(identity, "records"))

    def _list(self, identity: Identity, part: str) -> asyncio.Future[list[bytes]]:
        return self._people.read(identity, "LRANGE", part, 0, -1)


def _adding(records: Sequence[SoloRecord]) -> list[Write]:
    packed = [_pack(PackedRecord.of(each)) for each in records]
    starts = range(0, len(packed), RECORDS_AT_ONCE)
    writes: list[Write] = [
        ("RPUSH", "records", *packed[at : at + RECORDS_AT_ONCE]) for at in starts
    ]
    return [*writes, ("LTRIM", "records", -MAX_RECORDS, -1)] if writes else []
