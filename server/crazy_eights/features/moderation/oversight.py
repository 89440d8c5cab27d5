"""What an operator is shown. It is built field by field, and no field holds a card."""

import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from functools import partial

from msgspec import Struct
from msgspec.structs import asdict

from crazy_eights.features.base import Context
from crazy_eights.features.batches import in_batches, in_pieces
from crazy_eights.features.moderation.bulletin import TABLES_NAMED, Bulletin
from crazy_eights.features.moderation.census import Census
from crazy_eights.features.moderation.decisions import BanInForce, LogEntry, Moderation
from crazy_eights.features.moderation.reports import Report, Reports
from crazy_eights.features.people.store import People
from crazy_eights.features.people.tables import Tables
from crazy_eights.rooms.state import Identity, Room
from crazy_eights_protocol.codes import read_code
from crazy_eights_protocol.refusals import Refusal

DAYS_CHARTED = 30

_MOST_DONE = 5
_DONE_TO_PEOPLE = ("rename", "ban", "unban", "delete")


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


class NamedBan(BanInForce, frozen=True, kw_only=True):
    name: str


class NamedEntry(LogEntry, frozen=True):
    name: str  # of the subject, if that is a person


class OpenReport(Report, frozen=True):
    """`done`: what operators have since done to that person or table, newest first."""

    done: tuple[LogEntry, ...] = ()


async def overview(context: Context) -> Overview:
    census, bulletin = context[Census], context[Bulletin]
    await bulletin.refresh()
    today = datetime.fromtimestamp(context.clock.now_ms() / 1000, UTC).date()
    days = [today - timedelta(ago) for ago in reversed(range(DAYS_CHARTED))]
    codes = (await census.codes())[:TABLES_NAMED]
    live = await in_batches(context.store.rooms.load_if_readable, codes)
    return Overview(
        people=bulletin.count.people,
        tables=bulletin.count.tables,
        reports=await context[Reports].count(),
        notice=bulletin.notice,
        days=list(map(Day, days, await census.matches_on(days))),
        live=[_table(room) for room in live if room],
    )


async def table(context: Context, typed: str) -> Table:
    return _table(await room_named(context, typed))


async def room_named(context: Context, typed: str) -> Room:
    """By its code, or by a link to it."""
    code = read_code(re.split("[/?#]", typed.split("/r/", 1)[-1])[0])
    room = await context.store.rooms.load_if_readable(code) if code else None
    if room is None:
        raise Refusal("not_found", "There is no such table, or it has expired.", cause="no_table")
    return room


async def reports(context: Context) -> list[OpenReport]:
    by_subject = defaultdict(list)
    for entry in await context[Moderation].entries():
        by_subject[entry.subject].append(entry)

    async def with_outcome(report: Report) -> OpenReport:
        done = by_subject[report.about.id][:_MOST_DONE] + by_subject[report.code][:1]
        since = (entry for entry in done if entry.at_ms >= report.at_ms)
        return OpenReport(**asdict(report), done=tuple(sorted(since, key=lambda e: -e.at_ms)))

    return await in_batches(with_outcome, await context[Reports].all())


async def bans(context: Context) -> list[NamedBan]:
    in_force = await context[Moderation].bans(context.clock.now_ms())
    names = await _names(context, (ban.person for ban in in_force))
    return [NamedBan(**asdict(ban), name=names[ban.person]) for ban in in_force]


async def log(context: Context) -> list[NamedEntry]:
    entries = await context[Moderation].entries()
    names = await _names(context, (e.subject for e in entries if e.action in _DONE_TO_PEOPLE))
    return await in_pieces(
        lambda e: NamedEntry(**asdict(e), name=names.get(e.subject, "")), entries
    )


async def _names(context: Context, people: Iterable[Identity]) -> dict[Identity, str]:
    """Looked up each time, as the log and a ban outlast a deletion and a name must not."""
    distinct = list(set(people))
    return dict(zip(distinct, await in_batches(partial(_name, context), distinct), strict=True))


async def _name(context: Context, identity: Identity) -> str:
    person = await context[People].load_heir(identity)
    if person.state == "deleted":
        return "(deleted)"
    if name := person.look.name or person.imposed_name:
        return name
    # A program, or somebody who plays online with no name, has one only at their tables.
    for code in (await context[Tables].all(person.id))[:1]:
        room = await context.store.rooms.load_if_readable(code)
        if room and (known := room.people.get(person.id)):
            return known.name
    return next((look.name for look in person.seen_as.values() if look.name), "(no name)")


def _table(room: Room) -> Table:
    people = [
        Person(person.owner or identity, person.name, person.role, bool(person.nodes))
        for identity, person in room.people.items()
    ]
    return Table(room.code, room.kind, "closed" if room.closed else room.phase, people)
