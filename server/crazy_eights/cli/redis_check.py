"""A look at the operator's Redis before serving from it. No message here shows a password."""

import asyncio
import logging
from typing import Any
from urllib.parse import urlsplit

import click
from redis.exceptions import AuthenticationError, RedisClusterException

from crazy_eights.store.connection import STORE_ERRORS, connect
from crazy_eights.store.redis_program import OLDEST_SUPPORTED

log = logging.getLogger(__name__)

_BAD_URL = (
    "--redis needs a URL such as redis://:PASSWORD@HOST:6379. "
    "Percent-encode any of / ? # @ [ ] in the password."
)


def checked_redis_url(text: str) -> str:
    """Refuses a Redis that cannot serve, and warns of one that could lose games."""
    url = text.strip() if "://" in text else f"redis://{text.strip()}"
    try:
        place = _place_of(url)
        info = asyncio.run(_info(url))
    except AuthenticationError:
        raise click.ClickException(f"Redis at {place} needs the right password.") from None
    except (*STORE_ERRORS, RedisClusterException) as error:
        cause = " ".join(str(error).split()).rstrip(".") or type(error).__name__
        raise click.ClickException(f"Cannot reach Redis at {place}: {cause}.") from None
    except (ValueError, TypeError):  # their text may quote any part of the URL
        raise click.ClickException(_BAD_URL) from None
    if problem := unusable(info):
        raise click.ClickException(f"Redis at {place} {problem}.")
    for risk in risks(info):
        log.warning("Games could be lost: Redis at %s %s", place, risk)
    return url


def unusable(info: dict[str, Any]) -> str | None:
    version = str(info["redis_version"])
    if tuple(map(int, version.split(".")[:2])) < OLDEST_SUPPORTED:
        return "is version {}, and {}.{} or later is needed".format(version, *OLDEST_SUPPORTED)
    if info.get("role") == "slave" and not info.get("cluster_enabled"):
        return "is a replica: name its primary"
    return None


def risks(info: dict[str, Any]) -> list[str]:
    found = []
    if not info.get("aof_enabled"):
        found.append("forgets recent moves when it restarts. Set `appendonly yes`.")
    if info.get("maxmemory") and info.get("maxmemory_policy") != "noeviction":
        found.append("drops rooms when it is full. Set `maxmemory-policy noeviction`.")
    return found


def _place_of(url: str) -> str:
    parts = urlsplit(url)
    if parts.netloc and "@" in parts.path + parts.query + parts.fragment:
        raise ValueError("part of the password would be taken for the host")
    return parts.netloc.rpartition("@")[2] or parts.path


async def _info(url: str) -> dict[str, Any]:
    """INFO and not CONFIG, which hosted services turn off."""
    client = connect(url)
    try:
        return dict(await client.info())
    finally:
        await client.aclose()
