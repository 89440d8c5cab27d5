"""`crazy-eights backup`: a fresh copy of the games, taken while they are played."""

import errno
import os
import shutil
import tempfile
from contextlib import aclosing
from pathlib import Path
from typing import IO

import click

from crazy_eights.cli.options import STORAGE_OPTIONS
from crazy_eights.cli.storage import on_redis, redis_at
from crazy_eights.store.backup.copying import SiteData
from crazy_eights.store.backup.file import BackupError, Contents, check, read_entries
from crazy_eights.store.embedded.server import holds_games
from crazy_eights.store.redis.connection import Topology

_DISK_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO)


@click.command(params=[*STORAGE_OPTIONS])
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
def backup(file: Path, redis: str | None, data_dir: Path, key_prefix: str) -> None:
    """Save every game to FILE, while play goes on.

    A FILE of - is standard output. A backup shows every hand, so keep it private.
    """
    if not redis and not holds_games(data_dir.expanduser()):
        raise click.ClickException(
            f"No games are saved in {data_dir}. Give the server's own --data-dir or --redis."
        )
    to_stdout = str(file) == "-"
    try:
        if not to_stdout:
            _refuse_to_replace_another_file(file)
        # Beside its target, so that one rename replaces an older backup with a whole new one.
        with (
            tempfile.TemporaryDirectory(
                prefix=".backup-", dir=None if to_stdout else file.parent
            ) as folder,
            (draft_path := Path(folder, "draft")).open("w+b") as draft,
        ):
            draft_path.chmod(0o600)
            with redis_at(redis, data_dir) as url:
                contents = write_backup(url, key_prefix, draft)
            if to_stdout:
                draft.seek(0)
                shutil.copyfileobj(draft, click.open_file("-", "wb"))
            else:
                draft_path.replace(file)
    except OSError as error:
        raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from error
    except BackupError as error:
        raise click.ClickException(f"No backup was made: {error}.") from error
    click.echo(f"Saved and checked {contents}.", err=to_stdout)
    if not contents.keys:
        click.echo(f"Warning: Redis holds nothing under --key-prefix {key_prefix}", err=True)


def write_backup(url: str, key_prefix: str, file: IO[bytes]) -> Contents:
    async def copy(topology: Topology) -> Contents:
        async with aclosing(SiteData(topology, key_prefix)) as data:
            try:
                return await data.back_up(file)
            except OSError as error:
                # Any other OSError is from the connection to Redis, which the caller reports.
                if error.errno in _DISK_ERRORS:
                    raise BackupError(f"the file cannot be written ({error.strerror})") from error
                raise

    contents = on_redis(url, copy)
    file.flush()
    os.fsync(file.fileno())
    if check(file) != contents:
        raise BackupError("the file did not read back as it was written")
    return contents


def _refuse_to_replace_another_file(file: Path) -> None:
    if file.exists() and not file.is_file():
        raise BackupError(f"{file} is not an ordinary file. For a pipe, give - as the FILE")
    if file.exists() and file.stat().st_size:
        with file.open("rb") as existing:
            try:
                next(read_entries(existing), None)
            except BackupError:
                raise BackupError(f"{file} exists and is no backup. Choose another name") from None
