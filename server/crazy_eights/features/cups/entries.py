"""People's places in cups: making and joining one, and all that must find a person's cups again.

A person's list is written first, so it never lacks a cup that holds them.
"""

from collections.abc import AsyncIterator

from msgspec.structs import replace

from crazy_eights.features.base import Context
from crazy_eights.features.cups import cup as cups
from crazy_eights.features.cups.cup import CUP_CODE_LENGTH
from crazy_eights.features.cups.rounds import Rounds
from crazy_eights.features.cups.store import Copy, CupStore
from crazy_eights.features.moderation.decisions import Moderation
from crazy_eights.features.people import table_traces
from crazy_eights.features.people.record import lasting
from crazy_eights.features.people.store import Gone, People
from crazy_eights.node.admission import check_may_open
from crazy_eights.node.opening import new_code
from crazy_eights.rooms.state import Identity
from crazy_eights_protocol.cups import CupWanted
from crazy_eights_protocol.refusals import Refusal

MAX_CUPS = 200  # of one person, who is erased from older ones

_PART = "cups"


class Entries:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._people = context[People]
        self._store = context[CupStore]
        self._rounds = context[Rounds]

    async def create(self, organiser: Identity, wanted: CupWanted) -> Copy:
        cup = cups.new_cup(wanted, organiser, self._context.clock.now_ms())
        await check_may_open(self._context.services, organiser)
        while True:
            code = new_code(CUP_CODE_LENGTH)
            await self._list(organiser, code)
            if copy := await self._store.create(replace(cup, code=code)):
                return copy

    async def join(self, code: str, identity: Identity, name: str) -> Copy:
        now_ms = self._context.clock.now_ms()
        sanctions = await self._context[Moderation].sanctions(identity, now_ms)
        if sanctions.banned:
            raise Refusal("forbidden", "You are banned from this site.", cause="banned")
        imposed = sanctions.name
        await self._list(identity, code)
        copy = await self._store.change(code, lambda cup: cups.join(cup, identity, name, imposed))
        if (await self._people.load(identity)).state != "live":  # Their sweep may have passed.
            await self._erase_from(code, identity)
            raise Gone
        return copy

    async def of(self, identity: Identity, most: int = MAX_CUPS) -> AsyncIterator[Copy]:
        """With the latest that they joined first."""
        for code in (await self._codes(identity))[:most]:
            copy = await self._store.load(code)
            if copy and (
                identity == copy.cup.organiser or copy.cup.number_of(identity) is not None
            ):
                yield copy

    async def impose(self, identity: Identity, name: str | None) -> None:
        async for copy in self.of(identity):
            code = copy.cup.code
            after = await self._store.change(code, lambda cup: cups.impose(cup, identity, name))
            if (player := after.cup.number_of(identity)) is not None:
                await self._rounds.align(after.cup, player, identity)

    async def erase(self, identity: Identity) -> None:
        async for copy in self.of(identity):
            await self._erase_from(copy.cup.code, identity)

    async def merge(self, former: Identity, heir: Identity) -> None:
        async for copy in self.of(former):
            await self._list(heir, copy.cup.code)
            await self._store.change(copy.cup.code, lambda cup: cups.pass_on(cup, former, heir))

    async def _erase_from(self, code: str, identity: Identity) -> None:
        """Its rooms go first, as only the cup knows of those that the person never came to."""
        if (copy := await self._store.load(code)) is None:
            return
        player = copy.cup.number_of(identity)
        codes = [each.code for round in copy.cup.rounds for each in round if player in each.players]
        await table_traces.erase_from(self._context, codes, [identity])
        await self._store.change(code, lambda cup: cups.erase(cup, identity))

    async def _list(self, identity: Identity, code: str) -> None:
        now_ms = self._context.clock.now_ms()
        await self._people.change(identity, lasting, ("ZADD", _PART, now_ms, code))
        for oldest in (await self._codes(identity))[MAX_CUPS:]:
            await self._erase_from(oldest, identity)
            await self._people.write(identity, ("ZREM", _PART, oldest))

    async def _codes(self, identity: Identity) -> list[str]:
        codes = await self._people.read(identity, "ZRANGE", _PART, 0, -1)
        return [code.decode() for code in reversed(codes)]
