"""A match that was played offline joins its person's history and records, and nothing else.

Its rounds go into a private room under its own code, so they are replayed, exported, erased and
forgotten as any others. Every step is safe to repeat.
"""

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response

from crazy_eights.features.base import part_of
from crazy_eights.features.history.history import History
from crazy_eights.features.offline.checking import checked
from crazy_eights.features.people.tables import Tables
from crazy_eights.node.admission import check_may_open
from crazy_eights.node.pool import PoolFull
from crazy_eights.node.services import Services
from crazy_eights.rooms.effects import MatchEnded
from crazy_eights.rooms.state import Identity, Person, Room
from crazy_eights.rooms.stored.snapshot import Revision
from crazy_eights.web.requests import (
    address_of,
    api_route,
    bytes_of,
    identity_of,
    json_response,
    node_of,
)
from crazy_eights_protocol.api import RoomCreated
from crazy_eights_protocol.offline import MAX_OFFLINE_GAME_BYTES
from crazy_eights_protocol.refusals import Refusal


async def add_game(request: Request) -> Response:
    node, person = node_of(request), await identity_of(request)
    services = node.services
    node.admission.count_bulk_request(address_of(request))
    body = await bytes_of(request, MAX_OFFLINE_GAME_BYTES)
    try:
        match, rounds = await services.replays.run(checked, body, person, services.clock.now_ms())
    except PoolFull:
        raise Refusal("unavailable", "Many games are being checked; try again shortly.") from None
    await check_may_open(services, person)
    # Noted as before the match's end, which then takes it off the person's open tables.
    await part_of(request, Tables).note(person, match.code, match.at_ms - 1)
    await _keep_rounds(services, match, person, rounds)
    await part_of(request, History).count(match)
    return json_response(RoomCreated(match.code))


async def _keep_rounds(
    services: Services, match: MatchEnded, person: Identity, rounds: dict[int, bytes]
) -> None:
    store, settings = (
        services.store.rooms,
        replace(match.settings, private=True, listed=False, here=()),
    )
    people, seats = {person: Person(0, "", "left")}, (None,) * len(match.players)
    room = Room(match.code, match.kind, settings, person, None, people, seats)
    await store.create(Revision(0, services.new_commit_id(), room))
    # The device may have been somebody else's when it sent an earlier match of this room.
    if (stored := await store.load(match.code)) and stored.room.creator == person:
        await store.add_records(match.code, rounds)


routes = [api_route("/me/games", add_game, "POST")]
