"""Whom a person has blocked.

A block is kept with both people, so that a seeker's own keys say whom to avoid. When it follows a
device to a new person, it has an entry for each identity, all with the same id.
"""

import asyncio
from collections.abc import Sequence
from hashlib import sha256

import msgspec
from msgspec.structs import replace

from crazy_eights.features.batches import in_batches
from crazy_eights.features.moderation.keys import ModerationKeys
from crazy_eights.features.people.looks import imposed_name
from crazy_eights.features.people.record import PLAYER_LIFETIME_MS, Person, lasting
from crazy_eights.features.people.store import People, Write
from crazy_eights.names.calling import called
from crazy_eights.rooms.state import Identity
from crazy_eights_protocol.online import BlockedPerson
from crazy_eights_protocol.refusals import Refusal, Values

MAX_BLOCKS = 200

_MAX_ENTRIES = 1000
_MAX_BLOCKERS = 1000


class BlockStore:
    def __init__(self, people: People) -> None:
        self._people = people
        self._keys = ModerationKeys(people.keys.prefix)
        people.kept_with.append(lambda person: [self._keys.blockers(person.id)])

    async def block(self, identity: Identity, other: Identity, name: str, now_ms: int) -> None:
        # The id must not let two people find out that they blocked the same person.
        entry = BlockedPerson(sha256(f"{identity} {other}".encode()).hexdigest()[:16], name, now_ms)

        async def plan(person: Person) -> tuple[Person, Sequence[Write]]:
            entries = await self._entries(identity)
            if other not in entries and len({each.id for each in entries.values()}) >= MAX_BLOCKS:
                message = f"A person may block {MAX_BLOCKS} others. Lift a block first."
                values: Values = {"most": MAX_BLOCKS}
                raise Refusal("too_large", message, cause="many_blocks", values=values)
            known = replace(entry, id=entries.get(other, entry).id)
            return lasting(person), [("HSET", "blocks", other, msgspec.json.encode(known))]

        await self._people.revise(identity, plan)
        await self._note_blocker(other, identity, now_ms)
        if (await self._people.load(other)).state == "deleted":  # They may have been swept.
            await self._unname(identity, other)

    async def unblock(self, identity: Identity, other: Identity) -> None:
        async def plan(person: Person) -> tuple[Person, Sequence[Write]]:
            entries = await self._entries(identity)
            if other not in entries:
                return person, ()
            lifted = [who for who, each in entries.items() if each.id == entries[other].id]
            for who in lifted:
                await self._people.ask("ZREM", self._keys.blockers(who), identity)
            return person, [("HDEL", "blocks", who) for who in lifted]

        await self._people.amend(identity, plan)

    async def blocks(self, identity: Identity) -> dict[Identity, BlockedPerson]:
        """Each block once, with its name if it still has one."""
        entries = sorted((await self._entries(identity)).items(), key=lambda row: row[1].name)
        once = dict({entry.id: (other, entry) for other, entry in entries}.values())
        people = await asyncio.gather(*map(self._people.load_heir, once))
        for (other, entry), person in zip(once.items(), people, strict=True):
            name = entry.name and called(other, entry.name, imposed=imposed_name(person))
            once[other] = replace(entry, name=name)
        return once

    async def blockers(self, identity: Identity) -> frozenset[Identity]:
        """Who has blocked this person."""
        found = await self._people.ask("ZRANGE", self._keys.blockers(identity), 0, -1)
        return frozenset(other.decode() for other in found)

    async def avoids(self, identity: Identity) -> frozenset[Identity]:
        blocked, blockers = await asyncio.gather(
            self._people.read(identity, "HKEYS", "blocks"), self.blockers(identity)
        )
        return frozenset((*blockers, *(other.decode() for other in blocked)))

    async def inherit(self, former: Identity, heir: Identity) -> None:
        async def extend(blocker: Identity) -> None:
            async def plan(person: Person) -> tuple[Person, Sequence[Write]]:
                entries = await self._entries(blocker)
                if person.state != "live" or former not in entries:
                    return person, ()
                await self._note_blocker(heir, blocker, entries[former].at_ms)
                entry = msgspec.json.encode(replace(entries[former], name=""))
                has_room = len(entries) < _MAX_ENTRIES
                return person, [("HSETNX", "blocks", heir, entry)] if has_room else ()

            await self._people.amend(blocker, plan)

        await in_batches(extend, sorted(await self.blockers(former) - {heir}))

    async def merge(self, former: Identity, heir: Identity) -> None:
        for other, entry in (await self._entries(former)).items():
            if other != heir:
                await self._people.write(
                    heir, ("HSETNX", "blocks", other, msgspec.json.encode(entry))
                )
                await self._note_blocker(other, heir, entry.at_ms)

    async def forget(self, identity: Identity) -> None:
        """Others' blocks of this person stay in force, but lose the name."""
        blocked, blockers = await self._entries(identity), sorted(await self.blockers(identity))
        await asyncio.gather(
            *(self._people.ask("ZREM", self._keys.blockers(other), identity) for other in blocked)
        )
        await in_batches(lambda blocker: self._unname(blocker, identity), blockers)

    async def _entries(self, identity: Identity) -> dict[Identity, BlockedPerson]:
        stored = await self._people.read(identity, "HGETALL", "blocks")
        return {
            other.decode(): msgspec.json.decode(entry, type=BlockedPerson)
            for other, entry in zip(stored[::2], stored[1::2], strict=True)
        }

    async def _note_blocker(self, identity: Identity, blocker: Identity, at_ms: int) -> None:
        key, ask = self._keys.blockers(identity), self._people.ask
        await asyncio.gather(
            ask("ZADD", key, at_ms, blocker),
            ask("ZREMRANGEBYRANK", key, 0, -_MAX_BLOCKERS - 1),
            ask("PEXPIRE", key, PLAYER_LIFETIME_MS),
        )

    async def _unname(self, blocker: Identity, identity: Identity) -> None:
        async def plan(person: Person) -> tuple[Person, Sequence[Write]]:
            entry = (await self._entries(blocker)).get(identity)
            if entry is None or not entry.name:
                return person, ()
            nameless = msgspec.json.encode(replace(entry, name=""))
            return person, [("HSET", "blocks", identity, nameless)]

        await self._people.amend(blocker, plan)
