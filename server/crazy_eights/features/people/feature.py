from functools import partial

from crazy_eights.features.base import Context, Feature
from crazy_eights.features.people import cookie, device_routes, profile_routes
from crazy_eights.features.people.devices import People
from crazy_eights.features.people.profiles import Profiles
from crazy_eights.features.people.table_traces import erase_from_tables, export_tables, export_talk
from crazy_eights.features.people.tables import Tables
from crazy_eights.node.hooks import Hooks
from crazy_eights.rooms.effects import Entered, Seated, TurnBegan
from crazy_eights.rooms.seating.arrivals import Caller
from crazy_eights.rooms.state import Identity


def build(context: Context) -> Feature:
    people = context.provide(People(context.store))
    profiles = context.provide(Profiles(context.store))
    tables = context.provide(Tables(context.store))

    async def admit(caller: Caller) -> Caller:
        device = await people.device(caller.hello.token)
        former_lives = await people.former_self_lives(device)
        return caller._replace(person=device.identity, device=device.id, former_lives=former_lives)

    async def export(identity: Identity) -> dict[str, object]:
        look, preferences, seen_as = await profiles.load(identity)
        at_tables = {kind: seen._asdict() for kind, seen in seen_as.items()}
        devices, phrase_hash = await people.access(identity)
        return {
            "profile": {**look._asdict(), "preferences": preferences, "at_tables": at_tables},
            "access": {
                "devices_last_seen_ms": sorted(devices.values()),
                "has_phrase": phrase_hash is not None,
            },
            "tables": await export_tables(context, identity),
            "talk": await export_talk(context, identity),
        }

    return Feature(
        routes=[*profile_routes.routes, *device_routes.routes, *cookie.routes],
        effects={Entered: tables.note_arrival, Seated: tables.note_deal},
        later_effects={TurnBegan: tables.note_turn},
        hooks=Hooks(identify=people.identify, admit=admit, chores=(tables.list_old_rooms,)),
        export=export,
        # Before any other feature erases, as leaving a daily records a loss.
        erase=partial(erase_from_tables, context),
    )
