"""What rooms hold about a person: finding it for an export, and erasing it."""

import contextlib

from crazy_eights.features.base import Context
from crazy_eights.features.people.tables import Tables
from crazy_eights.migrations.rounds import upgraded_round
from crazy_eights.rooms.erasure import erase
from crazy_eights.rooms.state import Identity
from crazy_eights.rooms.stored.finished import name_in, without_person
from crazy_eights.rooms.stored.snapshot import Damaged
from crazy_eights.store.store import Store
from crazy_eights_protocol.refusals import Close, Refusal, TurnedAway


async def export_tables(context: Context, identity: Identity) -> object:
    tables, store = [], context.store
    for code in await context[Tables].all(identity):
        if room := await context.store.rooms.load_if_readable(code):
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


async def erase_from_tables(context: Context, identity: Identity) -> None:
    for code in await context[Tables].all(identity):
        with contextlib.suppress(Damaged):  # Nobody can open that room.
            await _erase_from(context, code, identity)


async def _erase_from(context: Context, code: str, identity: Identity) -> None:
    services, store = context.services, context.store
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
        await context.node.change(
            code, lambda room: erase(room, identity, names, services.moment())
        )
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


async def export_talk(context: Context, identity: Identity) -> object:
    said = []
    for code in await context[Tables].all(identity):
        if room := await context.store.rooms.load_if_readable(code):
            own = (line for line in room.talk if line.identity == identity)
            said += [{"code": code, "text": line.text} for line in own]
    return said
