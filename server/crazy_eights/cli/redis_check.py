"""A look at the operator's Redis before serving from it. No message here shows a password."""

import asyncio
import logging
from typing import Any

import click
from redis.exceptions import AuthenticationError

from crazy_eights.store.address import read_address
from crazy_eights.store.connection import STORE_ERRORS, topology_of
from crazy_eights.store.redis_program import OLDEST_SUPPORTED

log = logging.getLogger(__name__)

_BAD_URL = (
    "--redis needs a URL such as redis://:PASSWORD@HOST:6379, "
    "redis+sentinel://HOST,HOST/PRIMARY or redis+cluster://HOST,HOST. "
    "Percent-encode any of / ? # @ [ ] in the password."
)


def checked_redis_url(text: str, wait_for_replica: bool) -> str:
    """Refuses a Redis that cannot serve, and warns of one that could lose games."""
    url = text.strip() if "://" in text else f"redis://{text.strip()}"
    try:
        place = read_address(url)
        infos = asyncio.run(_infos(url))
    except AuthenticationError:
        raise click.ClickException(f"Redis at {place} needs the right password.") from None
    except STORE_ERRORS as error:
        cause = " ".join(str(error).split()).rstrip(".") or type(error).__name__
        raise click.ClickException(f"Cannot reach Redis at {place}: {cause}.") from None
    except (ValueError, TypeError):  # their text may quote any part of the URL
        raise click.ClickException(_BAD_URL) from None
    for info in infos:
        if problem := unusable(info, place.kind):
            raise click.ClickException(f"Redis at {place} {problem}.")
    for risk in sorted({risk for info in infos for risk in risks(info)}):
        log.warning("Games could be lost: Redis at %s %s", place, risk)
    if wait_for_replica and not all(info.get("connected_slaves") for info in infos):
        log.warning("Games will wait: Redis at %s has a primary with no replica", place)
    return url


def unusable(info: dict[str, Any], kind: str = "single") -> str | None:
    version = str(info["redis_version"])
    if tuple(map(int, version.split(".")[:2])) < OLDEST_SUPPORTED:
        return "is version {}, and {}.{} or later is needed".format(version, *OLDEST_SUPPORTED)
    if info.get("redis_mode", info.get("server_mode")) == "sentinel":
        return "is a Sentinel: name it as redis+sentinel://HOST,HOST/PRIMARY"
    if info.get("cluster_enabled") and kind != "cluster":
        return "is part of a Cluster: name it as redis+cluster://HOST,HOST"
    if info.get("role") == "slave" and kind == "single":
        return "is a replica: name its primary"
    return None


def risks(info: dict[str, Any]) -> list[str]:
    found = []
    if not info.get("aof_enabled"):
        found.append("forgets recent moves when it restarts. Set `appendonly yes`.")
    if info.get("maxmemory") and info.get("maxmemory_policy") != "noeviction":
        found.append("drops rooms when it is full. Set `maxmemory-policy noeviction`.")
    return found


async def _infos(url: str) -> list[dict[str, Any]]:
    """INFO and not CONFIG, which hosted services turn off."""
    topology = topology_of(url)
    try:
        return await topology.infos()
    finally:
        await topology.close()
