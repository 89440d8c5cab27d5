"""`crazy-eights restore`: the games of a backup, put back."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import click

from crazy_eights.cli.backup import write_backup
from crazy_eights.cli.options import RESTORE_OPTIONS
from crazy_eights.cli.storage import on_redis, redis_at
from crazy_eights.node.clock import Clock
from crazy_eights.restoring import Restore
from crazy_eights.store.backup.file import BackupError, check
from crazy_eights.store.embedded.program import RedisSetupError
from crazy_eights.store.embedded.server import redis_from_snapshot
from crazy_eights.store.redis.connection import Topology
from crazy_eights.store.store import Store

_SNAPSHOT_MAGIC = (b"REDIS", b"VALKE")


@click.command(params=[*RESTORE_OPTIONS])
@click.argument("file", type=click.File("rb"))
@click.option("--overwrite", is_flag=True, help="Replace the games that are there.")
def restore(
    file: IO[bytes],
    redis: str | None,
    data_dir: Path,
    key_prefix: str,
    redis_memory: int | None,
    overwrite: bool,
) -> None:
    """Put back the games of a backup. Stop the server first.

    A FILE of - is standard input. A copy of Redis's own dump.rdb is taken too.
    """

    async def put_back(_: Topology) -> bool:
        store = Store(url, key_prefix, lambda seconds: None)
        try:
            return await Restore(store, Clock(), backup, contents).run(overwrite)
        finally:
            await store.close()

    try:
        with _own_copy(file, key_prefix) as backup:
            contents = check(backup)  # before a data directory is made for it
            if not contents.played:
                raise BackupError("it holds no table and no person")
            with redis_at(redis, data_dir, redis_memory) as url:
                kept_revocations = on_redis(url, put_back)
    except OSError as error:
        raise click.ClickException(f"Cannot read the backup: {error.strerror}.") from error
    except BackupError as error:
        raise click.ClickException(
            f"Cannot restore this file: {error}. Nothing was changed."
        ) from error
    click.echo(f"Restored {contents}.")
    if not kept_revocations:
        click.echo(
            "Warning: this Redis could not say what happened on that site after the backup. "
            "People who were deleted, devices that were signed out and recovery phrases that were "
            "replaced since then are back.",
            err=True,
        )


@contextmanager
def _own_copy(file: IO[bytes], key_prefix: str) -> Iterator[IO[bytes]]:
    """It is read twice, so it must be no pipe, and must not change between the readings."""
    with tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(file, copy)
        copy.seek(0)
        if not copy.read(5).startswith(_SNAPSHOT_MAGIC):
            yield copy
            return
        copy.seek(0)
        with tempfile.TemporaryFile() as converted:
            try:
                with redis_from_snapshot(copy) as url:
                    write_backup(url, key_prefix, converted)
            except RedisSetupError:
                raise BackupError("it is cut short or damaged, or needs a later Redis") from None
            yield converted
