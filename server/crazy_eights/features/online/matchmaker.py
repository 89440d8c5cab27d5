"""Finds seekers a public table. Any node may, with no leader.

Seekers who ask a node together are served in one pass: read the queue's tables, plan, and have
each room issue its tickets in a commit of its own. New tables are opened only for those left over,
and only if no other node has opened one meanwhile, so a crowd makes no more tables than it fills.
It keeps no time of its own, and what a dead node leaves behind runs out by itself.
"""

import asyncio
import contextlib
import math

from crazy_eights.features.base import Context
from crazy_eights.features.moderation.blocks import BlockStore
from crazy_eights.features.online.leaving import wait_ms
from crazy_eights.features.online.matching import plan
from crazy_eights.features.online.queues import TABLES_PER_LOOK, MatchStore
from crazy_eights.features.online.rating_store import RatingStore
from crazy_eights.features.online.walkouts import Walkouts
from crazy_eights.node.limits import rate_limited
from crazy_eights.node.opening import store_new_room
from crazy_eights.node.replica import unavailable
from crazy_eights.rooms.change import Change, Draft
from crazy_eights.rooms.commands import obey
from crazy_eights.rooms.kinds.public import new_public_room, public_settings
from crazy_eights.rooms.seating import tickets
from crazy_eights.rooms.seating.tickets import Seeker, Vacancy
from crazy_eights.rooms.settle import settled
from crazy_eights.rooms.state import AT_THE_TABLE, Identity, Room
from crazy_eights_protocol.commands import Leave
from crazy_eights_protocol.online import MatchWanted
from crazy_eights_protocol.refusals import TurnedAway

_MOST_PASSES = 40

_Waiting = dict[Seeker, asyncio.Future[str]]


class Matchmaker:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._services = context.services
        self._queues = context[MatchStore]
        self._change = context.node.change
        self._waiting: dict[MatchWanted, _Waiting] = {}

    async def find(self, identity: Identity, wanted: MatchWanted) -> str:
        """The code of a table at which the person has a place, and they have one at no other."""
        public_settings(wanted)  # Refuses a bad wish before anything is stored.
        context = self._context
        last, rated, avoids, walkouts = await asyncio.gather(
            self._queues.table_of(identity),
            context[RatingStore].latest(identity),
            context[BlockStore].avoids(identity),
            context[Walkouts].of(identity),
        )
        if last and await self._stays_at(last, identity, wanted):
            return last
        if left_ms := wait_ms(walkouts, self._services.clock.now_ms()):
            message = "You have left several matches today, so the next comes after a wait."
            raise rate_limited("left_often", message, left_ms / 1000)
        code = await self._place(Seeker(identity, rated.skill.rating, avoids), wanted)
        sent_to = await self._queues.send(identity, last, code)
        if sent_to != code:  # The same person asked elsewhere at the same moment.
            await self._release(code, identity)
        return sent_to

    async def _stays_at(self, code: str, identity: Identity, wanted: MatchWanted) -> bool:
        """Otherwise they give up whatever place they had there."""
        room, now_ms = await self._load(code), self._services.clock.now_ms()
        if room is None or room.public is None:
            return False
        is_seated = room.seat_of(identity) is not None
        if is_seated and room.phase == "playing":
            return True
        is_waiting = room.phase == "lobby" or not is_seated
        has_ticket = identity in tickets.good_tickets(room.public, now_ms)
        if is_waiting and has_ticket and tickets.wanted_by(room) == wanted:
            return True
        await self._release(code, identity)
        return False

    async def _release(self, code: str, identity: Identity) -> None:
        def release(room: Room) -> Change | None:
            if room.public is None or identity not in room.public.tickets:
                return None
            draft = Draft(room, self._services.moment())
            tickets.give_up(draft, identity)
            if room.role_of(identity) in AT_THE_TABLE:
                return obey(draft.room, identity, Leave(), self._services.moment())
            return settled(draft)

        with contextlib.suppress(TurnedAway):
            await self._change(code, release)

    async def _place(self, seeker: Seeker, wanted: MatchWanted) -> str:
        if wanted not in self._waiting:
            self._waiting[wanted] = {}
            self._services.tasks.start(self._serve(wanted, self._waiting[wanted]))
        found = self._waiting[wanted].setdefault(seeker, asyncio.get_running_loop().create_future())
        return await asyncio.shield(found)

    async def _serve(self, wanted: MatchWanted, waiting: _Waiting) -> None:
        failure: Exception = unavailable()
        try:
            fruitless = 0
            while waiting and fruitless < _MOST_PASSES:
                placed = await self._pass(wanted, list(waiting))
                for seeker in [each for each in waiting if each.identity in placed]:
                    waiting.pop(seeker).set_result(placed[seeker.identity])
                fruitless = 0 if placed else fruitless + 1
        except Exception as error:
            failure = error
        finally:
            for found in self._waiting.pop(wanted).values():
                found.set_exception(failure)

    async def _pass(self, wanted: MatchWanted, seekers: list[Seeker]) -> dict[Identity, str]:
        look = await self._queues.look(wanted, self._services.clock.now_ms())
        tables = await asyncio.gather(*(self._vacancy(wanted, code) for code in look.codes))
        seated, left_over = plan(seekers, [table for table in tables if table])
        issued = await asyncio.gather(*(self._issue(*each) for each in seated.items()))
        placed = {who: code for code, people in zip(seated, issued, strict=True) for who in people}
        # The queue may go on beyond those read. If they are filling up, read again before opening.
        may_be_more = len(tables) == TABLES_PER_LOOK and (
            placed or not all(table and table.free for table in tables)
        )
        if left_over and not may_be_more:
            count = min(math.ceil(len(left_over) / wanted.seats), TABLES_PER_LOOK)
            codes = await asyncio.gather(*(self._create(wanted) for _ in range(count)))
            await self._queues.open(wanted, look.opened, codes, self._services.clock.now_ms())
        return placed

    async def _vacancy(self, wanted: MatchWanted, code: str) -> Vacancy | None:
        """Takes a table with no seat out of the queue. It offers itself again when it has one."""
        room, now_ms = await self._load(code), self._services.clock.now_ms()
        table = tickets.vacancy(room, now_ms) if room else None
        if table and table.free:
            return table
        holds = tickets.holds_end_ms(room.public, now_ms) if table and room and room.public else []
        if holds:  # With no socket in the room, nothing there would notice that a hold has ended.
            await self._queues.put_off(wanted, code, min(holds))
        else:
            await self._queues.withdraw(wanted, code)
        return table

    async def _issue(self, code: str, seekers: list[Seeker]) -> list[Identity]:
        issued: list[Identity] = []

        def issue(room: Room) -> Change:
            draft = Draft(room, self._services.moment())
            settled(draft)
            issued[:] = tickets.issue(draft, seekers)
            return settled(draft)

        try:
            await self._change(code, issue)
        except TurnedAway:
            return []
        return issued

    async def _load(self, code: str) -> Room | None:
        """As it would be if settled now: a room with no socket has not kept time."""
        room = await self._services.store.rooms.load_if_readable(code)
        return settled(Draft(room, self._services.moment())).room if room else None

    async def _create(self, wanted: MatchWanted) -> str:
        return await store_new_room(self._services, new_public_room("", public_settings(wanted)))
