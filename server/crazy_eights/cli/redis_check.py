"""A look at Redis, for `doctor` and before `serve` starts."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from redis.exceptions import ResponseError

from crazy_eights.cli.findings import Finding, Level
from crazy_eights.cli.storage import on_redis
from crazy_eights.store.backup.names import RESTORING
from crazy_eights.store.embedded.program import OLDEST_SUPPORTED
from crazy_eights.store.keys import Keys
from crazy_eights.store.redis.connection import Topology, is_forbidden
from crazy_eights.store.redis.health import RAISE_MEMORY, WARN_AT, Fault, Memory, diagnose
from crazy_eights.store.redis.pipe import open_pipe, pack

Info = dict[str, Any]


def redis_findings(
    url: str, key_prefix: str, wait_for_replica: bool, allow_eviction: bool = False
) -> list[Finding]:
    """Raises a ClickException if Redis does not answer at all."""

    async def examine(topology: Topology) -> list[Finding]:
        name, infos = f"Redis at {topology.address}", await _infos(topology)
        for info in infos:
            if problem := unusable(info, topology.address.kind):
                return [Finding(Level.FATAL, "version", f"{name} {problem}.")]
        return [
            *(
                Finding(Level.OK, "version", f"{name} is version {i['redis_version']}.")
                for i in infos
            ),
            *await _try_commands(topology, key_prefix, name),
            *(
                finding
                for info in infos
                for finding in _settings(info, name, wait_for_replica, allow_eviction)
            ),
            *await _unfinished_restore(topology, key_prefix),
        ]

    return list(dict.fromkeys(on_redis(url, examine)))  # A Cluster's primaries mostly agree.


def unusable(info: Info, kind: str = "single") -> str | None:
    version = str(info["redis_version"])
    if tuple(map(int, version.split(".")[:2])) < OLDEST_SUPPORTED:
        return "is version {}, and {}.{} or later is needed".format(version, *OLDEST_SUPPORTED)
    mode = info.get("redis_mode", info.get("server_mode"))
    if mode == "sentinel":
        return "is a Sentinel: name it as redis+sentinel://HOST,HOST/PRIMARY"
    if mode == "cluster" and kind != "cluster":
        return "is part of a Cluster: name it as redis+cluster://HOST,HOST"
    if info.get("role") in ("slave", "replica") and kind == "single":
        return "is a replica: name its primary"
    return None


async def _infos(topology: Topology) -> list[Info]:
    """Never CONFIG, which hosted services turn off. Some deny INFO too, but none HELLO."""
    try:
        return await topology.infos()
    except ResponseError:
        replies = await topology.ask_primaries("HELLO")
    hellos = [dict(zip(reply[::2], reply[1::2], strict=True)) for reply in replies]
    names = {"redis_version": b"version", "redis_mode": b"mode", "role": b"role"}
    return [{name: hello.get(key, b"").decode() for name, key in names.items()} for hello in hellos]


async def _try_commands(topology: Topology, prefix: str, name: str) -> list[Finding]:
    """One command of each category that the server uses. They leave nothing behind."""
    probe = Keys(prefix).probe
    trials: list[tuple[str, tuple[str | int, ...]]] = [
        ("+@read", ("GET", probe)),
        ("+@write", ("SET", probe, 1, "PX", 1)),
        ("+@scripting", ("EVAL", "return 1", 1, probe)),
        ("+@scripting", ("SCRIPT", "LOAD", "return 1")),
        ("+@pubsub", ("SPUBLISH", probe, "")),
        ("+@pubsub", ("SSUBSCRIBE", probe)),
        ("+time", ("TIME",)),
    ]
    server = topology.primary_of(probe) or topology.address.servers[0]
    missing, faults = [], []
    for permission, command in trials:
        try:
            (await open_pipe(topology.address, server, pack(command))).close()
        except ResponseError as error:
            if is_forbidden(error):
                missing.append(_permission_for(str(error), permission, prefix))
            elif (fault := diagnose(error)) is not Fault.UNREACHABLE:
                faults.append(Finding(Level.FAULT, "writes", fault.value))
            else:
                text = f"{name} refuses {command[0]} ({error}). Use a Redis that allows it."
                faults.append(Finding(Level.FAULT, "rights", text))
    if not missing:
        return [
            Finding(Level.OK, "rights", "This user has the permissions that it needs."),
            *faults,
        ]
    rules = " ".join(dict.fromkeys(missing))
    what = "its channels" if rules.startswith("&") else "a permission"
    text = f"{name} denies this user {what}. Add to its ACL: {rules}"
    return [Finding(Level.FATAL, "rights", text), *faults]


async def _unfinished_restore(topology: Topology, prefix: str) -> list[Finding]:
    with suppress(ResponseError):  # A missing permission has its own finding.
        if await topology.client.exists(prefix + RESTORING.decode()):
            text = "A restore has not finished. Run `crazy-eights restore FILE --overwrite` again."
            return [Finding(Level.FATAL, "restore", text)]
    return []


def _permission_for(refusal: str, category: str, prefix: str) -> str:
    if "'ping' command" in refusal or "'select' command" in refusal:
        return "+@connection"
    if re.search(r"' command\b", refusal):
        return category
    return f"&{prefix}*" if category == "+@pubsub" else f"~{prefix}*"


def _settings(
    info: Info, name: str, wait_for_replica: bool, allow_eviction: bool
) -> Iterator[Finding]:
    if "used_memory" not in info:
        text = f"{name} denies INFO, so its persistence, memory and replicas cannot be watched."
        yield Finding(Level.WARNING, "memory", f"{text} Add to the ACL: +info")
        return
    yield _persistence(info, name)
    memory = Memory.of(info)
    if memory.evicts:
        text = f"Games could be lost: {name} evicts rooms when it is full."
        advice = "Set `maxmemory-policy noeviction`"
        if allow_eviction:
            yield Finding(Level.WARNING, "eviction", f"{text} {advice}.")
        else:
            yield Finding(Level.FATAL, "eviction", f"{text} {advice}, or give --allow-eviction.")
    else:
        yield Finding(Level.OK, "eviction", "Rooms are never evicted.")
    yield _memory(memory)
    if wait_for_replica and not info.get("connected_slaves"):
        text = f"Games will wait: {name} has a primary with no replica."
        yield Finding(Level.FAULT, "replicas", f"{text} Start one, or drop --wait-for-replica.")


def _persistence(info: Info, name: str) -> Finding:
    if "err" in (info.get("aof_last_write_status"), info.get("rdb_last_bgsave_status")):
        return Finding(Level.FAULT, "writes", Fault.CANNOT_WRITE.value)
    if not info.get("aof_enabled"):
        text = f"Games could be lost: {name} forgets recent moves when it restarts."
        return Finding(Level.WARNING, "persistence", f"{text} Set `appendonly yes`.")
    return Finding(Level.OK, "persistence", "Every move goes to the append-only file.")


def _memory(memory: Memory) -> Finding:
    text = f"Redis uses {memory.used_bytes / 2**20:,.1f} MiB of memory"
    if memory.limit_bytes:
        text += f", {memory.share:.0%} of its {memory.limit_bytes / 2**20:,.0f} MiB"
    advice = f"{RAISE_MEMORY}, or lower --retention-days."
    if memory.is_in_reserve:
        return Finding(
            Level.FAULT, "memory", f"{text}: too full for all but games in play. {advice}"
        )
    if memory.share >= WARN_AT:
        return Finding(Level.WARNING, "memory", f"{text}. {advice}")
    return Finding(Level.OK, "memory", f"{text}.")
