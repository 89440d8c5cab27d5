"""What an operator is shown. It is built field by field, and no field holds a card."""

import asyncio
from datetime import UTC, date, datetime, timedelta

from msgspec import Struct

from crazy_eights.node.bulletin import TABLES_NAMED
from crazy_eights.node.node import Node
from crazy_eights.rooms.state import Identity, Room
from crazy_eights.store.moderation import BanInForce, LogEntry
from crazy_eights.store.reports import Report
from crazy_eights_protocol.codes import read_code
from crazy_eights_protocol.refusals import Refusal

DAYS_CHARTED = 30


class Person(Struct, frozen=True):
    id: Identity
    name: str
    place: str
    here: bool


class Table(Struct, frozen=True):
    code: str
    kind: str
    phase: str
    people: list[Person]


class Day(Struct, frozen=True):
    date: date
    games: int


class Overview(Struct, frozen=True):
    people: int
    tables: int
    reports: int
    notice: str | None
    days: list[Day]
    live: list[Table]


async def overview(node: Node) -> Overview:
    store, bulletin = node.services.store, node.bulletin
    await bulletin.refresh()
    today = datetime.fromtimestamp(node.services.clock.now_ms() / 1000, UTC).date()
    days = [today - timedelta(ago) for ago in reversed(range(DAYS_CHARTED))]
    codes = (await store.census.codes())[:TABLES_NAMED]
    live = await asyncio.gather(*map(store.rooms.load_if_readable, codes))
    return Overview(
        people=bulletin.count.people,
        tables=bulletin.count.tables,
        reports=len(await reports(node)),
        notice=bulletin.notice,
        days=list(map(Day, days, await store.census.matches_on(days))),
        live=[_table(room) for room in live if room],
    )


async def table(node: Node, typed: str) -> Table:
    return _table(await room_named(node, typed))


async def room_named(node: Node, typed: str) -> Room:
    """By its code, or by a link to it."""
    code = read_code(typed.rpartition("/r/")[2].partition("/")[0])
    room = await node.services.store.rooms.load_if_readable(code) if code else None
    if room is None:
        raise Refusal("not_found", "There is no such table, or it has expired.", cause="no_table")
    return room


async def reports(node: Node) -> list[Report]:
    return await node.services.store.reports.all()


async def bans(node: Node) -> list[BanInForce]:
    return await node.services.store.moderation.bans(node.services.clock.now_ms())


async def log(node: Node) -> list[LogEntry]:
    return await node.services.store.moderation.entries()


def _table(room: Room) -> Table:
    people = [
        Person(person.owner or identity, person.name, person.role, bool(person.nodes))
        for identity, person in room.people.items()
    ]
    return Table(room.code, room.kind, "closed" if room.closed else room.phase, people)
