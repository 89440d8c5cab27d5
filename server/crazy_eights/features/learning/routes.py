"""A round's review, practice from it, the puzzles, and a person's accuracy."""

from starlette.requests import Request
from starlette.responses import Response

from crazy_eights.features.base import part_of
from crazy_eights.features.learning.accuracy import AccuracyLog
from crazy_eights.features.learning.workers import Workers
from crazy_eights.learn.practice import practice_from, practice_room
from crazy_eights.learn.puzzles.play import puzzle_line, puzzle_list
from crazy_eights.learn.review import review, seat_named
from crazy_eights.node.admission import check_may_open
from crazy_eights.node.opening import store_new_room
from crazy_eights.rooms.kinds.daily import may_show_seed
from crazy_eights.web.record_routes import readable_room, round_of, still_open
from crazy_eights.web.requests import (
    address_of,
    api_route,
    body_of,
    identity_of,
    json_response,
    node_of,
)
from crazy_eights_protocol.api import RoomCreated
from crazy_eights_protocol.learn import Accuracies, PracticeWanted, PuzzleMoves


async def round_review(request: Request) -> Response:
    """It shows only what the seat saw, so an open daily has one too, for its player's seat."""
    node, room = node_of(request), await readable_room(request)
    seat = seat_named(request.query_params.get("seat", "0"))
    if seat and not may_show_seed(room, node.services.clock.now_ms()):
        raise still_open()
    node.admission.count_bulk_request(address_of(request))
    stored = await round_of(request, room)
    return json_response(await part_of(request, Workers).slow(review, stored, seat))


async def practise(request: Request) -> Response:
    node, creator = node_of(request), await identity_of(request)
    services, wanted = node.services, await body_of(request, PracticeWanted)
    room = await readable_room(request)
    node.admission.count_new_room(address_of(request))
    disguise = None if may_show_seed(room, services.clock.now_ms()) else services.new_seed()
    stored = await round_of(request, room)
    rules, start = await part_of(request, Workers).quick(practice_from, stored, wanted, disguise)
    if disguise and start.round.turn:
        raise still_open()  # That would deal the person a bot's hand.
    await check_may_open(services, creator)
    opened = practice_room("", room.settings, rules, start, creator, services.moment())
    return json_response(RoomCreated(await store_new_room(services, opened)), 201)


async def puzzles(request: Request) -> Response:
    return json_response(puzzle_list())


async def puzzle(request: Request) -> Response:
    id, moves = request.path_params["id"], await body_of(request, PuzzleMoves)
    return json_response(await part_of(request, Workers).quick(puzzle_line, id, moves))


async def own_accuracy(request: Request) -> Response:
    identity = await identity_of(request)
    node_of(request).admission.count_bulk_request(address_of(request))
    return json_response(Accuracies(await part_of(request, AccuracyLog).up_to_date(identity)))


routes = [
    api_route("/rooms/{code}/rounds/{round}/review", round_review, "GET"),
    api_route("/rooms/{code}/rounds/{round}/practice", practise, "POST"),
    api_route("/puzzles", puzzles, "GET"),
    api_route("/puzzles/{id}", puzzle, "POST", stores=False),
    api_route("/me/accuracy", own_accuracy, "GET"),
]
