"""The flags of `serve`, each also an environment variable, and how their values are read."""

import dataclasses
import re
from ipaddress import ip_network
from pathlib import Path
from typing import Any

import click
from platformdirs import user_data_path

from crazy_eights.cli.urls import read_public_url, read_root_path
from crazy_eights.features.push.services import read_push_services
from crazy_eights.node.limits import Limits
from crazy_eights.web.config import Config
from crazy_eights.web.cross_origin import read_origins


def read_networks(text: str) -> tuple[str, ...]:
    names = tuple(text.replace(",", " ").split())
    if names == ("*",):
        return names
    return tuple(str(ip_network(name, strict=False)) for name in names)


def read_size(text: str) -> int:
    size = re.fullmatch(r"(\d+(?:\.\d+)?) *([mg])i?b?", text.strip().lower())
    size_bytes = int(float(size[1]) * 2 ** (20 if size[2] == "m" else 30)) if size else 0
    if size_bytes < 4 * 2**20:
        raise ValueError("a size of 4mb or more is needed, such as 500mb or 2gb")
    return size_bytes


def read_key_prefix(text: str) -> str:
    if "{" in text or "}" in text:
        raise ValueError("braces would put every room in one Redis Cluster slot")
    return text


def read_site_name(text: str) -> str:
    name = " ".join(text.split())
    if not 0 < len(name) <= 40:
        raise ValueError("a name of 1 to 40 characters is needed")
    return name


def read_contact(text: str) -> str:
    contact = text.strip().removeprefix("mailto:")
    if not re.fullmatch(r"https?://\S+|[^\s@:/]+@[^\s@]+", contact):
        raise ValueError(
            "an e-mail address, or a page's such as https://example.com/help, is needed"
        )
    return contact


def read_admin_secret(text: str) -> str:
    if len(text.strip()) < 16:
        raise ValueError("16 characters or more are needed; try `openssl rand -hex 16`")
    return text.strip()


def _flag(name: str, help: str, *, into: str = "", **more: Any) -> click.Option:
    snake = name.replace("-", "_")
    envvar = f"CRAZY_EIGHTS_{snake.upper()}"
    more = {"show_default": True} | more
    return click.Option([f"--{name}", into or snake], help=help, envvar=envvar, **more)


def _number(
    name: str, help: str, default: int, least: int, most: int | None = None, into: str = ""
) -> click.Option:
    return _flag(
        name, help, into=into, default=default, type=click.IntRange(least, most), metavar="N"
    )


def _choice(name: str, help: str, *choices: str) -> click.Option:
    return _flag(name, help, default=choices[0], type=click.Choice(choices, case_sensitive=False))


SERVE_OPTIONS: list[click.Parameter] = [
    _flag("host", "Where to listen. 0.0.0.0 lets in phones on your network.", default="127.0.0.1"),
    _number("port", "The port to listen on. 0 takes a free one.", 8888, 0, 65535),
    _flag("redis", "The Redis to use. Without it, the server runs its own.", metavar="URL"),
    _flag(
        "data-dir",
        "Where the server's own Redis keeps the games.",
        default=user_data_path("crazy-eights"),
        type=click.Path(file_okay=False, path_type=Path),
    ),
    _flag(
        "redis-memory",
        "The most that the server's own Redis may use. By default, half of what is to spare.",
        type=read_size,
        metavar="SIZE",
    ),
    _choice(
        "redis-fsync",
        "When the server's own Redis syncs. With everysec, a power cut takes back moves.",
        "always",
        "everysec",
    ),
    _flag(
        "backup-dir",
        "Where the seven daily backups go. For the server's own Redis, DATA_DIR/backups.",
        type=click.Path(file_okay=False, path_type=Path),
    ),
    _flag("no-backups", "Make no daily backups.", is_flag=True),
    _number("workers", "Server processes, each a node. At most one to a core.", 1, 1, 256),
    _flag("public-url", "The address to put in invites.", type=read_public_url, metavar="URL"),
    _flag(
        "root-path",
        "The path that the game lives under. By default, that of --public-url.",
        type=read_root_path,
        metavar="PATH",
    ),
    _flag(
        "trusted-proxies",
        "Addresses or networks whose X-Forwarded headers are believed, or * for all.",
        default=",".join(Config.trusted_proxies),
        type=read_networks,
        metavar="LIST",
    ),
    _flag(
        "key-prefix",
        "The start of every Redis key and channel.",
        default=Config.key_prefix,
        type=read_key_prefix,
        metavar="TEXT",
    ),
    _number(
        "retention-days",
        "Days for which a table is kept after its last change.",
        Config.retention_days,
        1,
        3650,
    ),
    _flag(
        "push-services",
        "The hosts to which notifications may be posted, or none.",
        default=",".join(Config.push_services),
        type=read_push_services,
        metavar="LIST",
    ),
    _flag(
        "allow-origin",
        "Origins whose pages may call the API, such as https://example.com. By default, none.",
        type=read_origins,
        multiple=True,
        metavar="LIST",
    ),
    _flag("site-name", "What players see the site called.", type=read_site_name, metavar="TEXT"),
    _flag("contact", "Where players can write to you.", type=read_contact, metavar="ADDRESS"),
    _flag("no-public-play", "No quick match, open tables or monthly table.", is_flag=True),
    _flag("strangers-may-type", "Allow typed talk among strangers too.", is_flag=True),
    _flag(
        "admin-secret",
        "Turns /admin on. Best set in the environment, where other users cannot see it.",
        type=read_admin_secret,
        metavar="TEXT",
    ),
    _flag("wait-for-replica", "Stop play, rather than go on, with no replica.", is_flag=True),
    _flag("allow-eviction", "Run on a Redis that drops games when it is full.", is_flag=True),
    _flag(
        "metrics-from",
        "Addresses or networks that may read /metrics directly, or * for anybody.",
        default=",".join(Config.metrics_from),
        show_default="loopback and private ones",
        type=read_networks,
        metavar="LIST",
    ),
    _number("drain-notice", "Seconds of failing /readyz before sockets close at a stop.", 0, 0, 60),
    _choice("log-format", "How log lines are written.", "text", "json"),
    _choice("log-level", "The least that is logged.", "info", "warning", "error"),
    _flag("no-rate-limits", "For load tests. Limits on sizes and counts stay.", is_flag=True),
    *(
        _number(
            f"max-{limit.name.replace('_', '-')}",
            limit.metadata["help"],
            getattr(Limits, limit.name),
            1,
            into=limit.name,
        )
        for limit in dataclasses.fields(Limits)
        if "help" in limit.metadata
    ),
]


def _of_serve(*names: str) -> list[click.Parameter]:
    return [option for option in SERVE_OPTIONS if option.name in names]


STORAGE_OPTIONS = _of_serve("redis", "data_dir", "key_prefix")
RESTORE_OPTIONS = STORAGE_OPTIONS + _of_serve("redis_memory")
DOCTOR_OPTIONS = RESTORE_OPTIONS + _of_serve(
    "backup_dir",
    "public_url",
    "push_services",
    "contact",
    "wait_for_replica",
    "allow_eviction",
    "sockets",
)
