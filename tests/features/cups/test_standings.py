import csv
from itertools import product

import pytest

from crazy_eights.features.cups.cup import Cup, Draw, Entry
from crazy_eights.features.cups.standings import points_at, standings
from crazy_eights.features.cups.store import Copy
from crazy_eights.features.cups.views import results_csv
from crazy_eights.game.state import Game
from crazy_eights.rooms.kinds.fixture import places
from crazy_eights.rooms.state import FixtureResult
from crazy_eights_protocol.rules import Rules
from crazy_eights_protocol.settings import Settings
from tests.support.positions import position


def table(players, places=None, absent=(), left=()):
    return Draw(
        "", tuple(players), FixtureResult(places or tuple(range(len(players))), absent, left)
    )


def cup_of(names, *rounds):
    return Cup("", "", None, Settings(), 9, 0, tuple(Entry(name, name) for name in names), rounds)


@pytest.mark.parametrize(
    ("result", "points"),
    [
        (table(range(4)), [12, 8, 4, 0]),
        (table(range(3)), [12, 6, 0]),
        (table(range(4), (0, 1, 1, 3)), [12, 6, 6, 0]),
        (table(range(5), (0, 1, 1, 3, 4)), [12, 7.5, 7.5, 3, 0]),
        (table(range(4), absent=(0,), left=(1,)), [0, 0, 4, 0]),
    ],
)
def test_points_go_by_place(result, points):
    assert list(points_at(result).values()) == points


@pytest.mark.parametrize("size", [2, 3, 4, 5])
def test_a_seat_is_worth_six_at_any_table(size):
    for scores in product(range(3), repeat=size):
        ranks = tuple(sum(other < score for other in scores) for score in scores)
        assert sum(points_at(table(range(size), ranks)).values()) == 6 * size


def test_equal_points_go_by_wins_and_then_by_opponents():
    first = table([0, 1, 2]), table([3, 4, 5])
    second = table([3, 1, 0]), table([5, 2, 4], (0, 1, 2))
    rows = standings(cup_of("ABCDEF", first, second))
    assert [(row.place, row.name, row.points, row.wins, row.opponents) for row in rows] == [
        (1, "D", 24, 2, 10.5),
        (2, "A", 12, 1, 13.5),
        (3, "F", 12, 1, 10.5),
        (4, "B", 12, 0, 13.5),
        (5, "E", 6, 0, 13.5),
        (6, "C", 6, 0, 10.5),
    ]


@pytest.mark.parametrize(
    ("rules", "scores", "expected"),
    [
        (Rules(), (0, 0, 0, 0), (3, 0, 1, 1)),
        (Rules(), (40, 0, 10, 0), (0, 2, 1, 3)),
        (Rules(scoring="penalty"), (40, 0, 10, 0), (3, 0, 2, 1)),
        (Rules(partners=True), (0, 0, 0, 0), (2, 0, 2, 0)),
    ],
)
def test_a_match_that_is_stopped_goes_by_score_and_then_by_cards(rules, scores, expected):
    round = position("2C 3C 4C", "KH", "2D 3D", "2S 3S", top="5H")
    assert places(Game(0, 1, 1, scores, round), rules) == expected


async def test_a_name_stays_text_in_a_spreadsheet():
    names = [
        "=1+1",
        "@Ann",
        "-",
        "\uff1dA1",
        "007",
        "1/2",
        "TRUE",
        "Jan 2",
        "a;=1",
        'Zoë, "Z"',
        "2Pac",
        "Janet 2",
        "🐍",
    ]
    written = await results_csv(Copy(b"", cup_of(names, (table([0, 1]),))))
    assert written.startswith(b"\xef\xbb\xbfplace,name,points,played,wins,opponents,round 1\r\n")
    rows = list(csv.reader(written.decode().splitlines()))[1:]
    assert rows[0] == ["1", "'=1+1", "12", "1", "1", "0", "12"]
    assert [row[1] for row in rows] == [*(f"'{name}" for name in names[:8]), "a;'=1", *names[9:]]
