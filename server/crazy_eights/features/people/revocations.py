"""What a restore must not undo: deletions, signed-out devices and replaced phrases."""

import asyncio
from collections.abc import Sequence

from msgspec.structs import replace

from crazy_eights.features.people import departures, record
from crazy_eights.features.people.access import with_revocations
from crazy_eights.features.people.record import Person
from crazy_eights.features.people.store import People, Write
from crazy_eights.rooms.state import Identity

_AT_ONCE = 200


async def gather(people: People, identities: Sequence[Identity]) -> list[Person]:
    """Call it on a migrated site, before that is overwritten."""
    found: list[Person] = []
    for at in range(0, len(identities), _AT_ONCE):
        loaded = await people.load_all(identities[at : at + _AT_ONCE])
        found += [each for each in loaded if each.claimed or each.state != "live"]
    return found


async def reapply(people: People, known: Sequence[Person]) -> None:
    """Call it once the backup is written and migrated. A node then sweeps up after the deleted."""
    for at in range(0, len(known), _AT_ONCE):
        await asyncio.gather(*(_reapply(people, each) for each in known[at : at + _AT_ONCE]))


async def _reapply(people: People, now: Person) -> None:
    now_ms = people.clock.now_ms()

    async def plan(then: Person) -> tuple[Person, Sequence[Write]]:
        if now.state == "live":
            person = replace(with_revocations(then, now), formerly=now.formerly)
        elif then.state == "live":
            person = record.merged(then, now.heir) if now.heir else record.deleted(then)
            person = replace(person, ban=now.ban, formerly=now.formerly)
        else:
            person = then
        return replace(person, kept_until_ms=max(then.kept_until_ms, now.kept_until_ms)), ()

    if now.state != "live":
        await departures.note(people, departures.Departure(now.id, now_ms), now_ms)
    person = await people.amend(now.id, plan)
    if person.revocations > now.revocations:
        return
    lifetime_ms = people.lifetime_ms(person)
    ways_in = [people.keys.alias(device) for device in now.devices]
    ways_in += [people.keys.recovery(now.phrase_hash)] if now.phrase_hash else []
    await asyncio.gather(*(people.ask("SET", key, now.id, "PX", lifetime_ms) for key in ways_in))
