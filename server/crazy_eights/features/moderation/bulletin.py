"""Every two seconds a node says how many are playing on it, and hears what operators decided."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator

from crazy_eights.features.base import Context
from crazy_eights.features.moderation.census import Census, Count
from crazy_eights.features.moderation.decisions import Moderation
from crazy_eights.node.link import pack
from crazy_eights.node.live_room import LiveRoom
from crazy_eights.rooms import sanctions
from crazy_eights.rooms.change import Change
from crazy_eights.rooms.state import Identity, Room
from crazy_eights.store.redis.connection import STORE_ERRORS
from crazy_eights_protocol.messages import Notice
from crazy_eights_protocol.refusals import Refusal, TurnedAway

TABLES_NAMED = 100

_EVERY_S = 2.0
_ROOMS_AT_ONCE = 50
_ROUNDS_PER_TIDYING = 1800

log = logging.getLogger(__name__)


class Bulletin:
    def __init__(self, context: Context) -> None:
        self.count = Count(0, 0, 0)  # on all nodes
        self.notice: str | None = None
        self._services = context.services
        self._rooms = context.node.rooms
        self._change = context.node.change
        self._census = context[Census]
        self._moderation = context[Moderation]
        self._one_at_a_time = asyncio.Lock()

    async def run(self) -> None:
        services, rounds = self._services, 0
        while True:
            await services.redis_up.wait()
            try:
                await self.refresh()
                if rounds % _ROUNDS_PER_TIDYING == 0:
                    await self._moderation.bans(services.clock.now_ms())
            except (Refusal, *STORE_ERRORS):
                pass  # The heartbeat reports it.
            except Exception:
                log.exception("The bulletin failed")
            rounds += 1
            await asyncio.sleep(_EVERY_S)

    async def refresh(self) -> None:
        async with self._one_at_a_time:
            moderation, now_ms = self._moderation, self._services.clock.now_ms()
            await self._show(await moderation.notice(now_ms))
            if sanctioned := await moderation.freshly_sanctioned(now_ms):
                async for room in self._shown():
                    here = {*room.people, *(each.owner for each in room.people.values())}
                    for identity in sanctioned & here:
                        await self.enforce(room.code, identity)
            await self._take_census(now_ms)

    def greeting(self) -> bytes | None:
        return pack(Notice(self.notice)) if self.notice else None

    async def enforce(self, code: str, identity: Identity) -> None:
        services = self._services
        banned, name = await self._moderation.sanctions(identity, services.clock.now_ms())

        def decide(room: Room) -> Change | None:
            if banned:
                return sanctions.ban(room, identity, services.moment())
            return sanctions.impose_name(room, identity, name, services.moment())

        with contextlib.suppress(TurnedAway):
            await self._change(code, decide)

    async def _show(self, notice: str | None) -> None:
        if notice != self.notice:
            self.notice, frame = notice, pack(Notice(notice))
            async for room in self._live():
                room.send_all(frame)

    async def _live(self) -> AsyncIterator[LiveRoom]:
        for number, room in enumerate(list(self._rooms.values()), 1):
            if number % _ROOMS_AT_ONCE == 0:
                await asyncio.sleep(0)  # Going through them all would hold up every table's moves.
            yield room

    def _shown(self) -> AsyncIterator[Room]:
        return (each.shown.room async for each in self._live() if each.shown)

    async def _take_census(self, now_ms: int) -> None:
        """A person, or a table, with sockets on two nodes is counted by one of them."""
        node, people, tables = self._services.node_id, set(), []
        async for room in self._shown():
            first_node = None
            for identity, person in room.people.items():
                if person.nodes:
                    first_node = first_node or person.nodes[0]
                    if person.nodes[0] == node and person.role == "seated" and not person.agent:
                        people.add(identity)
            if first_node == node:
                tables.append(room.code)
        own = Count(now_ms, len(people), len(tables))
        self.count = await self._census.report(node, own, tables[-TABLES_NAMED:])
