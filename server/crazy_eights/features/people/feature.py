import asyncio
from collections.abc import Iterable

from msgspec.structs import asdict

from crazy_eights.features.base import Context, Feature
from crazy_eights.features.people import cookie, device_routes, profile_routes
from crazy_eights.features.people.departures import Departures
from crazy_eights.features.people.devices import Devices
from crazy_eights.features.people.looks import imposed_name
from crazy_eights.features.people.profiles import Profiles
from crazy_eights.features.people.sockets import SocketWatch, signed_out
from crazy_eights.features.people.store import Gone, People
from crazy_eights.features.people.switching import Switching
from crazy_eights.features.people.table_traces import export_tables
from crazy_eights.features.people.tables import Tables
from crazy_eights.node.hooks import Hooks
from crazy_eights.rooms.effects import Entered, Seated, TurnBegan
from crazy_eights.rooms.seating.arrivals import Caller
from crazy_eights.rooms.state import Identity


def build(context: Context) -> Feature:
    people = context.provide(People(context.store, context.clock))
    devices = context.provide(Devices(context))
    profiles = context.provide(Profiles(people))
    tables = context.provide(Tables(people))
    sockets = context.provide(SocketWatch(context))
    departures = context.provide(Departures(context))
    context.provide(Switching(context))

    async def admit(caller: Caller) -> Caller:
        try:
            device = await devices.of(caller.hello.token, caller.hello.generation)
        except Gone:
            raise signed_out() from None
        return caller._replace(person=device.identity, device=device.id)

    async def name_imposed_on(identity: Identity) -> str | None:
        return imposed_name(await people.load_heir(identity))

    async def note_table(code: str, identities: Iterable[Identity], at_ms: int) -> None:
        async def note(identity: Identity) -> None:
            try:
                await tables.note(identity, code, at_ms)
            except Gone:
                await departures.came_late(identity, code)

        await asyncio.gather(*map(note, identities))

    async def note_arrival(entered: Entered) -> None:
        await note_table(entered.code, [entered.identity], entered.at_ms)

    async def note_deal(seated: Seated) -> None:
        await note_table(seated.code, seated.identities, seated.at_ms)

    async def note_turn(turn: TurnBegan) -> None:
        """Keeps a game over days among the latest, however many others are played meanwhile."""
        if room := await context.store.rooms.load_if_readable(turn.code):
            await note_table(turn.code, [turn.identity], room.moved_ms)

    async def export(identity: Identity) -> dict[str, object]:
        person = await people.load(identity)
        return {
            "profile": {
                **asdict(person.look),
                "preferences": await profiles.preferences(identity),
                "at_tables": {kind: asdict(seen) for kind, seen in person.seen_as.items()},
            },
            "access": {
                "devices_last_seen_ms": [login.seen_ms for login in person.devices.values()],
                "has_phrase": person.phrase_hash is not None,
            },
            **await export_tables(context, person),
        }

    return Feature(
        routes=[*profile_routes.routes, *device_routes.routes, *cookie.routes],
        effects={Entered: note_arrival, Seated: note_deal},
        later_effects={TurnBegan: note_turn},
        hooks=Hooks(
            identify=devices.identify,
            admit=admit,
            imposed_name=name_imposed_on,
            chores=(sockets.run, departures.run),
        ),
        export=export,
    )
