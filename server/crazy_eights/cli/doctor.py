"""`crazy-eights doctor`: whether the server's surroundings are fit for it."""

import shutil
import time
from contextlib import suppress
from pathlib import Path

import click
from redis.exceptions import ResponseError

from crazy_eights.cli.daily_backups import backup_folder, backups_in
from crazy_eights.cli.file_limit import raise_file_limit
from crazy_eights.cli.findings import Finding, Level
from crazy_eights.cli.options import DOCTOR_OPTIONS
from crazy_eights.cli.proxy_check import proxy_findings
from crazy_eights.cli.redis_check import redis_findings
from crazy_eights.cli.storage import on_redis, redis_at
from crazy_eights.cli.urls import read_public_url
from crazy_eights.features.push.vapid import subject
from crazy_eights.store.backup.file import BackupError
from crazy_eights.store.backup.saving import settled_slots
from crazy_eights.store.redis.connection import Topology

_LEAST_DISK_BYTES = 256 * 2**20
_STALE_BACKUP_HOURS = 48
_LABELS = {
    Level.OK: ("ok", "green"),
    Level.WARNING: ("warning", "yellow"),
    Level.FAULT: ("FAULT", "red"),
    Level.FATAL: ("FAULT", "red"),
}


@click.command(params=[*DOCTOR_OPTIONS])
@click.argument("url", required=False, type=read_public_url)
def doctor(
    url: str | None,
    redis: str | None,
    data_dir: Path,
    key_prefix: str,
    redis_memory: int | None,
    backup_dir: Path | None,
    public_url: str | None,
    push_services: tuple[str, ...],
    contact: str | None,
    wait_for_replica: bool,
    allow_eviction: bool,
    sockets: int,
) -> None:
    """Check Redis, the backups, the file limit and the proxy.

    Give it the flags that the server has. The proxy is checked at URL, or else at --public-url.
    It exits with status 1 if it finds a fault.
    """
    findings = []
    try:
        with redis_at(redis, data_dir, redis_memory) as redis_url:
            findings += redis_findings(redis_url, key_prefix, wait_for_replica, allow_eviction)
            findings += on_redis(redis_url, _further_findings)
    except click.ClickException as error:
        advice = " Check --redis, and that Redis is running." if "reach" in error.message else ""
        findings.append(Finding(Level.FATAL, "Redis", error.message + advice))
    else:
        findings += [] if redis else [_disk(data_dir.expanduser())]
    findings += _backups(backup_folder(backup_dir, redis, data_dir)), raise_file_limit(sockets)
    address = url or public_url
    if push_services:
        findings.append(_push(contact, public_url or url))
    if address:
        findings += proxy_findings(address)
    for level, topic, text in findings:
        label, colour = _LABELS[level]
        click.echo(f"{click.style(f'{label:8}', fg=colour)}{topic:13}{text}")
    if not address:
        click.echo("To check the proxy too, give the address that players open.")
    if max(finding.level for finding in findings) >= Level.FAULT:
        raise SystemExit(1)


async def _further_findings(topology: Topology) -> list[Finding]:
    """From commands that a server has no need of, and may be denied."""
    findings = []
    with suppress(ResponseError):
        replies = await topology.ask_primaries("CONFIG", "GET", "appendfsync")
        if any(b"always" not in reply for reply in replies):
            text = "A power cut would take back the last moves. Set `appendfsync always`."
            findings.append(Finding(Level.WARNING, "power cut", text))
    try:
        await settled_slots(topology)
    except BackupError as error:
        findings.append(Finding(Level.FAULT, "backups", f"None can be made: {error}"))
    return findings


def _backups(folder: Path | None) -> Finding:
    if folder is None:
        text = "The server does not back this Redis up. Give it a --backup-dir."
        return Finding(Level.WARNING, "backups", text)
    if not (backups := backups_in(folder)):
        text = (
            f"There is none in {folder} yet. Once people have played, the server makes one a day."
        )
        return Finding(Level.WARNING, "backups", text)
    last = max(backups, key=lambda file: file.stat().st_mtime)
    hours = int(time.time() - last.stat().st_mtime) // 3600
    age = f"{hours // 24} days" if hours >= _STALE_BACKUP_HOURS else f"{hours} h"
    text = f"The last backup is {age} old: {last}"
    if hours >= _STALE_BACKUP_HOURS:
        return Finding(
            Level.WARNING, "backups", f"{text}. If the server has run since, see its log."
        )
    return Finding(Level.OK, "backups", text)


def _push(contact: str | None, address: str | None) -> Finding:
    if sender := subject(contact, address):
        return Finding(Level.OK, "push", f"Notifications are signed as {sender}")
    text = "Apple may refuse notifications, as they name no public sender."
    return Finding(Level.WARNING, "push", f"{text} Give --contact an e-mail address.")


def _disk(data_dir: Path) -> Finding:
    free = shutil.disk_usage(data_dir).free
    text = f"{free / 2**20:,.0f} MiB is free for the games."
    if free < _LEAST_DISK_BYTES:
        return Finding(Level.WARNING, "disk", f"Only {text} Free some, or move --data-dir.")
    return Finding(Level.OK, "disk", text)
