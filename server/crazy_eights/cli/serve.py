"""`crazy-eights serve`: a port, a Redis, and one node or several."""

import gc
import logging
import os
import socket
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

import click
import segno

from crazy_eights.assembly import build_server
from crazy_eights.cli.addresses import lan_origin, listen, local_origin
from crazy_eights.cli.daily_backups import DailyBackups, backup_folder
from crazy_eights.cli.file_limit import raise_file_limit
from crazy_eights.cli.findings import Finding, Level
from crazy_eights.cli.logs import set_up_logging
from crazy_eights.cli.options import SERVE_OPTIONS
from crazy_eights.cli.redis_check import redis_findings
from crazy_eights.cli.storage import read_redis_url, reported_setup_errors
from crazy_eights.cli.workers import exit_on_signals, run_workers
from crazy_eights.node.limits import Limits
from crazy_eights.node.site import SiteSettings
from crazy_eights.store.embedded.server import embedded_redis
from crazy_eights.store.embedded.settings import RedisSettings
from crazy_eights.web.config import Config, Worker
from crazy_eights.web.server import DRAIN_WITHIN_S

# A move makes no cycles, so looking for them as often as Python would is wasted.
_ALLOCATIONS_PER_COLLECTION = 4000
# The middle generation is kept small, as every table waits for it, and full collections as rare.
_COLLECTIONS_PER_OLDER = 2, 75
# While a thread draws a page or a QR code, the loop waits this long after each read or write.
_THREAD_TURN_S = 0.0005

log = logging.getLogger(__name__)


@click.command(
    params=SERVE_OPTIONS,
    epilog="Each flag is also an environment variable: --data-dir is CRAZY_EIGHTS_DATA_DIR.",
)
def serve(
    host: str,
    port: int,
    redis: str | None,
    data_dir: Path,
    redis_memory: int | None,
    redis_fsync: Literal["always", "everysec"],
    backup_dir: Path | None,
    no_backups: bool,
    workers: int,
    public_url: str | None,
    root_path: str | None,
    trusted_proxies: tuple[str, ...],
    key_prefix: str,
    retention_days: int,
    push_services: tuple[str, ...],
    allow_origin: tuple[tuple[str, ...], ...],
    site_name: str | None,
    contact: str | None,
    no_public_play: bool,
    strangers_may_type: bool,
    admin_secret: str | None,
    wait_for_replica: bool,
    allow_eviction: bool,
    metrics_from: tuple[str, ...],
    drain_notice: int,
    log_format: str,
    log_level: str,
    no_rate_limits: bool,
    **limits: Any,
) -> None:
    """Run the game server."""
    start_logging = partial(set_up_logging, log_format, log_level)
    start_logging()
    exit_on_signals()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Expert's matrices are too small for more.
    if wait_for_replica and not redis:
        raise click.ClickException("--wait-for-replica needs --redis: the server's own has none.")
    own_settings = RedisSettings(redis_fsync, redis_memory)
    if redis and own_settings != RedisSettings():
        raise click.ClickException(
            "--redis-memory and --redis-fsync are for the server's own Redis. With --redis, set "
            "`maxmemory` and `appendfsync` there."
        )
    data_dir = data_dir.expanduser()
    if root_path is None:
        root_path = urlsplit(public_url or "").path

    with ExitStack() as stack:
        listener = stack.enter_context(listen(host, port))
        lan = lan_origin(listener)
        with reported_setup_errors():
            own_redis = embedded_redis(data_dir, own_settings)
            redis_url = read_redis_url(redis) if redis else stack.enter_context(own_redis)
        findings = redis_findings(redis_url, key_prefix, wait_for_replica, allow_eviction)
        _act_on([*findings, raise_file_limit(limits["sockets"])])
        if not no_backups and (folder := backup_folder(backup_dir, redis, data_dir)):
            stack.enter_context(DailyBackups(folder, redis_url, key_prefix).running())
        config = Config(
            redis_url,
            key_prefix=key_prefix,
            wait_for_replica=wait_for_replica,
            retention_days=retention_days,
            push_services=push_services,
            allowed_origins=tuple(origin for listed in allow_origin for origin in listed),
            public_url=public_url and _under(root_path, public_url),
            lan_url=lan and lan + root_path,
            root_path=root_path,
            trusted_proxies=trusted_proxies,
            drain_notice_s=drain_notice,
            metrics_from=metrics_from,
            site=SiteSettings(
                site_name, contact, not no_public_play, strangers_may_type, admin_secret
            ),
            limits=Limits(rate_limits=not no_rate_limits, **limits),
        )
        url = f"{local_origin(listener)}{root_path}/"
        if log_format == "json":
            log.info("Listening", extra={"url": url, "workers": workers})
        else:
            _welcome(url, config.public_url or config.lan_url, None if redis else data_dir)

        if workers == 1:
            _run_node(config, listener)
        else:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="crazy-eights-")))
            work = partial(_run_worker, config, start_logging, folder, workers)
            run_workers(work, listener, workers, stop_within_s=drain_notice + DRAIN_WITHIN_S)


def _run_worker(
    config: Config,
    start_logging: Callable[[], None],
    folder: Path,
    count: int,
    listener: socket.socket,
    number: int,
) -> None:
    start_logging()
    _run_node(replace(config, worker=Worker(folder, number, count)), listener)


def _run_node(config: Config, listener: socket.socket) -> None:
    server = build_server(config)
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION, *_COLLECTIONS_PER_OLDER)
    sys.setswitchinterval(_THREAD_TURN_S)
    gc.freeze()  # Every table waits while the collector runs, so spare it what lives for ever.
    server.run([listener])


def _act_on(findings: list[Finding]) -> None:
    if fatal := [finding.text for finding in findings if finding.level is Level.FATAL]:
        raise click.ClickException(" ".join(fatal))
    for finding in findings:
        if finding.level is not Level.OK:
            log.warning(finding.text)


def _under(root_path: str, public_url: str) -> str:
    url = urlsplit(public_url)
    if url.path not in ("", root_path):
        raise click.ClickException(f"--public-url is under {url.path}, so --root-path must be too.")
    return url._replace(path=root_path).geturl()


def _welcome(url: str, shared_url: str | None, data_dir: Path | None) -> None:
    click.echo(f"Crazy Eights is at {click.style(url, bold=True)}")
    if shared_url:
        click.echo(f"Friends can open {click.style(shared_url + '/', bold=True)} or scan this:")
        with suppress(UnicodeEncodeError):  # a terminal with no block characters
            segno.make_qr(shared_url + "/").terminal(compact=True, border=2)
    else:
        click.echo("Only this computer can reach it. For phones on your network: --host 0.0.0.0")
    if data_dir:
        name = click.format_filename(data_dir).encode(sys.stdout.encoding, "replace")
        click.echo(f"Games are saved in {name.decode(sys.stdout.encoding)}")
    click.echo("Press Ctrl-C to stop.")
