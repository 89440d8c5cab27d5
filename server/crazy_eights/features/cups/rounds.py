"""A cup's rounds: opening their tables, and seeing that each table comes to a result.

The rooms are stored first, and then one change to the cup names them all. So a round either has
every table or has not begun, and the rooms of a second, losing start are never joined and expire.
"""

import asyncio
import contextlib
from collections.abc import Callable, Generator
from functools import partial
from typing import cast
from weakref import WeakValueDictionary

from msgspec.structs import replace

from crazy_eights.features.base import Context
from crazy_eights.features.batches import in_batches
from crazy_eights.features.cups import cup as cups
from crazy_eights.features.cups.cup import Cup, Draw
from crazy_eights.features.cups.seating import Seating, seat
from crazy_eights.features.cups.store import Copy, CupStore, no_cup
from crazy_eights.node.admission import check_may_open
from crazy_eights.node.opening import store_new_room
from crazy_eights.rooms.change import Change, Draft
from crazy_eights.rooms.effects import FixtureDecided
from crazy_eights.rooms.kinds import fixture
from crazy_eights.rooms.naming import give_name
from crazy_eights.rooms.seating.arrivals import attend
from crazy_eights.rooms.settings import check_settings
from crazy_eights.rooms.settle import settled
from crazy_eights.rooms.state import FixtureResult, Identity, Room
from crazy_eights.rooms.stored.snapshot import Damaged
from crazy_eights_protocol.refusals import Refusal, TurnedAway
from crazy_eights_protocol.settings import Settings


class Rounds:
    def __init__(self, context: Context) -> None:
        self._node = context.node
        self._services = context.services
        self._store = context[CupStore]
        self._starting: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def start(self, code: str, organiser: Identity, number: int) -> Copy:
        async with self._starting.setdefault(code, asyncio.Lock()):
            copy = await self._store.load(code)
            if copy is None:
                raise no_cup()
            cups.check_organiser(copy.cup, organiser)
            if number <= len(copy.cup.rounds):
                return copy
            await self.look_after(copy.cup)
            copy = await self._store.load(code) or copy
            if number <= len(copy.cup.rounds):
                return copy
            cups.check_round(copy.cup, number)
            await check_may_open(self._services, organiser)
            tables, now_ms = await self._open_tables(copy), self._services.clock.now_ms()
            after = await self._store.change(
                code, lambda cup: cups.begin_round(cup, number, tables, now_ms)
            )
        for player, entry in enumerate(copy.cup.entries):
            if after.cup.entries[player] != entry:  # while the rooms were being stored
                await self.align(after.cup, player, entry.identity)
        return after

    async def count(self, decided: FixtureDecided) -> None:
        try:
            await self._store.change(
                decided.cup, lambda cup: cups.count(cup, decided.code, decided.result)
            )
        except Refusal as refusal:
            if refusal.code != "not_found":
                raise

    async def end_table(self, cup: Cup, code: str) -> None:
        """Its people are placed by how their match stands."""
        for table in cup.in_play:
            if table.code == code:
                await self._change_room(code, fixture.end)
                await self._look_after(cup, table)

    async def align(self, cup: Cup, player: int, identity: Identity | None) -> None:
        """Brings a player's new name, or their going, to the table at which they are playing."""
        table, entry = cup.table_of(player), cup.entries[player]

        def follow(draft: Draft) -> None:
            if identity is None or identity not in draft.room.people:
                return
            if draft.room.people[identity].name != entry.shown_name:
                give_name(draft, identity, entry.shown_name, is_imposed=True)
            if entry.status != "in":
                fixture.withdraw(draft, identity)

        if table and table.result is None:
            await self._change_room(table.code, follow)

    async def look_after(self, cup: Cup) -> None:
        """A room with no socket keeps no time, and Redis may have lost a result or a room."""
        await in_batches(partial(self._look_after, cup), cup.in_play)

    async def _look_after(self, cup: Cup, table: Draw) -> None:
        services = self._services
        try:
            stored = await services.store.rooms.load(table.code)
        except Damaged:
            stored = None
        if stored is None or stored.room.fixture is None:
            seats = tuple(range(max(2, len(table.players))))
            nobody_came = FixtureResult((0,) * len(seats), absent=seats, left=())
            await self.count(FixtureDecided(table.code, cup.code, nobody_came))
        elif result := stored.room.fixture.result:
            await self.count(FixtureDecided(table.code, cup.code, result))
        elif not stored.room.nodes():
            await self._change_room(table.code, fixture.settle_fixture)
        else:
            for dead in sorted(await services.store.heartbeats.dead_among(stored.room.nodes())):
                await self._bury(table.code, dead)

    async def _bury(self, code: str, node: str) -> None:
        with contextlib.suppress(TurnedAway):
            await self._node.change(
                code, lambda room: attend(room, node, (), self._services.moment())
            )

    async def _change_room(self, code: str, change: Callable[[Draft], None]) -> None:
        def decide(room: Room) -> Change | None:
            draft = Draft(room, self._services.moment())
            change(draft)
            return settled(draft) if draft.edits else None

        with contextlib.suppress(TurnedAway):
            await self._node.change(code, decide)

    async def _open_tables(self, copy: Copy) -> list[Draw]:
        cup, chance = copy.cup, self._services.chance
        rows = [row for row in copy.standings if not row.gone]
        ranked = [row.id for row in sorted(rows, key=lambda row: (row.place, chance.random()))]
        earlier = [table.players for tables in cup.rounds for table in tables]
        rounds_after = cup.rounds_wanted - len(cup.rounds) - 1
        seating = await _paced(seat(ranked, earlier, cup.settings.seats, rounds_after))
        # The first seat leads, which is a small advantage.
        seating = [chance.sample(table, len(table)) for table in seating]
        return await in_batches(partial(self._open_table, cup), seating)

    async def _open_table(self, cup: Cup, players: list[int]) -> Draw:
        entries = [cup.entries[player] for player in players]
        names = {entry.identity or "": entry.shown_name for entry in entries}
        settings = _settings_for(cup.settings, len(players))
        room = fixture.new_fixture_room(cup.code, settings, names, self._services.moment())
        return Draw(await store_new_room(self._services, room), tuple(players))


def _settings_for(usual: Settings, people: int) -> Settings:
    """Bots fill the usual seats if the rules cannot do with fewer, as with partners."""
    fitted = replace(usual, seats=people)
    try:
        check_settings(fitted)
    except Refusal:
        return replace(usual, seats=max(people, usual.seats))
    return fitted


async def _paced(search: Generator[None, None, Seating]) -> Seating:
    while True:
        try:
            next(search)
        except StopIteration as done:
            return cast("Seating", done.value)
        await asyncio.sleep(0)
