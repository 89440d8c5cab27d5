"""`crazy-eights doctor`: whether the server's surroundings are fit for it."""

import shutil
from collections.abc import Iterator
from pathlib import Path

import click

from crazy_eights.cli.file_limit import raise_file_limit
from crazy_eights.cli.findings import Finding, Level
from crazy_eights.cli.options import DOCTOR_OPTIONS, read_public_url
from crazy_eights.cli.proxy_check import proxy_findings
from crazy_eights.cli.redis_check import redis_findings
from crazy_eights.cli.storage import redis_at

_LEAST_DISK_BYTES = 256 * 2**20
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
    public_url: str | None,
    wait_for_replica: bool,
    sockets: int,
) -> None:
    """Check Redis, the file limit and the proxy.

    Give it the flags that the server has. The proxy is checked at URL, or else at --public-url.
    It exits with status 1 if it finds a fault.
    """
    findings = [*_storage(redis, data_dir, key_prefix, wait_for_replica), raise_file_limit(sockets)]
    if address := url or public_url:
        findings += proxy_findings(address)
    for level, topic, text in findings:
        label, colour = _LABELS[level]
        click.echo(f"{click.style(f'{label:8}', fg=colour)}{topic:13}{text}")
    if not address:
        click.echo("To check the proxy too, give the address that players open.")
    if max(finding.level for finding in findings) >= Level.FAULT:
        raise SystemExit(1)


def _storage(
    redis: str | None, data_dir: Path, key_prefix: str, wait_for_replica: bool
) -> Iterator[Finding]:
    try:
        with redis_at(redis, data_dir) as url:
            yield from redis_findings(url, key_prefix, wait_for_replica)
    except click.ClickException as error:
        advice = " Check --redis, and that Redis is running." if "reach" in error.message else ""
        yield Finding(Level.FATAL, "Redis", error.message + advice)
    else:
        if not redis:
            yield _disk(data_dir.expanduser())


def _disk(data_dir: Path) -> Finding:
    free = shutil.disk_usage(data_dir).free
    text = f"{free / 2**20:,.0f} MiB is free for the games."
    if free < _LEAST_DISK_BYTES:
        return Finding(Level.WARNING, "disk", f"Only {text} Free some, or move --data-dir.")
    return Finding(Level.OK, "disk", text)
