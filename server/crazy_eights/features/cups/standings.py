"""Points and places in a cup.

A table's first gets 12 points and its last none, with even steps between, so that a seat is worth
6 on average at a table of any size. Seats that tie share their places' points. Somebody who never
came, or gave up their seat, gets none. Equal points go by tables won, and then by the average
points of the opponents met.
"""

from functools import lru_cache
from itertools import groupby
from math import lcm

from msgspec import Struct

from crazy_eights.features.cups.cup import Cup, Draw
from crazy_eights.rooms.state import FixtureResult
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
    shares = _shares(table.result) if table.result else ()
    return {who: _points(share[0]) for who, share in zip(table.players, shares, strict=False)}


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
    for number, (parts, played, won) in zip(table.players, _shares(table.result), strict=False):
        tally = tallies[number]
        tally.parts += parts
        tally.played += played
        tally.wins += won


# A cup's thousands of tables come to few different results.
@lru_cache(maxsize=1024)
def _shares(result: FixtureResult) -> list[tuple[int, bool, bool]]:
    """Each seat's parts, and whether it played and won."""
    places, shares = result.places, []
    last = len(places) - 1
    for seat, place in enumerate(places):
        halves_ahead = 2 * (last - place) - (places.count(place) - 1)
        forfeits = seat in result.absent or seat in result.left
        parts = 0 if forfeits else halves_ahead * _PARTS // (2 * last)
        shares.append((parts, seat not in result.absent, place == 0 and parts > 0))
    return shares


def _opponents_parts(finished: list[Draw], tallies: list[Tally]) -> list[float]:
    parts, sums, met = [tally.parts for tally in tallies], [0] * len(tallies), [0] * len(tallies)
    for table in finished:
        together, others = sum(map(parts.__getitem__, table.players)), len(table.players) - 1
        for number in table.players:
            sums[number] += together - parts[number]
            met[number] += others
    return [total / (count or 1) for total, count in zip(sums, met, strict=True)]


def _points(parts: float) -> int | float:
    points = round(parts * TOP_POINTS / _PARTS, 2)
    return int(points) if points.is_integer() else points
