"""Gathers a person of releases 0.1.0 and 0.2.0, who was a dozen keys, into one record.

Their lists stay where they are, as the record's parts. The record is written and the other keys
are deleted by one commit, which does nothing if a record is already there.
"""

import asyncio
import contextlib
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from crazy_eights.features.moderation.decisions import BanInForce
from crazy_eights.features.moderation.keys import ModerationKeys
from crazy_eights.features.people.access import OFFER_LIFETIME_S
from crazy_eights.features.people.record import (
    PLAYER_LIFETIME_MS,
    VISITOR_LIFETIME_MS,
    Ban,
    Login,
    Look,
    Offer,
    Person,
    Subscription,
)
from crazy_eights.features.people.store import People, Write
from crazy_eights.rooms.state import Identity
from crazy_eights.store.redis.connection import STORE_ERRORS
from crazy_eights.store.store import Store

T = TypeVar("T")

_LASTING = ("games", "records", "dailies", "ratings", "blocks")
_LISTS = (*_LASTING, "tables", "open")
_GATHERED = ("profile", "access", "circles", "push", "listed", "walkouts")
_AT_ONCE = 50
_TRIES = 6
_RETRY_S = 0.2


@dataclass
class _Traces:
    """What the keys of a site say of one person."""

    parts: set[str] = field(default_factory=set)
    aliases: set[str] = field(default_factory=set)
    codes: set[str] = field(default_factory=set)
    ban: Ban | None = None
    imposed_name: str | None = None


async def gather_people(store: Store, people: People) -> None:
    async def gather(identity: Identity) -> None:
        async def plan(stored: Person) -> tuple[Person, Sequence[Write]]:
            return (stored, ()) if stored.is_stored else await _read(people, identity, traces)

        traces = found[identity]
        if traces.ban:
            await people.ask("ZADD", ModerationKeys(prefix).bans(), traces.ban.until_ms, identity)
        await people.amend(identity, plan)

    prefix, found = people.keys.prefix, await _find(store, people)
    await in_batches(found, gather)
    for name in ("admin:sanctions", "{reports}:order"):
        await people.ask("DEL", prefix + name)


async def in_batches(things: Iterable[T], work: Callable[[T], Awaitable[object]]) -> None:
    """Each is tried several times, or on a poor link a large site would start over for ever."""

    async def persist(thing: T) -> object:
        for _ in range(_TRIES - 1):
            with contextlib.suppress(*STORE_ERRORS):
                return await work(thing)
            await asyncio.sleep(_RETRY_S)
        return await work(thing)

    listed = list(things)
    for at in range(0, len(listed), _AT_ONCE):
        await asyncio.gather(*map(persist, listed[at : at + _AT_ONCE]))


async def _find(store: Store, people: People) -> dict[Identity, _Traces]:
    keys, names, found = people.keys, store.upkeep.names, defaultdict[Identity, _Traces](_Traces)

    async def follow_alias(device: str) -> None:
        if identity := await people.ask("GET", keys.alias(device)):
            found[identity.decode()].aliases.add(device)

    async def follow_code(code: str) -> None:
        if offer := await people.ask("GET", keys.transfer(code)):
            found[msgspec.json.decode(offer)[0]].codes.add(code)

    async for name in names(f"{keys.prefix}person:{{"):
        identity, _, part = name.partition("}:")
        if part in _LISTS or part in _GATHERED:
            found[identity].parts.add(part)
    await in_batches([name async for name in names(keys.alias(""))], follow_alias)
    await in_batches([name async for name in names(keys.transfer(""))], follow_code)
    for name, value in _pairs(await people.ask("HGETALL", f"{keys.prefix}admin:sanctions")).items():
        kind, _, identity = name.partition(":")
        if kind == "ban":
            ban = msgspec.json.decode(value, type=BanInForce)
            found[identity].ban = Ban(ban.reason, ban.until_ms)
        else:
            found[identity].imposed_name = value.decode()
    return found


async def _read(people: People, identity: Identity, traces: _Traces) -> tuple[Person, list[Write]]:
    async def read(command: str, part: str, *values: str | int) -> Any:
        return await people.read(identity, command, part, *values) if part in traces.parts else []

    now_ms = people.clock.now_ms()
    profile, access, push, circles, walkouts = await asyncio.gather(
        read("HGETALL", "profile"),
        read("HGETALL", "access"),
        read("HGETALL", "push"),
        read("SMEMBERS", "circles"),
        read("ZRANGE", "walkouts", 0, -1, "WITHSCORES"),
    )
    fields = {name: msgspec.json.decode(value) for name, value in _pairs(profile).items()}
    ways_in = _pairs(access)
    devices = await _devices(people, identity, ways_in, traces.aliases, _pairs(push))
    phrase_hash = ways_in.get("phrase", b"").decode() or None
    # Deletion left this mark for the person's other devices.
    is_deleted = (
        "closed" in ways_in and not devices and not phrase_hash and traces.parts == {"access"}
    )
    lifetime_ms = await _lifetime_ms(people, identity, traces, has_phrase=bool(phrase_hash))
    person = Person(
        identity,
        state="deleted" if is_deleted else "live",
        swept=is_deleted,
        kept_until_ms=max(now_ms + lifetime_ms, traces.ban.until_ms if traces.ban else 0),
        lasting=lifetime_ms > VISITOR_LIFETIME_MS or not traces.parts.isdisjoint(_LASTING),
        parts=tuple(part for part in _LISTS if part in traces.parts),
        claimed=bool(ways_in or devices) or await _has_left(people, identity),
        devices=devices,
        phrase_hash=phrase_hash,
        offers=dict.fromkeys(traces.codes, Offer("", now_ms + OFFER_LIFETIME_S * 1000)),
        look=Look(fields.get("name"), fields.get("face")),
        seen_as={kind: Look(*look) for kind, look in _under("seen:", fields).items()},
        circles=tuple(sorted(code.decode() for code in circles)),
        rating_listed="listed" in traces.parts,
        walkouts={match: int(at_ms) for match, at_ms in _pairs(walkouts).items()},
        ban=traces.ban,
        imposed_name=traces.imposed_name,
    )
    writes: list[Write] = [("DEL", part) for part in _GATHERED if part in traces.parts]
    if topics := _under("topic:", fields):
        writes.append(("SET", "preferences", msgspec.json.encode(topics)))
    return person, writes


async def _devices(
    people: People,
    identity: Identity,
    access: dict[str, bytes],
    aliases: set[str],
    push: dict[str, bytes],
) -> dict[str, Login]:
    """Until a first sign-out, any device with an alias was let in, listed or not."""
    seen_ms = {device: int(us) // 1000 for device, us in _under("device:", access).items()}
    if "closed" not in access and (unlisted := aliases - seen_ms.keys()):
        first = () if await _has_left(people, identity) else (identity,)
        seen_ms = dict.fromkeys((*first, *sorted(unlisted)), people.clock.now_ms()) | seen_ms
    devices = {
        device: Login(seen_ms[device]) for device in sorted(seen_ms, key=seen_ms.__getitem__)
    }
    for device in devices.keys() & push.keys():
        subscription = msgspec.json.decode(push[device], type=Subscription)
        devices[device] = replace(devices[device], push=subscription)
    return devices


async def _has_left(people: People, identity: Identity) -> bool:
    """Whether the token that the person began as now stands for somebody else."""
    return await people.ask("GET", people.keys.alias(identity)) not in (None, identity.encode())


async def _lifetime_ms(
    people: People, identity: Identity, traces: _Traces, has_phrase: bool
) -> int:
    """The longest that any of their keys had left. Some never expired."""
    keys = [people.keys.part(identity, part) for part in traces.parts]
    keys += map(people.keys.alias, traces.aliases)
    left_ms: list[int] = await asyncio.gather(*(people.ask("PTTL", key) for key in keys))
    if has_phrase or traces.imposed_name or -1 in left_ms:
        return PLAYER_LIFETIME_MS
    return max(left_ms, default=VISITOR_LIFETIME_MS)


def _pairs(reply: list[bytes]) -> dict[str, bytes]:
    return {name.decode(): value for name, value in zip(reply[::2], reply[1::2], strict=True)}


def _under(prefix: str, fields: dict[str, T]) -> dict[str, T]:
    return {k.removeprefix(prefix): value for k, value in fields.items() if k.startswith(prefix)}
