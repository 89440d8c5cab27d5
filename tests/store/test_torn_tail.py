"""What a power cut can leave at the end of the append-only file, and what it cannot."""

import os

import pytest
import redis

from crazy_eights.store.embedded.program import RedisSetupError
from crazy_eights.store.embedded.server import embedded_redis
from crazy_eights.store.embedded.torn_tail import cut_torn_tail, torn_copies
from crazy_eights.store.redis.pipe import pack
from tools.harness.patience import wait_until

KEPT = pack(("SET", "top", "8H")) + pack(("SET", "zeros", b"\0\0\r\n\0"))
MOVE = pack(("SET", "top", "QS and more"))
TRANSACTION = pack(("MULTI",)) + MOVE + MOVE + pack(("EXEC",))


@pytest.fixture
def file(tmp_path):
    with embedded_redis(tmp_path):
        pass
    (file,) = tmp_path.glob("redis/appendonlydir/*.incr.aof")
    return file


@pytest.mark.parametrize("write", [MOVE, TRANSACTION])
def test_a_write_that_is_torn_at_any_byte_is_cut_off_whole(file, write):
    directory = file.parents[1]
    for length in range(len(write)):
        for zeros in (0, len(write) - length, 4096):
            file.write_bytes(KEPT + write[:length] + bytes(zeros))
            assert cut_torn_tail(directory) == bool(length or zeros)
            assert file.read_bytes() == KEPT


@pytest.mark.parametrize(
    "tail",
    [
        MOVE[:15] + bytes(4096),
        MOVE[:-8] + bytes(8),  # Redis would take the zeros for the rest of the value.
        TRANSACTION.removesuffix(pack(("EXEC",))),  # It looks sound until Redis refuses it.
    ],
    ids=["zeros", "zeros as a value", "open transaction"],
)
def test_the_server_keeps_a_copy_says_so_and_starts(tmp_path, file, tail, caplog):
    file.write_bytes(KEPT + tail)
    with embedded_redis(tmp_path) as url, redis.from_url(url) as client:
        assert client.mget("top", "zeros") == [b"8H", b"\0\0\r\n\0"]
    (copy,) = torn_copies(tmp_path / "redis")
    assert copy.read_bytes() == KEPT + tail
    assert "power cut" in caplog.text and str(copy) in caplog.text


@pytest.mark.parametrize(
    "damaged",
    [
        KEPT + bytes(64) + MOVE,
        KEPT + b"scrambled" + MOVE + bytes(64),
        KEPT.replace(b"$2\r\n8H", b"$2000\r\n8H") + MOVE,
    ],
    ids=["a hole", "noise before a tear", "a length"],
)
def test_damage_elsewhere_is_refused_with_what_to_do(tmp_path, file, damaged):
    file.write_bytes(damaged)
    with pytest.raises(RedisSetupError, match="crazy-eights restore"), embedded_redis(tmp_path):
        pass
    assert (file.read_bytes(), torn_copies(tmp_path / "redis")) == (damaged, [])


def test_a_copy_goes_after_a_week_with_or_without_backups(tmp_path):
    (tmp_path / "redis").mkdir()
    old, new = (tmp_path / f"redis/torn-{each}.aof" for each in "12")
    for each in (old, new):
        each.touch()
    os.utime(old, (0, new.stat().st_mtime - 8 * 86_400))
    with embedded_redis(tmp_path):
        wait_until(lambda: not old.exists())
    assert new.exists()
