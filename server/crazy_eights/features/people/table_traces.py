"""What rooms hold about a person: finding it for an export, and taking it out."""

import contextlib
from collections.abc import Collection, Iterable, Sequence
from functools import partial

from crazy_eights.features.base import Context
from crazy_eights.features.batches import in_batches
from crazy_eights.features.people.record import Person
from crazy_eights.features.people.tables import Tables
from crazy_eights.migrations.rounds import upgraded_round
from crazy_eights.node.replica import Decide
from crazy_eights.rooms.erasure import erase
from crazy_eights.rooms.heirs import open_records_to
from crazy_eights.rooms.seating.arrivals import switch_person
from crazy_eights.rooms.state import Identity, Room
from crazy_eights.rooms.stored.finished import name_in, without_person
from crazy_eights.rooms.stored.snapshot import Damaged
from crazy_eights.store.store import Store
from crazy_eights_protocol.refusals import Close, Refusal, TurnedAway


async def export_tables(context: Context, owner: Person) -> dict[str, object]:
    """The sections `tables` and `talk`."""

    async def held_at(code: str) -> list[tuple[object, list[object]]]:
        room = await context.store.rooms.load_if_readable(code)
        if room is None:
            return []
        rounds = await context.store.upkeep.rounds(code)
        known = _known_in(room, (owner.id, *owner.absorbed))
        return [(_table(room, rounds, each), _talk(room, each)) for each in known]

    found = await in_batches(held_at, await context[Tables].all(owner.id))
    return {
        "tables": [table for held in found for table, _ in held if table],
        "talk": [line for held in found for _, talk in held for line in talk],
    }


def _table(room: Room, rounds: dict[bytes, bytes], identity: Identity) -> object:
    played = {
        int(field.partition(b":")[2]): name
        for field, stored in rounds.items()
        if (name := name_in(upgraded_round(stored), identity))
    }
    person = room.people.get(identity)
    held = {"name": person.name, "face": person.face, "wins": person.wins} if person else {}
    return {"code": room.code, **held, "name_by_round": played} if held or played else None


def _talk(room: Room, identity: Identity) -> list[object]:
    return [{"code": room.code, "text": it.text} for it in room.talk if it.identity == identity]


async def give_up(context: Context, codes: Iterable[str], former: Identity, heir: Identity) -> None:
    """The seats of somebody whose last device has become `heir`."""
    for code in codes:
        with contextlib.suppress(Damaged):  # Nobody can open that room.
            if await context.store.rooms.load(code):
                await _change(
                    context,
                    code,
                    lambda room: switch_person(room, former, heir, context.services.moment()),
                )


async def pass_on(context: Context, codes: Iterable[str], former: Identity, heir: Identity) -> None:
    """So that the games which have joined the heir's history can be replayed."""
    decide = partial(open_records_to, former=former, heir=heir)

    async def open_up(code: str) -> None:
        if (room := await context.store.rooms.load_if_readable(code)) and decide(room):
            await _change(context, code, decide)

    await in_batches(open_up, codes)


async def erase_from(
    context: Context, codes: Sequence[str], identities: Collection[Identity]
) -> None:
    async def erase_in(code: str) -> None:
        with contextlib.suppress(Damaged):
            if stored := await context.store.rooms.load(code):
                for identity in _known_in(stored.room, identities):
                    await _erase_from(context, stored.room, identity)

    await in_batches(erase_in, codes)


def _known_in(room: Room, identities: Collection[Identity]) -> Collection[Identity]:
    """A room may have let go of somebody whom its rounds still name."""
    return [each for each in identities if each in room.people] or identities


async def _erase_from(context: Context, room: Room, identity: Identity) -> None:
    store, code, person = context.store, room.code, room.people.get(identity)
    # The oldest rounds know the person by name only, so they go while the room still has it.
    names = await _erase_from_rounds(store, code, identity, {person.name} if person else set())
    await _change(context, code, lambda now: erase(now, identity, names, context.services.moment()))
    if room.phase != "match_over" or room.nodes():  # A round may have ended meanwhile.
        await _erase_from_rounds(store, code, identity, set())


async def _erase_from_rounds(
    store: Store, code: str, identity: Identity, names: set[str]
) -> set[str]:
    """Returns all that the person was called there."""
    stored = await store.upkeep.rounds(code)
    rounds = {field: upgraded_round(each) for field, each in stored.items()}
    names = names | set(filter(None, map(partial(name_in, identity=identity), rounds.values())))
    for field, before in rounds.items():
        after = without_person(before, identity, names)
        if after != before and not await store.upkeep.rewrite_round(
            code, field, stored[field], after
        ):
            return await _erase_from_rounds(store, code, identity, names)
    return names


async def _change(context: Context, code: str, decide: Decide) -> None:
    try:
        await context.node.change(code, decide)
    except TurnedAway as away:
        if away.code != Close.NO_ROOM:
            raise Refusal("unavailable", away.reason) from None
