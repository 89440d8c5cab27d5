"""Every two seconds a node says how many are playing on it, and hears what operators decided."""

import asyncio
import contextlib
import logging

from crazy_eights.features.base import Context
from crazy_eights.features.moderation.census import Census, Count
from crazy_eights.features.moderation.decisions import Moderation
from crazy_eights.node.link import pack
from crazy_eights.rooms import sanctions
from crazy_eights.rooms.change import Change
from crazy_eights.rooms.state import Identity, Room
from crazy_eights.store.redis.connection import STORE_ERRORS
from crazy_eights_protocol.messages import Notice
from crazy_eights_protocol.refusals import Refusal, TurnedAway

TABLES_NAMED = 100

_EVERY_S = 2.0
_COUNTED_AT_ONCE = 100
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
            self._show(await moderation.notice(now_ms))
            for identity in await moderation.freshly_sanctioned(now_ms):
                for room in self._shown():
                    if any(identity in (who, each.owner) for who, each in room.people.items()):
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

    def _show(self, notice: str | None) -> None:
        if notice != self.notice:
            self.notice, frame = notice, pack(Notice(notice))
            for room in self._rooms.values():
                room.send_all(frame)

    def _shown(self) -> list[Room]:
        return [each.shown.room for each in self._rooms.values() if each.shown]

    async def _take_census(self, now_ms: int) -> None:
        """A person, or a table, with sockets on two nodes is counted by one of them."""
        node, people, tables = self._services.node_id, set(), []
        for number, room in enumerate(self._shown()):
            if number % _COUNTED_AT_ONCE == 0:
                await asyncio.sleep(0)  # Counting them all would hold up every table's moves.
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
