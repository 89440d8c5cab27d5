import os
import shutil
import subprocess
import sys
from contextlib import contextmanager, suppress

import psutil
import pytest
import redis

from crazy_eights.store.embedded import conda_forge
from crazy_eights.store.embedded import server as embedded
from crazy_eights.store.embedded.program import (
    PINNED_VERSION,
    Build,
    RedisSetupError,
    find_redis_server,
)
from crazy_eights.store.embedded.server import embedded_redis
from crazy_eights.store.embedded.settings import default_memory_bytes
from tools.harness.patience import has_ended, wait_until

OWNER = """
import sys, pathlib
from crazy_eights.store.embedded.server import embedded_redis
with embedded_redis(pathlib.Path(sys.argv[1])) as url:
    print(url, flush=True)
    sys.stdin.read()
"""


@contextmanager
def owner_process(data_dir):
    command = [sys.executable, "-c", OWNER, data_dir]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as owner:
        url = owner.stdout.readline().strip()
        yield psutil.Process(owner.pid), url


def ask(url, *command):
    with redis.from_url(url, decode_responses=True) as client:
        return client.execute_command(*command)


def process_of(url):
    return psutil.Process(ask(url, "INFO")["process_id"])


@pytest.mark.parametrize("name", ["games", "Zoë's 100% #1 games?", "long/" * 40, "Zo\udceb"])
def test_games_outlive_a_stop_and_redis_does_not(tmp_path, name):
    with embedded_redis(tmp_path / name) as url:
        ask(url, "SET", "top", "8H")
        process = process_of(url)
        assert not process.net_connections("inet")
    assert has_ended(process)
    with embedded_redis(tmp_path / name) as url:
        assert ask(url, "GET", "top") == "8H"


def test_every_write_is_synced_and_memory_is_limited(tmp_path):
    with embedded_redis(tmp_path) as url, redis.from_url(url) as client:
        assert client.config_get("appendfsync") == {"appendfsync": "always"}
        assert 0 < client.info()["maxmemory"] < client.info()["total_system_memory"] / 2


@pytest.mark.parametrize(
    ("membership", "limits", "expected_mib"),
    [
        ("0::/", {"memory.max": 512}, 128),
        ("0::/system/game", {"system/memory.max": 768, "system/game/memory.max": None}, 256),
        ("3:cpu:/\n2:memory:/docker/8", {"memory/memory.limit_in_bytes": 512}, 128),
        ("0::/", {"memory.max": 200}, 32),
    ],
)
def test_the_memory_limit_heeds_a_containers(tmp_path, membership, limits, expected_mib):
    files = {f"sys/fs/cgroup/{name}": mib * 2**20 if mib else "max" for name, mib in limits.items()}
    for name, text in (files | {"proc/self/cgroup": membership}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    assert default_memory_bytes(tmp_path) == expected_mib * 2**20


def test_root_leaves_no_files_that_the_games_owner_cannot_open(tmp_path, monkeypatch):
    (tmp_path / "redis").mkdir()
    if os.geteuid() == 0:
        os.chown(tmp_path / "redis", 8888, -1)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    with pytest.raises(RedisSetupError, match="Run this as them"), embedded_redis(tmp_path):
        pass
    assert not list((tmp_path / "redis").iterdir())


def test_a_killed_redis_comes_back_with_its_data(tmp_path):
    with embedded_redis(tmp_path) as url:
        for card in ("8H", "QS"):
            ask(url, "SET", "top", card)
            killed = process_of(url)
            killed.kill()
            wait_until(lambda killed=killed: has_ended(killed))

            def top():
                with suppress(redis.ConnectionError):
                    return ask(url, "GET", "top")

            assert wait_until(top) == card


def test_nothing_outlives_a_killed_owner(tmp_path):
    with owner_process(tmp_path) as (owner, _):
        children = owner.children(recursive=True)
        owner.kill()
    assert len(children) == 2
    wait_until(lambda: all(map(has_ended, children)))


def test_a_redis_that_was_left_behind_is_replaced(tmp_path):
    with owner_process(tmp_path) as (owner, url):
        ask(url, "SET", "top", "8H")
        leftover = process_of(url)
        (tether,) = set(owner.children()) - {leftover}
        tether.kill()
        owner.kill()
    assert not has_ended(leftover)
    with embedded_redis(tmp_path) as url:
        wait_until(lambda: has_ended(leftover))
        assert ask(url, "GET", "top") == "8H"


def test_a_second_server_on_one_directory_is_refused_and_harms_nothing(tmp_path):
    with embedded_redis(tmp_path) as url:
        first = process_of(url)
        with pytest.raises(RedisSetupError, match="Another server"), embedded_redis(tmp_path):
            pass
        assert process_of(url) == first


def test_a_redis_that_cannot_write_still_stops(tmp_path, caplog):
    with embedded_redis(tmp_path) as url:
        ask(url, "SET", "top", "8H")
        (tmp_path / "redis/dump.rdb").mkdir()
        process = process_of(url)
    assert has_ended(process)
    assert "was killed" not in caplog.text


def test_a_frozen_redis_is_killed_at_a_stop(tmp_path, monkeypatch):
    monkeypatch.setattr(embedded, "STOP_WITHIN_S", 0.1)
    with embedded_redis(tmp_path) as url:
        process = process_of(url)
        process.suspend()
    assert has_ended(process)


@pytest.mark.parametrize("damage", [b"", b"\xff", b"[]"])
def test_a_damaged_record_of_the_writer_is_written_again(tmp_path, damage):
    record = tmp_path / "redis/written-by.json"
    record.parent.mkdir()
    record.write_bytes(damage)
    with embedded_redis(tmp_path):
        assert "release" in record.read_text()


def test_the_pinned_redis_starts_under_a_locale_that_is_not_installed(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: None)
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv("LANG", "xx_XX.UTF-8")
    with embedded_redis(tmp_path) as url:
        assert ask(url, "INFO")["redis_version"] == PINNED_VERSION


def test_damaged_data_is_reported_and_left_alone(tmp_path):
    with embedded_redis(tmp_path):
        pass
    (base,) = tmp_path.glob("redis/appendonlydir/*.rdb")
    base.write_bytes(b"REDIS0009 scrambled")
    with pytest.raises(RedisSetupError, match=r"redis\.log"), embedded_redis(tmp_path):
        pass
    assert base.read_bytes() == b"REDIS0009 scrambled"


def test_data_from_a_later_redis_is_refused(tmp_path):
    with embedded_redis(tmp_path):
        pass
    record = tmp_path / "redis/written-by.json"
    assert "release" in record.read_text()
    record.write_text('{"family":"Redis","release":[99,2]}')
    with pytest.raises(RedisSetupError, match=r"written by Redis 99\.2"), embedded_redis(tmp_path):
        pass


@pytest.mark.parametrize(
    ("name", "version", "writer", "chosen"),
    [
        ("redis-server", "Redis server v=7.0.15", None, True),
        ("redis-server", "Redis server v=6.2.6", None, False),
        ("redis-server", "not a version", None, False),
        ("valkey-server", "Valkey server v=8.1.0", None, True),
        ("redis-server", "Redis server v=7.4.1", Build("Redis", (7, 2)), True),
        ("redis-server", "Redis server v=7.0.15", Build("Redis", (8, 8)), False),
        ("redis-server", "Valkey server v=9.0.0", Build("Redis", (8, 8)), False),
        ("valkey-server", "Server v=7.2.5", Build("Valkey", (7, 2)), True),
    ],
)
def test_a_program_on_path_is_used_if_it_can_read_the_data(
    tmp_path, monkeypatch, name, version, writer, chosen
):
    program = tmp_path / name
    program.write_text(f"#!/bin/sh\necho '{version}'\n")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(conda_forge, "install", lambda *_: tmp_path / "cache")
    assert find_redis_server(writer) == (program if chosen else tmp_path / "cache/redis-server")


def test_a_failed_install_names_the_other_ways(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(conda_forge, "home", lambda *_: tmp_path / "file/cache/redis")
    with pytest.raises(RedisSetupError, match=r"install redis.*--redis URL.*docker compose"):
        find_redis_server()
