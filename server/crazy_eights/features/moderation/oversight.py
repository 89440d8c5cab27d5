"""What an operator is shown. It is built field by field, and no field holds a card."""

import asyncio
from datetime import UTC, date, datetime, timedelta

from msgspec import Struct

from crazy_eights.features.base import Context
from crazy_eights.features.moderation.bulletin import TABLES_NAMED, Bulletin
from crazy_eights.features.moderation.census import Census
from crazy_eights.features.moderation.decisions import BanInForce, LogEntry, Moderation
from crazy_eights.features.moderation.reports import Report, Reports
from crazy_eights.rooms.state import Identity, Room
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


async def overview(context: Context) -> Overview:
    census, bulletin = context[Census], context[Bulletin]
    await bulletin.refresh()
    today = datetime.fromtimestamp(context.clock.now_ms() / 1000, UTC).date()
    days = [today - timedelta(ago) for ago in reversed(range(DAYS_CHARTED))]
    codes = (await census.codes())[:TABLES_NAMED]
    live = await asyncio.gather(*map(context.store.rooms.load_if_readable, codes))
    return Overview(
        people=bulletin.count.people,
        tables=bulletin.count.tables,
        reports=len(await reports(context)),
        notice=bulletin.notice,
        days=list(map(Day, days, await census.matches_on(days))),
        live=[_table(room) for room in live if room],
    )


async def table(context: Context, typed: str) -> Table:
    return _table(await room_named(context, typed))


async def room_named(context: Context, typed: str) -> Room:
    """By its code, or by a link to it."""
    code = read_code(typed.rpartition("/r/")[2].partition("/")[0])
    room = await context.store.rooms.load_if_readable(code) if code else None
    if room is None:
        raise Refusal("not_found", "There is no such table, or it has expired.", cause="no_table")
    return room


async def reports(context: Context) -> list[Report]:
    return await context[Reports].all()


async def bans(context: Context) -> list[BanInForce]:
    return await context[Moderation].bans(context.clock.now_ms())


async def log(context: Context) -> list[LogEntry]:
    return await context[Moderation].entries()


def _table(room: Room) -> Table:
    people = [
        Person(person.owner or identity, person.name, person.role, bool(person.nodes))
        for identity, person in room.people.items()
    ]
    return Table(room.code, room.kind, "closed" if room.closed else room.phase, people)
