"""All that is held about a person, for export and for deletion.

A module that keeps anything by person adds a row to `HOLDINGS`, and a line to the privacy page.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from crazy_eights.node.node import Node
from crazy_eights.node.online_data import erase_online, export_online
from crazy_eights.node.table_traces import erase_from_tables, export_tables
from crazy_eights.rooms.state import Identity


class Holding(NamedTuple):
    """`export` gives anything that msgspec can write as JSON, with no other person's identity.

    `erase` must be safe to repeat. It is None for what lives only in `person_script.PARTS`.
    Those keys go last, so that a deletion that fails can be asked for again.
    """

    export: Callable[[Node, Identity], Awaitable[object]]
    erase: Callable[[Node, Identity], Awaitable[None]] | None = None


async def export_person(node: Node, identity: Identity) -> dict[str, object]:
    held = {name: await holding.export(node, identity) for name, holding in HOLDINGS.items()}
    return {"format": "crazy-eights-person", "version": 1, **held}


async def erase_person(node: Node, identity: Identity) -> None:
    for holding in HOLDINGS.values():
        if holding.erase:
            await holding.erase(node, identity)
    await node.services.store.people.erase(identity)


async def _profile(node: Node, identity: Identity) -> object:
    look, preferences, seen_as = await node.services.store.profiles.load(identity)
    at_tables = {kind: seen._asdict() for kind, seen in seen_as.items()}
    return {**look._asdict(), "preferences": preferences, "at_tables": at_tables}


async def _access(node: Node, identity: Identity) -> object:
    store = node.services.store
    devices, phrase_hash = await store.people.access(identity)
    return {
        "devices_last_seen_ms": sorted(devices.values()),
        "has_phrase": phrase_hash is not None,
        "push_endpoints": [to.endpoint for to in (await store.subscriptions.of(identity)).values()],
    }


async def _talk(node: Node, identity: Identity) -> object:
    """It is erased with the tables."""
    said = []
    for code in await node.services.history.all_tables(identity):
        if room := await node.services.store.rooms.load_if_readable(code):
            own = (line for line in room.talk if line.identity == identity)
            said += [{"code": code, "text": line.text} for line in own]
    return said


async def _games(node: Node, identity: Identity) -> object:
    results = await node.services.store.histories.results(identity)
    return await node.services.history.finished_games(identity, results)


async def _records(node: Node, identity: Identity) -> object:
    return await node.services.store.histories.records(identity)


async def _dailies(node: Node, identity: Identity) -> object:
    return sorted(await node.services.store.dailies.history(identity), key=lambda each: each.date)


async def _erase_dailies(node: Node, identity: Identity) -> None:
    await node.services.store.histories.erase_dailies(identity)


async def _circles(node: Node, identity: Identity) -> object:
    circles = await node.services.store.circles.of(identity)
    return [{"code": each.code, "name": each.name} for each in circles]


async def _leave_circles(node: Node, identity: Identity) -> None:
    store = node.services.store.circles
    await asyncio.gather(*(store.leave(each.code, identity) for each in await store.of(identity)))


HOLDINGS: dict[str, Holding] = {
    "tables": Holding(export_tables, erase_from_tables),  # first: leaving a daily records a loss
    "online": Holding(export_online, erase_online),
    "talk": Holding(_talk),
    "games": Holding(_games),
    "profile": Holding(_profile),
    "access": Holding(_access),
    "records": Holding(_records),
    "dailies": Holding(_dailies, _erase_dailies),
    "circles": Holding(_circles, _leave_circles),
}
