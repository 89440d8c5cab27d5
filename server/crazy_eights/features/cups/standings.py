"""Points and places in a cup.

A table's first gets 12 points and its last none, with even steps between, so that a seat is worth
6 on average at a table of any size. Seats that tie share their places' points. Somebody who never
came, or gave up their seat, gets none. Equal points go by tables won, and then by the average
points of the opponents met.
"""

from itertools import groupby
from math import lcm

from msgspec import Struct

from crazy_eights.features.cups.cup import Cup, Draw
from crazy_eights_protocol.cups import CupStanding
from crazy_eights_protocol.values import MAX_SEATS

TOP_POINTS = 12

# Points are counted in parts so small that no table's are rounded.
_PARTS = 2 * lcm(*range(1, MAX_SEATS))


class Tally(Struct, gc=False):
    parts: int = 0
    played: int = 0
    wins: int = 0


def points_at(table: Draw) -> dict[int, int | float]:
    return {number: _points(parts) for number, parts in _parts_at(table).items()}


def standings(cup: Cup) -> list[CupStanding]:
    """Those who share a place are in the order in which they joined."""
    tallies = [Tally() for _ in cup.entries]
    finished = [table for tables in cup.rounds for table in tables if table.result]
    for table in finished:
        _add(table, tallies)
    strengths = _opponents_parts(finished, tallies)
    table_numbers = {who: at for at, table in enumerate(cup.tables, 1) for who in table.players}

    def rank(number: int) -> tuple[int, int, float]:
        return -tallies[number].parts, -tallies[number].wins, -strengths[number]

    # Whoever left before playing is not listed.
    listed = (
        number
        for number, entry in enumerate(cup.entries)
        if entry.status == "in" or (entry.status == "gone" and tallies[number].played)
    )
    rows: list[CupStanding] = []
    for _, level in groupby(sorted(listed, key=rank), rank):
        place = len(rows) + 1
        rows += [
            CupStanding(
                id=number,
                place=place,
                name=cup.entries[number].shown_name,
                points=_points(tallies[number].parts),
                played=tallies[number].played,
                wins=tallies[number].wins,
                opponents=_points(strengths[number]),
                table=table_numbers.get(number),
                gone=cup.entries[number].status == "gone",
            )
            for number in level
        ]
    return rows


def _add(table: Draw, tallies: list[Tally]) -> None:
    assert table.result
    for seat, (number, parts) in enumerate(_parts_at(table).items()):
        tally = tallies[number]
        tally.parts += parts
        tally.played += seat not in table.result.absent
        tally.wins += table.result.places[seat] == 0 and parts > 0


def _parts_at(table: Draw) -> dict[int, int]:
    if table.result is None:
        return {}
    places, absent, left = table.result.places, table.result.absent, table.result.left
    last, parts = len(places) - 1, {}
    for seat, number in enumerate(table.players):
        halves_ahead = 2 * (last - places[seat]) - (places.count(places[seat]) - 1)
        forfeits = seat in absent or seat in left
        parts[number] = 0 if forfeits else halves_ahead * _PARTS // (2 * last)
    return parts


def _opponents_parts(finished: list[Draw], tallies: list[Tally]) -> list[float]:
    sums, met = [0] * len(tallies), [0] * len(tallies)
    for table in finished:
        together = sum([tallies[number].parts for number in table.players])
        for number in table.players:
            sums[number] += together - tallies[number].parts
            met[number] += len(table.players) - 1
    return [total / (count or 1) for total, count in zip(sums, met, strict=True)]


def _points(parts: float) -> int | float:
    points = round(parts * TOP_POINTS / _PARTS, 2)
    return int(points) if points.is_integer() else points
