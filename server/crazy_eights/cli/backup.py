"""`crazy-eights backup`: a fresh copy of the games, taken while they are played."""

import errno
import os
import shutil
import stat
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import IO

import click

from crazy_eights.cli.options import STORAGE_OPTIONS
from crazy_eights.cli.storage import on_redis, redis_at
from crazy_eights.store.backup.file import BackupError, Contents, check, read_entries
from crazy_eights.store.backup.names import SECRETS
from crazy_eights.store.backup.saving import save
from crazy_eights.store.backup.site_keys import SiteKeys
from crazy_eights.store.embedded.server import holds_games
from crazy_eights.store.redis.batcher import Batcher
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
                _send_out(draft)
            else:
                _refuse_to_replace_another_site(file, contents)
                draft_path.replace(file)
                _sync_folder(file.parent)
    except OSError as error:
        raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from error
    except BackupError as error:
        raise click.ClickException(f"No backup was made: {error}.") from error
    click.echo(f"Saved and checked {contents}.", err=to_stdout)


def write_backup(url: str, key_prefix: str, file: IO[bytes]) -> Contents:
    async def copy(topology: Topology) -> Contents:
        batcher = Batcher(topology, False, lambda seconds: None)
        try:
            return await save(SiteKeys(batcher, key_prefix), file)
        except OSError as error:
            # Any other OSError is from the connection to Redis, which the caller reports.
            if error.errno in _DISK_ERRORS:
                raise BackupError(f"the file cannot be written ({error.strerror})") from error
            raise
        finally:
            await batcher.close()

    contents = on_redis(url, copy)
    file.flush()
    os.fsync(file.fileno())
    if check(file) != contents:
        raise BackupError("the file did not read back as it was written")
    return contents


def _send_out(draft: IO[bytes]) -> None:
    out = click.open_file("-", "wb")
    with suppress(OSError):  # A shell's > makes a file that anybody may read.
        if stat.S_ISREG(os.fstat(out.fileno()).st_mode):
            os.fchmod(out.fileno(), 0o600)
    draft.seek(0)
    shutil.copyfileobj(draft, out)
    out.flush()


def _sync_folder(folder: Path) -> None:
    """Or a power cut could undo the rename."""
    handle = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


def _refuse_to_replace_another_site(file: Path, new: Contents) -> None:
    secret = None
    with suppress(FileNotFoundError, BackupError), file.open("rb") as old:
        secret = next((entry for entry in read_entries(old) if entry.name in SECRETS), None)
    if secret and secret.items[0][0] not in new.secrets:
        raise BackupError(
            f"{file} is of another site, or Redis has been emptied since. Restore it, or choose "
            "another name"
        )


def _refuse_to_replace_another_file(file: Path) -> None:
    if file.exists() and not file.is_file():
        raise BackupError(f"{file} is not an ordinary file. For a pipe, give - as the FILE")
    if file.exists() and file.stat().st_size:
        with file.open("rb") as existing:
            try:
                next(read_entries(existing), None)
            except BackupError:
                raise BackupError(f"{file} exists and is no backup. Choose another name") from None
