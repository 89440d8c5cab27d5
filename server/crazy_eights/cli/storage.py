"""From --redis or --data-dir to a Redis that answers. No message here shows a password."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import click

from crazy_eights.store.embedded.program import RedisSetupError
from crazy_eights.store.embedded.server import shared_redis
from crazy_eights.store.embedded.settings import RedisSettings
from crazy_eights.store.redis.address import read_address
from crazy_eights.store.redis.connection import STORE_ERRORS, Topology, topology_of
from crazy_eights.store.redis.health import Fault, diagnose

T = TypeVar("T")

_BAD_URL = (
    "--redis needs a URL such as redis://:PASSWORD@HOST:6379, "
    "redis+sentinel://HOST,HOST/PRIMARY or redis+cluster://HOST,HOST. "
    "Percent-encode any of / ? # @ [ ] in the password."
)


def read_redis_url(text: str) -> str:
    url = text.strip() if "://" in text else f"redis://{text.strip()}"
    try:
        read_address(url)
    except (ValueError, TypeError):  # their text may quote any part of the URL
        raise click.ClickException(_BAD_URL) from None
    return url


@contextmanager
def reported_setup_errors() -> Iterator[None]:
    try:
        yield
    except RedisSetupError as error:
        raise click.ClickException(str(error)) from error


@contextmanager
def redis_at(redis: str | None, data_dir: Path, memory_bytes: int | None = None) -> Iterator[str]:
    """For a command that works beside a running server, or without one."""
    if redis:
        yield read_redis_url(redis)
    else:
        settings = RedisSettings(memory_bytes=memory_bytes)
        with reported_setup_errors(), shared_redis(data_dir.expanduser(), settings) as url:
            yield url


def on_redis(url: str, work: Callable[[Topology], Awaitable[T]]) -> T:
    """Runs `work`, and turns any failure of Redis into one line."""

    async def connected() -> T:
        try:
            topology = topology_of(url)
        except (ValueError, TypeError):
            raise click.ClickException(_BAD_URL) from None
        try:
            await topology.refresh()
            return await work(topology)
        finally:
            await topology.close()

    try:
        return asyncio.run(connected())
    except STORE_ERRORS as error:
        raise click.ClickException(_explain(error, url)) from None


def _explain(error: Exception, url: str) -> str:
    place, fault = read_address(url), diagnose(error)
    said = " ".join(str(error).split()).rstrip(".") or type(error).__name__
    match fault:
        case Fault.UNREACHABLE:
            return f"Cannot reach Redis at {place}: {said}."
        case Fault.PASSWORD:
            return f"Redis at {place} needs the right password."
        case Fault.FORBIDDEN:
            return f"Redis at {place} denies this user a permission: {said}."
        case _:
            return str(fault.value)
