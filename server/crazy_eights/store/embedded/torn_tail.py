"""Mends the append-only file after a power cut.

A write that was under way can leave part of a command, and then zeros where the file grew but the
data never arrived. Nobody was told of that write, so it may go. Redis would refuse the zeros, or
take them for the rest of a value.
"""

import logging
import mmap
import os
import re
import shutil
import time
from datetime import UTC, datetime
from pathlib import Path

_COMMAND = re.compile(rb"\*(\d+)\r\n")
_ARGUMENT = re.compile(rb"\$(\d+)\r\n")
_PART_OF_A_COUNT = re.compile(rb"([*$]\d*\r?)?")
_START_OF_A_COMMAND = re.compile(rb"\r\n\*\d+\r\n\$\d+\r\n[A-Za-z]+\r\n")
_CHUNK_BYTES = 2**20
_COPY_KEPT_S = 7 * 86_400

log = logging.getLogger(__name__)


class _CutShort(Exception):
    pass


class _Damaged(Exception):
    pass


def looks_torn(directory: Path) -> bool:
    """A glance at the last bytes. A file that passes may still end between two arguments."""
    file = _latest_file(directory)
    if file is None:
        return False
    with file.open("rb") as stream:
        stream.seek(max(0, file.stat().st_size - 2))
        return stream.read() != b"\r\n"


def cut_torn_tail(directory: Path) -> bool:
    """Whether there was one. A file with any other damage is left as it is."""
    file = _latest_file(directory)
    if file is None:
        return False
    with file.open("r+b") as stream:
        with mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as data:
            size, sound = len(data), _sound_bytes(data)
        if sound in (None, size):
            return False
        copy = directory / f"torn-{datetime.now(UTC):%Y-%m-%dT%H%M%S.%f}.aof"
        with copy.open("xb") as kept:
            shutil.copyfileobj(stream, kept)
            kept.flush()
            os.fsync(kept.fileno())
        stream.truncate(sound)
    log.warning(
        "The saved games ended in an unfinished write, as a power cut leaves. It was cut off, "
        "and the file as it was is kept in %s",
        copy,
    )
    return True


def torn_copies(directory: Path) -> list[Path]:
    return sorted(directory.glob("torn-*.aof"))


def drop_old_copies(directory: Path) -> None:
    """They hold what players have deleted since."""
    for copy in torn_copies(directory):
        if copy.stat().st_mtime < time.time() - _COPY_KEPT_S:
            copy.unlink()


def _latest_file(directory: Path) -> Path | None:
    """The one that Redis was adding to, unless it is empty."""
    folder = directory / "appendonlydir"
    try:
        manifest = (folder / "appendonly.aof.manifest").read_text(errors="replace")
        file = folder / re.findall(r"^file ([\w.]+) seq \d+ type i\b", manifest, re.MULTILINE)[-1]
        return file if file.stat().st_size else None
    except (FileNotFoundError, IndexError):
        return None


def _sound_bytes(data: mmap.mmap) -> int | None:
    """Up to the end of the last whole command or transaction. None if worse follows than a tear."""
    end, at, sound, in_transaction = _end_before_zeros(data), 0, 0, False
    try:
        while at < end:
            name, at = _read_command(data, at, end)
            in_transaction = name == b"MULTI" or (in_transaction and name != b"EXEC")
            sound = sound if in_transaction else at
    except _CutShort:
        # A damaged length also reaches past the end, but over later commands.
        return None if _START_OF_A_COMMAND.search(data, at, end) else sound
    except _Damaged:
        return None
    return sound


def _end_before_zeros(data: mmap.mmap) -> int:
    for end in range(len(data), 0, -_CHUNK_BYTES):
        start = max(0, end - _CHUNK_BYTES)
        if rest := data[start:end].rstrip(b"\0"):
            return start + len(rest)
    return 0


def _read_command(data: mmap.mmap, at: int, end: int) -> tuple[bytes, int]:
    """Its name, and where the next one starts."""
    name = b""
    arguments, at = _read_count(_COMMAND, data, at, end)
    for _ in range(arguments):
        length, start = _read_count(_ARGUMENT, data, at, end)
        at = start + length + 2
        if at > end:
            raise _CutShort
        if data[at - 2 : at] != b"\r\n":
            raise _Damaged
        name = name or data[start : at - 2].upper()
    return name, at


def _read_count(form: re.Pattern[bytes], data: mmap.mmap, at: int, end: int) -> tuple[int, int]:
    if found := form.match(data, at, end):
        return int(found[1]), found.end()
    raise _CutShort if _PART_OF_A_COUNT.fullmatch(data, at, end) else _Damaged
