"""Cups in Redis. A change is stored only if the cup is still as its maker saw it."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, TypeAlias
from weakref import WeakValueDictionary

import msgspec
from msgspec.structs import replace

from crazy_eights.features.cups.cup import Cup
from crazy_eights.features.cups.standings import standings
from crazy_eights.features.people.record import PLAYER_LIFETIME_MS, VISITOR_LIFETIME_MS
from crazy_eights.node.services import Services
from crazy_eights.rooms.state import Identity
from crazy_eights.store.redis.pipe import pack
from crazy_eights.store.redis.script import Script
from crazy_eights_protocol.cups import CupStanding
from crazy_eights_protocol.refusals import Refusal

Decide: TypeAlias = Callable[[Cup], Cup]

_COPIES_KEPT = 32
_CHANGES_AT_ONCE = 16

# ARGV: the head that the caller saw or "", the new head, the cup, a lifetime.
_COMMIT = """
local head = redis.call("HGET", KEYS[1], "head") or ""
if head ~= ARGV[1] then return head == ARGV[2] and 1 or 0 end
redis.call("HSET", KEYS[1], "head", ARGV[2], "cup", ARGV[3])
return redis.call("PEXPIRE", KEYS[1], ARGV[4])
"""
_decode = msgspec.msgpack.Decoder(Cup).decode


def no_cup() -> Refusal:
    return Refusal("not_found", "There is no such cup, or it has expired.", cause="no_cup")


class Copy:
    """A cup as it was stored, with what hundreds of its players would each work out from it."""

    def __init__(self, head: bytes, cup: Cup) -> None:
        self.head = head
        self.cup = cup

    @cached_property
    def standings(self) -> list[CupStanding]:
        return standings(self.cup)

    @cached_property
    def playing(self) -> int:
        return len(self.cup.in_play)

    @cached_property
    def rows(self) -> dict[Identity | None, CupStanding]:
        return {self.cup.entries[row.id].identity: row for row in self.standings}


class CupStore:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._commit = Script(services.store.batcher, _COMMIT)
        self._copies: OrderedDict[str, Copy] = OrderedDict()
        self._reading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._waiting: dict[str, list[tuple[Decide, asyncio.Future[Copy]]]] = {}

    def key(self, code: str) -> str:
        return f"{self._services.store.keys.prefix}cup:{code}"

    async def create(self, cup: Cup) -> Copy | None:
        """None if the code is taken."""
        return await self._store(b"", cup)

    async def load(self, code: str) -> Copy | None:
        head = await self._ask("HGET", code, "head")
        if head is None:
            self._copies.pop(code, None)
            return None
        async with self._reading.setdefault(code, asyncio.Lock()):
            if (copy := self._copies.get(code)) and copy.head == head:
                return copy
            head, stored = await self._ask("HMGET", code, "head", "cup")
            if (copy := self._copies.get(code)) and copy.head == head:
                return copy
            return self._keep(Copy(head, _decode(stored))) if stored else None

    async def change(self, code: str, decide: Decide) -> Copy:
        """`decide` may run several times. Changes that come together are stored together."""
        if code not in self._waiting:
            self._waiting[code] = []
            self._services.tasks.start(self._serve(code))
        done: asyncio.Future[Copy] = asyncio.get_running_loop().create_future()
        self._waiting[code].append((decide, done))
        return await asyncio.shield(done)

    async def _serve(self, code: str) -> None:
        waiting = self._waiting[code]
        while waiting:
            batch = waiting[:_CHANGES_AT_ONCE]
            del waiting[:_CHANGES_AT_ONCE]
            outcomes: Sequence[Copy | Exception]
            try:
                outcomes = await self._change_all(code, [decide for decide, _ in batch])
            except Exception as error:
                outcomes = [error] * len(batch)
            for (_, done), outcome in zip(batch, outcomes, strict=True):
                if isinstance(outcome, Copy):
                    done.set_result(outcome)
                else:
                    done.set_exception(outcome)
        del self._waiting[code]

    async def _change_all(self, code: str, decisions: list[Decide]) -> list[Copy | Refusal]:
        while before := await self.load(code):
            cup, refusals = before.cup, {}
            for at, decide in enumerate(decisions):
                try:
                    cup = decide(cup)
                except Refusal as refusal:
                    refusals[at] = refusal
            after: Copy | None = before
            if cup != before.cup:
                after = await self._store(before.head, replace(cup, version=cup.version + 1))
            if after:
                return [refusals.get(at, after) for at in range(len(decisions))]
        raise no_cup()

    async def _store(self, seen: bytes, cup: Cup) -> Copy | None:
        lifetime_ms = PLAYER_LIFETIME_MS if cup.rounds else VISITOR_LIFETIME_MS
        head, stored = self._services.new_commit_id(), msgspec.msgpack.encode(cup)
        landed = await self._commit.ask(self.key(cup.code), seen, head, stored, lifetime_ms)
        return self._keep(Copy(head, cup)) if landed else None

    def _keep(self, copy: Copy) -> Copy:
        self._copies[copy.cup.code] = copy
        self._copies.move_to_end(copy.cup.code)
        if len(self._copies) > _COPIES_KEPT:
            self._copies.popitem(last=False)
        return copy

    async def _ask(self, command: str, code: str, *fields: str) -> Any:
        key = self.key(code)
        return await self._services.store.batcher.ask(key, pack((command, key, *fields)))
