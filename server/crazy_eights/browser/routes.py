"""The part of the HTTP API that a device can answer for itself."""

import re
from collections.abc import Callable
from random import Random
from typing import NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from crazy_eights.browser.game import needs_server
from crazy_eights.browser.saved import YOU, Saved, write_saved
from crazy_eights.game.summary import preset_summaries, summary
from crazy_eights.rooms.change import Moment
from crazy_eights.rooms.kinds.policy import policy
from crazy_eights.rooms.opening import first_settings, new_room
from crazy_eights.rooms.state import Room
from crazy_eights.rooms.stored.finished import record_json
from crazy_eights_protocol.api import Problem, Refused, RoomCreated, RoomInfo
from crazy_eights_protocol.codes import CODE_ALPHABET
from crazy_eights_protocol.learn import PracticeWanted, PuzzleMoves
from crazy_eights_protocol.offline import OFFLINE_CODE_LENGTH, OFFLINE_MARK
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.rules import PRESETS, patched
from crazy_eights_protocol.rules_api import RulesQuestion
from crazy_eights_protocol.settings import SettingsPatch, title_of
from crazy_eights_protocol.validation import validate

T = TypeVar("T")


class Request(NamedTuple):
    """`saved` is the room that the path names."""

    method: str
    path: str
    body: str
    saved: Saved | None
    moment: Moment

    def body_as(self, kind: type[T]) -> T:
        return validate(msgspec.json.decode(self.body or "{}"), kind)

    def room(self) -> Saved:
        if self.saved is None:
            raise Refusal("not_found", "There is no such table.", cause="no_table")
        return self.saved

    def new_code(self) -> str:
        letters = Random(self.moment.new_seed()).choices(CODE_ALPHABET, k=OFFLINE_CODE_LENGTH - 1)
        return OFFLINE_MARK + "".join(letters)


class Answer(Struct):
    """With a `code`, the worker first stores `saved` as a new room."""

    status: int
    json: bytes
    code: str | None = None
    saved: bytes | None = None


def _create_room(request: Request) -> Room:
    settings = first_settings(request.body_as(SettingsPatch), request.moment.now_ms)
    room = new_room(request.new_code(), settings, YOU, request.moment)
    if policy(room).guests or settings.daily or settings.slow or settings.listed:
        raise needs_server()
    return room


def _room_info(request: Request) -> RoomInfo:
    room = request.room().room
    return RoomInfo(room.code, room.kind, room.phase, True, True, title_of(room.settings))


def _round(request: Request, number: str) -> bytes:
    if stored := request.room().rounds.get(int(number)):
        return stored
    raise Refusal("not_found", "That round has not ended, or is no longer kept.", cause="no_round")


def _record(request: Request, number: str) -> bytes:
    return record_json(_round(request, number))


# The next few import what they need, so that a first deal does not wait for it.


def _replay(request: Request, number: str) -> bytes:
    from crazy_eights.records.replay import write_replay

    return write_replay(_record(request, number))


def _review(request: Request, number: str, seat: str) -> object:
    from crazy_eights.learn.review import review, seat_named

    return review(_round(request, number), seat_named(seat))


def _practise(request: Request, number: str) -> Room:
    from crazy_eights.learn.practice import practice_from, practice_room

    rules, start = practice_from(_round(request, number), request.body_as(PracticeWanted))
    played = request.room().room.settings
    return practice_room(request.new_code(), played, rules, start, YOU, request.moment)


def _puzzles(request: Request, id: str | None = None) -> object:
    from crazy_eights.learn.puzzles.play import puzzle_line, puzzle_list

    return puzzle_line(id, request.body_as(PuzzleMoves)) if id else puzzle_list()


def _try_rules(request: Request) -> object:
    asked = request.body_as(RulesQuestion)
    return summary(patched(PRESETS[asked.preset], asked.rules), asked.seats)


# A pattern's groups follow the request as arguments. A route returns JSON, what is to be written
# as JSON, or a room to open.
_ROUTES: dict[str, Callable[..., object]] = {
    r"POST api/rooms": _create_room,
    r"GET api/rooms/\w+": _room_info,
    r"GET api/rooms/\w+/rounds/(\d+)": _record,
    r"GET api/rooms/\w+/rounds/(\d+)/replay": _replay,
    r"GET api/rooms/\w+/rounds/(\d+)/review\?seat=(.*)": _review,
    r"POST api/rooms/\w+/rounds/(\d+)/practice": _practise,
    r"GET api/puzzles": _puzzles,
    r"POST api/puzzles/(.+)": _puzzles,
    r"GET api/presets": lambda _: preset_summaries(),
    r"POST api/rules": _try_rules,
}


def answer(request: Request) -> Answer:
    try:
        found = _route(request)
    except Refusal as no:
        refused = Refused(Problem(no.code, no.message, no.cause, no.values))
        return Answer(404 if no.code == "not_found" else 400, msgspec.json.encode(refused))
    if isinstance(found, Room):
        created = msgspec.json.encode(RoomCreated(found.code))
        return Answer(201, created, found.code, write_saved(Saved(0, found, {})))
    return Answer(200, found if isinstance(found, bytes) else msgspec.json.encode(found))


def _route(request: Request) -> object:
    for pattern, route in _ROUTES.items():
        if found := re.fullmatch(pattern, f"{request.method} {request.path}"):
            return route(request, *found.groups())
    raise needs_server()
