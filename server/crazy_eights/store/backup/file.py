"""The backup format: gzip over a stream of msgpack, a header and then one entry for each key.

It holds plain values rather than Redis's own dumps, so that any Redis or Valkey can take it back.
gzip's checksum and length are what show that a file is whole.
"""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from typing import IO, Literal

import msgpack
import msgspec
from msgspec import Struct, field

from crazy_eights.store.backup.names import NOT_KEPT, ROOM, SECRETS, is_played, person_of

_FORMAT = "crazy-eights backup"
_VERSION = 1
_BYTES_FOR_A_KEY = 64  # what Redis needs besides its name and values, at the least
_NOT_WHOLE = "it is cut short or damaged, or is no backup"


class BackupError(Exception):
    """The message is for the operator."""


class Entry(Struct, array_like=True):
    """`items` are the arguments of the command that writes such a key, one list a member."""

    name: bytes  # without the key prefix
    kind: Literal["string", "hash", "set", "zset", "list", "stream"]
    lifetime_ms: int | None
    items: list[list[bytes]]


class _Header(Struct):
    format: str
    version: int


class Writer:
    def __init__(self, stream: gzip.GzipFile) -> None:
        self._stream = stream

    def add(self, part: Entry | _Header) -> None:
        self._stream.write(msgspec.msgpack.encode(part))


@contextmanager
def writing(file: IO[bytes]) -> Iterator[Writer]:
    with gzip.GzipFile("", "wb", compresslevel=6, fileobj=file) as stream:
        writer = Writer(stream)
        writer.add(_Header(_FORMAT, _VERSION))
        yield writer


def read_entries(file: IO[bytes]) -> Iterator[Entry]:
    """Damage may show only at the end, so read a file through before acting on any of it."""
    file.seek(0)
    try:
        with gzip.GzipFile(mode="rb", fileobj=file) as stream:
            parts = msgpack.Unpacker(stream, max_buffer_size=0)
            header = msgspec.convert(next(parts, None), _Header)
            if header.format != _FORMAT:
                raise BackupError(_NOT_WHOLE)
            if header.version > _VERSION:
                raise BackupError("a later release wrote it")
            for part in parts:
                yield msgspec.convert(part, Entry)
    except (EOFError, ValueError, gzip.BadGzipFile, zlib.error, msgspec.ValidationError) as error:
        raise BackupError(_NOT_WHOLE) from error


class Contents(Struct):
    names: set[bytes] = field(default_factory=set)
    secrets: set[bytes] = field(default_factory=set)
    people: dict[bytes, int] = field(default_factory=dict)  # the `hash` of each one's record
    tables: int = 0
    size_bytes: int = 0

    def count(self, entry: Entry) -> None:
        self.names.add(entry.name)
        self.tables += entry.name.startswith(ROOM)
        self.size_bytes += _BYTES_FOR_A_KEY + sum(map(len, chain([entry.name], *entry.items)))
        if entry.name in SECRETS:
            self.secrets.add(entry.items[0][0])
        elif person_of(entry.name):
            self.people[entry.name] = hash(entry.items[0][0])

    def lacks(self, names: set[bytes]) -> set[bytes]:
        """Those that a restore would not write over."""
        return {name for name in names if name not in self.names or name.startswith(NOT_KEPT)}

    @property
    def played(self) -> bool:
        return any(map(is_played, self.names))

    def __str__(self) -> str:
        tables = f"{self.tables:,} table{'s' * (self.tables != 1)}"
        return f"{tables} ({len(self.names):,} key{'s' * (len(self.names) != 1)} in all)"


def check(file: IO[bytes]) -> Contents:
    contents = Contents()
    for entry in read_entries(file):
        contents.count(entry)
    return contents
