"""People in Redis. A change is stored only if the person is still as its maker saw them."""

import asyncio
import contextlib
import secrets
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Iterable, Sequence
from importlib.resources import files
from typing import TypeAlias
from weakref import WeakValueDictionary

import msgspec
from msgspec.structs import replace

from crazy_eights.features.people.access import NoProof, shuts_out
from crazy_eights.features.people.keys import PeopleKeys
from crazy_eights.features.people.record import DAY_MS, Person, kept
from crazy_eights.node.clock import Clock
from crazy_eights.rooms.state import Identity
from crazy_eights.store.redis.batcher import Answer
from crazy_eights.store.redis.connection import TIMEOUT_S
from crazy_eights.store.redis.pipe import pack
from crazy_eights.store.redis.script import Script, Value
from crazy_eights.store.store import Store
from crazy_eights_protocol.refusals import Refusal

# Time enough for every node that is up to see that a device was shut out.
SHUT_OUT_FRESH_MS = 60_000

# A Redis command with the name of a part in place of its key: ("LPUSH", "games", result).
Write: TypeAlias = tuple[str, str, *tuple[Value, ...]]
Plan: TypeAlias = Callable[[Person], Awaitable[tuple[Person, Sequence[Write]]]]

_HEAD_BYTES = 8
_MOST_REMEMBERED = 4096
_decode = msgspec.msgpack.Decoder(Person).decode


def read_person(identity: Identity, stored: bytes | None) -> Person:
    return _decode(stored[_HEAD_BYTES:]) if stored else Person(identity)


class Gone(Refusal):
    """That generation of the person has ended, or the device that asks has been signed out."""

    def __init__(self) -> None:
        message = "This device was signed out, or its person deleted. GET /api/me has the new one."
        super().__init__("bad_token", message, cause="signed_out")


class People:
    def __init__(self, store: Store, clock: Clock) -> None:
        self.keys = PeopleKeys(store.keys.prefix)
        self.clock = clock
        # Each gives keys elsewhere that must last as long as the person does.
        self.kept_with: list[Callable[[Person], Iterable[str]]] = [self._ways_in]
        self.migrated = asyncio.Event()  # Nobody is read while it is clear.
        self.migrated.set()
        self._batcher = store.batcher
        self._commit = Script(store.batcher, files(__package__).joinpath("commit.lua").read_text())
        # A program that plays at many tables at once would otherwise conflict with itself.
        self._turns: WeakValueDictionary[Identity, asyncio.Lock] = WeakValueDictionary()
        self._last_seen: OrderedDict[Identity, tuple[bytes, Person]] = OrderedDict()

    async def load(self, identity: Identity) -> Person:
        return (await self._load(identity))[1]

    async def load_all(self, identities: Iterable[Identity]) -> list[Person]:
        await self._until_migrated()
        wanted = list(identities)
        stored = await asyncio.gather(*(self.ask("GET", self.keys.record(who)) for who in wanted))
        return [self._found(*each)[1] for each in zip(wanted, stored, strict=True)]

    async def load_heir(self, identity: Identity) -> Person:
        """Whoever that person is today, though they were merged into somebody else."""
        return (await self._line_from(await self.load(identity)))[-1]

    async def load_lines(self, identities: Iterable[Identity]) -> list[list[Person]]:
        """For each, that person and then each into whom they were merged."""
        return [await self._line_from(person) for person in await self.load_all(identities)]

    def read(self, identity: Identity, command: str, part: str, *values: Value) -> Answer:
        return self.ask(command, self.keys.part(identity, part), *values)

    async def change(
        self, identity: Identity, decide: Callable[[Person], Person], *writes: Write
    ) -> Person:
        """Stores the person and the writes together, and keeps them for longer. Raises Gone.

        `decide` and the writes must be safe to repeat.
        """

        async def plan(person: Person) -> tuple[Person, Sequence[Write]]:
            return decide(person), writes

        return await self.revise(identity, plan)

    async def write(self, identity: Identity, *writes: Write) -> Person:
        return await self.change(identity, lambda person: person, *writes)

    async def revise(self, identity: Identity, plan: Plan) -> Person:
        """As `change`, for a plan that reads parts. It is made again if any has changed since."""

        async def while_live(person: Person) -> tuple[Person, Sequence[Write]]:
            if person.state != "live":
                raise Gone
            person, writes = await plan(person)
            return kept(person, self.clock.now_ms()), writes

        return await self.amend(identity, while_live, guess=True)

    async def amend(self, identity: Identity, plan: Plan, guess: bool = False) -> Person:
        """For upkeep: it takes an ended person too, and leaves the lifetime to the plan."""
        async with self._turns.setdefault(identity, asyncio.Lock()):
            # The commit checks the head, so what this node saw last is worth a try.
            if guess and (seen := self._last_seen.get(identity)):
                with contextlib.suppress(Refusal, NoProof):
                    after, writes = await plan(seen[1])
                    if writes and (stored := await self._store(*seen, after, writes)):
                        return stored
            while True:
                head, before = await self._load(identity)
                after, writes = await plan(before)
                if not after.is_stored or (after == before and not writes):
                    return after
                if stored := await self._store(head, before, after, writes):
                    return stored

    def ask(self, command: str, key: str, *values: Value) -> Answer:
        """It travels with the commits, so it must be safe to repeat."""
        return self._batcher.ask(key, pack((command, key, *values)))

    def lifetime_ms(self, person: Person) -> int:
        return max(person.kept_until_ms - self.clock.now_ms(), DAY_MS)

    async def _until_migrated(self) -> None:
        if not self.migrated.is_set():
            await asyncio.wait_for(self.migrated.wait(), TIMEOUT_S)

    async def _load(self, identity: Identity) -> tuple[bytes, Person]:
        await self._until_migrated()
        return self._found(identity, await self.ask("GET", self.keys.record(identity)))

    async def _line_from(self, person: Person) -> list[Person]:
        line = [person]
        while (heir := line[-1].heir) and all(each.id != heir for each in line):
            line.append(await self.load(heir))
        return line

    def _found(self, identity: Identity, stored: bytes | None) -> tuple[bytes, Person]:
        return self._remember(stored or b"", read_person(identity, stored))

    def _remember(self, stored: bytes, person: Person) -> tuple[bytes, Person]:
        seen = self._last_seen[person.id] = stored[:_HEAD_BYTES], person
        self._last_seen.move_to_end(person.id)
        if len(self._last_seen) > _MOST_REMEMBERED:
            self._last_seen.popitem(last=False)
        return seen

    async def _store(
        self, head: bytes, before: Person, after: Person, writes: Sequence[Write]
    ) -> Person | None:
        """None after a conflict. What must follow is begun first, in case this node then dies."""
        added = [part for command, part, *_ in writes if command != "DEL"]
        after = replace(after, parts=tuple(dict.fromkeys((*after.parts, *added))))
        lifetime_ms, renewed = self.lifetime_ms(after), after.kept_until_ms != before.kept_until_ms
        if renewed:
            # A deleted person's devices must go on finding the tombstone.
            keys = {k for find in self.kept_with for each in (before, after) for k in find(each)}
            await asyncio.gather(*(self.ask("PEXPIRE", k, lifetime_ms, "GT") for k in sorted(keys)))
        if shuts_out(before, after):
            await self._tell_nodes(after.id)
        expiring = after.parts if renewed else dict.fromkeys(write[1] for write in writes)
        commands: list[Write] = [
            *writes,
            *(("DEL", part) for part in before.parts if part not in after.parts),
            *(("PEXPIRE", part, lifetime_ms) for part in expiring),
        ]
        parts = list(dict.fromkeys(command[1] for command in commands))
        stored = secrets.token_bytes(_HEAD_BYTES) + msgspec.msgpack.encode(after)
        values: list[Value] = [head, stored, lifetime_ms]
        for command, part, *arguments in commands:
            values += len(arguments), command, parts.index(part) + 2, *arguments
        touched = [self.keys.record(after.id), *(self.keys.part(after.id, part) for part in parts)]
        if not await self._commit.ask_on(touched, *values):
            return None
        self._remember(stored, after)
        for key in self._proofs(before) - self._proofs(after):
            await self.ask("DEL", key)
        return after

    async def _tell_nodes(self, identity: Identity) -> None:
        key, now_ms = self.keys.shut_out(), self.clock.now_ms()
        await asyncio.gather(
            self.ask("ZREMRANGEBYSCORE", key, "-inf", now_ms - SHUT_OUT_FRESH_MS),
            self.ask("ZADD", key, now_ms, identity),
            self.ask("PEXPIRE", key, SHUT_OUT_FRESH_MS),
        )

    def _ways_in(self, person: Person) -> list[str]:
        phrase = [self.keys.recovery(person.phrase_hash)] if person.phrase_hash else []
        return [*map(self.keys.alias, person.devices), *phrase]

    def _proofs(self, person: Person) -> set[str]:
        phrase = {self.keys.recovery(person.phrase_hash)} if person.phrase_hash else set()
        return phrase | set(map(self.keys.transfer, person.offers))
