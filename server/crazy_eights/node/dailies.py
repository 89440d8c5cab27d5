"""Solves dates ahead, and sees each result counted although a node may die at any point."""

import asyncio
import contextlib
import logging
from datetime import date, timedelta

from crazy_eights.daily.attempt import Results
from crazy_eights.daily.calendar import day_at
from crazy_eights.daily.deal import DailyDeal, find_deal
from crazy_eights.node.clock import Clock
from crazy_eights.node.pool import Pool, PoolFull
from crazy_eights.rooms.snapshot import NewerFormat
from crazy_eights.rooms.state import Identity, Room, Table
from crazy_eights.store.connection import STORE_ERRORS
from crazy_eights.store.store import Store
from crazy_eights_protocol.refusals import Refusal

_MAX_DATES_SOLVING = 8
_DATES_AHEAD = 2  # today and tomorrow
_TEND_EVERY_S = 5
# By then a commit that was on its way has long landed or failed.
_DEBT_FORGIVEN_MS = 60_000
_DEBTS_AT_ONCE = 200

log = logging.getLogger(__name__)


class Dailies:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        # Its own process: a walk through the archive must not take the bots' time.
        self._solver = Pool(1, _MAX_DATES_SOLVING + _DATES_AHEAD)
        self._solving: dict[date, asyncio.Task[DailyDeal]] = {}

    async def deal(self, day: date) -> DailyDeal:
        if stored := await self._store.dailies.deal(day):
            return stored
        if day not in self._solving:
            # However busy the archive is, there is room for today and tomorrow.
            if day < day_at(self._clock.now_ms()) and len(self._solving) >= _MAX_DATES_SOLVING:
                raise _not_ready()
            self._solving[day] = asyncio.create_task(self._solve(day))
        return await asyncio.shield(self._solving[day])

    async def claim_first_attempt(self, room: Room, identity: Identity) -> bool:
        """Call it before the deal: once the cards are seen, the attempt has to be on record."""
        table, attempt = room.table, room.table.attempt
        if attempt is None or attempt.day != day_at(self._clock.now_ms()):
            return False
        if not room.in_lobby or table.seat_of(identity) is None:
            return False
        store = self._store.dailies
        if not await store.claim_first_attempt(attempt.day, identity, table.code):
            return False
        # Should the deal now fail, the person is led back to the one room that can be ranked.
        await store.count(attempt.day, identity, table.code, Results(ranked="playing"))
        return True

    async def note_debt(self, table: Table) -> None:
        """Call it before a commit that changes a room's results, and `pay` after."""
        if attempt := table.attempt:
            await self._store.dailies.note_debt(table.code, attempt.results, self._clock.now_ms())

    async def pay(self, table: Table) -> None:
        if attempt := table.attempt:
            await self._store.dailies.count(attempt.day, table.creator, table.code, attempt.results)

    async def tend(self) -> None:
        while True:
            for chore in (self.solve_ahead, self.collect_debts):
                try:
                    await chore()
                except Exception as error:
                    if not isinstance(error, (Refusal, *STORE_ERRORS)):
                        log.exception("Tending the dailies failed")
            await asyncio.sleep(_TEND_EVERY_S)

    async def solve_ahead(self) -> None:
        today = day_at(self._clock.now_ms())
        for days in range(_DATES_AHEAD):
            await self.deal(today + timedelta(days))

    async def collect_debts(self) -> None:
        """Counts whatever each indebted room holds now. A room that has paid is in no debt."""
        forgiven_ms = self._clock.now_ms() - _DEBT_FORGIVEN_MS
        for debt in await self._store.dailies.oldest_debts(_DEBTS_AT_ONCE):
            with contextlib.suppress(NewerFormat):
                if snapshot := await self._store.rooms.load(debt.code):
                    await self.pay(snapshot.room.table)
                if debt.noted_ms < forgiven_ms:
                    await self._store.dailies.clear_debt(debt)

    async def close(self) -> None:
        for task in self._solving.values():
            task.cancel()
        await self._solver.close()

    async def _solve(self, day: date) -> DailyDeal:
        try:
            found = await self._solver.run(find_deal, await self._store.dailies.secret(), day)
            return await self._store.dailies.keep_deal(day, found)
        except PoolFull:
            raise _not_ready() from None
        finally:
            del self._solving[day]


def results_changed(before: Room, after: Room) -> bool:
    old, new = before.table.attempt, after.table.attempt
    return old is not None and new is not None and old.results != new.results


def _not_ready() -> Refusal:
    return Refusal("unavailable", "That deal is not ready yet; try again shortly.")
