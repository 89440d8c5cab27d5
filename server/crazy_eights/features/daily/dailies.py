"""Solves dates ahead, says which attempt is a person's first, and counts results."""

import asyncio
import contextlib
import logging
from datetime import date, timedelta

from msgspec.structs import replace

from crazy_eights.features.base import Context
from crazy_eights.features.daily.deal import DailyDeal, find_deal
from crazy_eights.features.daily.store import DailyStore
from crazy_eights.node.hooks import Amendment
from crazy_eights.node.pool import Pool, PoolFull
from crazy_eights.rooms.change import Change, Draft
from crazy_eights.rooms.effects import DailyPlayed
from crazy_eights.rooms.kinds import daily
from crazy_eights.rooms.kinds.attempt import Attempt, Results
from crazy_eights.rooms.kinds.calendar import day_at, is_closed
from crazy_eights.rooms.settle import settled
from crazy_eights.rooms.state import Identity, Room
from crazy_eights.store.redis.connection import STORE_ERRORS
from crazy_eights_protocol.refusals import Refusal, TurnedAway

_MAX_DATES_SOLVING = 8
_DATES_AHEAD = 2  # today and tomorrow
_TEND_EVERY_S = 5

log = logging.getLogger(__name__)


class Dailies:
    def __init__(self, context: Context) -> None:
        self._node = context.node
        self._store = context[DailyStore]
        self._clock = context.clock
        # Its own process: a walk through the archive must not take the bots' time.
        self._solver = Pool(1, _MAX_DATES_SOLVING + _DATES_AHEAD)
        self._solving: dict[date, asyncio.Task[DailyDeal]] = {}

    async def deal(self, day: date) -> DailyDeal:
        if stored := await self._store.deal(day):
            return stored
        if day not in self._solving:
            # However busy the archive is, there is room for today and tomorrow.
            if day < day_at(self._clock.now_ms()) and len(self._solving) >= _MAX_DATES_SOLVING:
                raise _not_ready()
            self._solving[day] = asyncio.create_task(self._solve(day))
        return await asyncio.shield(self._solving[day])

    async def furnish(self, room: Room) -> Room:
        if not room.settings.daily:
            return room
        day = date.fromisoformat(room.settings.daily)
        deal = await self.deal(day)
        return replace(room, attempt=Attempt(day, deal.seed, deal.par))

    async def before_deal(self, room: Room, identity: Identity) -> Amendment | None:
        holder = await self._claim(room, identity)
        if holder and holder != room.code:
            with contextlib.suppress(TurnedAway):
                await self._node.change(holder, self._forfeit)
        return daily.claimed if holder == room.code else None

    def _forfeit(self, room: Room) -> Change:
        draft = Draft(room, self._node.services.moment())
        daily.forfeit(draft)
        return settled(draft)

    async def _claim(self, room: Room, identity: Identity) -> str | None:
        """The room that has the person's first attempt at this daily, if that is still in play.

        Call it before the deal: once the cards are seen, the attempt has to be on record. If it is
        another room's, it has been counted as lost.
        """
        attempt, now_ms, store = room.attempt, self._clock.now_ms(), self._store
        if attempt is None or is_closed(attempt.day, now_ms):
            return None
        if room.phase != "lobby" or room.seat_of(identity) is None:
            return None
        is_today = attempt.day == day_at(now_ms)
        holder = await store.claim(attempt.day, identity, room.code) if is_today else None
        holder = holder or await store.unfinished_room(attempt.day, identity)
        if holder:
            # Should this deal now fail, the person is led back to the one room that can be ranked.
            results = Results(ranked="playing" if holder == room.code else "lost")
            await store.count(attempt.day, identity, holder, results)
        return holder

    async def count(self, played: DailyPlayed) -> None:
        await self._store.count(played.day, played.identity, played.code, played.results)

    async def tend(self) -> None:
        while True:
            try:
                await self.solve_ahead()
            except Exception as error:
                if not isinstance(error, (Refusal, *STORE_ERRORS)):
                    log.exception("Tending the dailies failed")
            await asyncio.sleep(_TEND_EVERY_S)

    async def solve_ahead(self) -> None:
        today = day_at(self._clock.now_ms())
        for days in range(_DATES_AHEAD):
            await self.deal(today + timedelta(days))

    async def close(self) -> None:
        for task in self._solving.values():
            task.cancel()
        await self._solver.close()

    async def _solve(self, day: date) -> DailyDeal:
        try:
            found = await self._solver.run(find_deal, await self._store.secret(), day)
            return await self._store.keep_deal(day, found)
        except PoolFull:
            raise _not_ready() from None
        finally:
            del self._solving[day]


def _not_ready() -> Refusal:
    return Refusal("unavailable", "That deal is not ready yet; try again shortly.")
