from datetime import UTC, datetime

import pytest

from crazy_eights.features.daily.history import history_view
from crazy_eights_protocol.api import DailyResult

NOW_MS = int(datetime(2026, 3, 2, 12, tzinfo=UTC).timestamp() * 1000)


def won(day, best=7, solved=True):
    return DailyResult(f"2026-{day}", None, None, best, solved, None)


@pytest.mark.parametrize(
    ("days", "streak", "best_streak"),
    [
        ("", 0, 0),
        ("03-02", 1, 1),
        ("03-02 02-28 03-01", 3, 3),  # over a month's end, stored in any order
        ("02-28 03-01", 2, 2),  # today is still to play
        ("02-27 02-28", 0, 2),  # yesterday was missed
        ("02-26 02-27 02-28 03-02", 1, 3),
    ],
)
def test_streaks(days, streak, best_streak):
    history = history_view(map(won, days.split()), NOW_MS, 30)
    assert (history.streak, history.best_streak) == (streak, best_streak)


def test_an_archive_win_can_be_a_best_ever_but_mends_no_streak():
    history = history_view([won("02-28"), won("03-01", 5, solved=False), won("03-02")], NOW_MS, 30)
    assert (history.streak, history.best_ever) == (1, 5)


def test_an_unfinished_first_attempt_is_a_loss_once_its_date_closes():
    days = ["2026-02-28", "2026-03-01"]
    playing = [DailyResult(day, "playing", None, None, False, "K7M2QX") for day in days]
    results = history_view(playing, NOW_MS, 30).results
    assert [(each.ranked, each.room) for each in results] == [("lost", None), ("playing", "K7M2QX")]


def test_a_first_attempts_room_is_named_only_while_it_is_sure_to_be_kept():
    days = ["2026-01-31", "2026-02-01"]
    results = history_view(
        [DailyResult(day, "won", 7, 7, True, "K7M2QX") for day in days], NOW_MS, 30
    )
    assert [each.room for each in results.results] == [None, "K7M2QX"]
