"""The backups that a server makes unasked."""

import os
import stat
import time

import redis

from crazy_eights.cli import daily_backups
from crazy_eights.cli.daily_backups import DailyBackups, backups_in
from crazy_eights.store.backup.file import check
from crazy_eights.store.embedded.server import embedded_redis
from tools.harness.patience import wait_until

NOON_S, DAY_S = 1_800_000_000, 86_400  # 2027-01-15


def test_a_server_that_runs_makes_todays(tmp_path, redis_url, monkeypatch):
    monkeypatch.setattr(daily_backups, "_FIRST_LOOK_S", 0)
    with redis.from_url(redis_url) as client:
        client.hset("daily-backups:room:{K7M2QX}", "room", "x")
    with DailyBackups(tmp_path, redis_url, "daily-backups:").running():
        wait_until(lambda: backups_in(tmp_path))


def test_one_a_day_is_made_and_seven_are_kept(tmp_path, command, caplog):
    folder = tmp_path / "backups"
    with embedded_redis(tmp_path) as url, redis.from_url(url) as client:
        daily = DailyBackups(folder, url, "c8:")
        daily.make_if_due(NOON_S)
        assert (backups_in(folder), caplog.text) == ([], "")  # Nobody has played yet.
        assert "There is none" in command("doctor", "--data-dir", tmp_path).output

        client.hset("c8:room:{K7M2QX}", "room", "x")
        for file in (
            folder / "mine.backup",
            *(folder / f"2027-01-0{n}.backup" for n in "1234567"),
        ):
            file.touch()
            os.utime(file, (0, time.time() - 20 * DAY_S))
        assert "is 20 days old" in command("doctor", "--data-dir", tmp_path).output
        daily.make_if_due(NOON_S)
        kept = backups_in(folder)
        assert [file.stem[-2:] for file in kept] == ["02", "03", "04", "05", "06", "07", "15"]
        assert (folder / "mine.backup").exists()
        assert [stat.S_IMODE(each.stat().st_mode) for each in (folder, kept[-1])] == [0o700, 0o600]
        assert "is 0 h old" in command("doctor", "--data-dir", tmp_path).output

        client.flushall()
        daily.make_if_due(NOON_S + 3600)
        assert caplog.text == ""
        daily.make_if_due(NOON_S + DAY_S)
        assert "The daily backup failed" in caplog.text
        assert backups_in(folder) == kept
    with kept[-1].open("rb") as latest:
        assert check(latest).tables == 1
