"""A cup as its readers are shown it, and as a spreadsheet."""

import asyncio
import csv
import io
import re

from msgspec.structs import asdict

from crazy_eights.features.cups.cup import Cup
from crazy_eights.features.cups.standings import points_at
from crazy_eights.features.cups.store import Copy
from crazy_eights.game.powers import powers_of
from crazy_eights.names.text import visible
from crazy_eights.rooms.state import Identity
from crazy_eights_protocol.cups import CupTable, CupView, OwnCup

# What a spreadsheet would take for a formula, a number, a date or a truth value.
# The second Jan in a cup is "Jan 2".
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec|march|april|june|july|august)"
_NOT_TEXT = re.compile(
    rf"[=+\-@].*|[\d\W]*\d[\d\We]*|{_MONTH}\W*\d+|\d+\W*{_MONTH}|true|false", re.IGNORECASE
)


def cup_view(copy: Copy, reader: Identity | None, url: str, top: int | None) -> CupView:
    """With `top`, the standings are that many and the reader's row, and the tables are theirs."""
    cup, own = copy.cup, copy.rows.get(reader) if reader else None
    rows = copy.standings[:top]
    if own and own not in rows:
        rows.append(own)
    numbers = range(1, len(cup.tables) + 1) if top is None else {row.table or 0 for row in rows}
    tables = [(number, cup.tables[number - 1]) for number in sorted(numbers) if number]
    return CupView(
        code=cup.code,
        url=url,
        name=cup.name,
        version=cup.version,
        preset=cup.settings.preset,
        rules=cup.settings.rules,
        powers=powers_of(cup.settings.rules).in_force,
        seats=cup.settings.seats,
        turn_seconds=cup.settings.turn_seconds,
        rounds=cup.rounds_wanted,
        round=len(cup.rounds),
        phase=cup.phase,
        players=len(copy.standings),
        playing=copy.playing,
        organising=reader is not None and reader == cup.organiser,
        you=own.id if own else None,
        removed=own is None and _was_removed(cup, reader),
        table=cup.tables[own.table - 1].code if own and own.table and not own.gone else None,
        standings=tuple(rows),
        tables=tuple(CupTable(number, each.code, each.result is None) for number, each in tables),
    )


def _was_removed(cup: Cup, reader: Identity | None) -> bool:
    number = cup.number_of(reader)
    return number is not None and cup.entries[number].status == "removed"


def own_cup(copy: Copy, reader: Identity) -> OwnCup:
    cup, own = copy.cup, copy.rows.get(reader)
    return OwnCup(
        code=cup.code,
        name=cup.name,
        at_ms=cup.at_ms,
        phase=cup.phase,
        round=len(cup.rounds),
        rounds=cup.rounds_wanted,
        players=len(copy.standings),
        organising=reader == cup.organiser,
        place=own.place if own else None,
        points=own.points if own else None,
    )


def exported(copy: Copy, identity: Identity) -> dict[str, object]:
    number = copy.cup.number_of(identity)
    held: dict[str, object] = asdict(own_cup(copy, identity))
    if number is not None:
        entry = copy.cup.entries[number]
        tables = [
            each.code for round in copy.cup.rounds for each in round if number in each.players
        ]
        held |= {"your_name": entry.name, "status": entry.status, "tables": tables}
    return held


async def results_csv(copy: Copy) -> bytes:
    """It starts with a byte order mark, without which Excel misreads UTF-8."""
    by_round = []
    for tables in copy.cup.rounds:
        by_round.append({who: n for table in tables for who, n in points_at(table).items()})
        await asyncio.sleep(0)
    text = io.StringIO()
    sheet = csv.writer(text)
    rounds = (f"round {number}" for number in range(1, len(by_round) + 1))
    sheet.writerow(["place", "name", "points", "played", "wins", "opponents", *rounds])
    for row in copy.standings:
        figures = row.points, row.played, row.wins, row.opponents
        each_round = (points.get(row.id) for points in by_round)
        sheet.writerow([row.place, _as_text(row.name), *figures, *each_round])
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    # A sheet that splits at semicolons, as in much of Europe, starts a cell after one.
    name = re.sub(r";(?=[\s\"]*[=+\-@])", ";'", name)
    return f"'{name}" if _NOT_TEXT.fullmatch(visible(name)) else name
