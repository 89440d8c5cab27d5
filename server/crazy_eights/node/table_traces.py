"""What rooms hold about a person: finding it for an export, and erasing it."""

import contextlib

from crazy_eights.migrations.rounds import upgraded_round
from crazy_eights.node.node import Node
from crazy_eights.rooms.erasure import erase
from crazy_eights.rooms.state import Identity
from crazy_eights.rooms.stored.finished import name_in, without_person
from crazy_eights.rooms.stored.snapshot import Damaged
from crazy_eights.store.store import Store
from crazy_eights_protocol.refusals import Close, Refusal, TurnedAway


async def export_tables(node: Node, identity: Identity) -> object:
    tables, store = [], node.services.store
    for code in await node.services.history.all_tables(identity):
        if room := await node.services.store.rooms.load_if_readable(code):
            person = room.people.get(identity)
            rounds = (await store.upkeep.rounds(code)).items()
            played = {
                int(field.partition(b":")[2]): name
                for field, stored in rounds
                if (name := name_in(upgraded_round(stored), identity))
            }
            held = person and {"name": person.name, "face": person.face, "wins": person.wins}
            if held or played:
                tables.append({"code": code, **(held or {}), "name_by_round": played})
    return tables


async def erase_from_tables(node: Node, identity: Identity) -> None:
    for code in await node.services.history.all_tables(identity):
        with contextlib.suppress(Damaged):  # Nobody can open that room.
            await _erase_from(node, code, identity)


async def _erase_from(node: Node, code: str, identity: Identity) -> None:
    services, store = node.services, node.services.store
    revision = await store.rooms.load(code)
    if revision is None:
        return
    person = revision.room.people.get(identity)
    names = {person.name} if person else set()
    rounds = map(upgraded_round, (await store.upkeep.rounds(code)).values())
    names |= {name for stored in rounds if (name := name_in(stored, identity))}
    # The oldest rounds know the person by name only, so they go while the room still has it.
    await _erase_from_rounds(store, code, identity, names)
    try:
        await node.change(code, lambda room: erase(room, identity, names, services.moment()))
    except TurnedAway as away:
        if away.code != Close.NO_ROOM:
            raise Refusal("unavailable", away.reason) from None
    await _erase_from_rounds(store, code, identity, set())  # A round may have ended meanwhile.


async def _erase_from_rounds(store: Store, code: str, identity: Identity, names: set[str]) -> None:
    for field, before in (await store.upkeep.rounds(code)).items():
        after = without_person(upgraded_round(before), identity, names)
        if after != before and not await store.upkeep.rewrite_round(code, field, before, after):
            return await _erase_from_rounds(store, code, identity, names)
    return None
