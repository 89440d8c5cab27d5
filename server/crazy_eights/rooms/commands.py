"""What a person's command, other than a move, does to a room."""

from typing import TypeAlias

from crazy_eights.daily import attempt
from crazy_eights.game.state import Fact
from crazy_eights.rooms.deadlines import settle
from crazy_eights.rooms.hosting import HostCommand, obey_host
from crazy_eights.rooms.moves import game_on_turn, live_game
from crazy_eights.rooms.seats import go, stand, wait_for_seat
from crazy_eights.rooms.state import Change, Identity, Moment, Person, Room
from crazy_eights_protocol.commands import AskHint, Leave, Pause, React, Ready, Resume, Sit, Stand
from crazy_eights_protocol.events import Reacted
from crazy_eights_protocol.refusals import Refusal

RoomCommand: TypeAlias = (
    HostCommand | Sit | Stand | Leave | Ready | Pause | Resume | React | AskHint
)

_LEAVERS_KEPT = 8


def obey(before: Room, identity: Identity, command: RoomCommand, moment: Moment) -> Change:
    """Carries the command out, or raises a Refusal."""
    room = before.draft()
    table = room.table
    person = table.person(identity)
    if person is None:
        raise Refusal("not_seated", "You are no longer at this table.")
    facts: list[Fact] = []
    match command:
        case Sit():
            wait_for_seat(table, person)
        case Stand():
            stand(room, person, moment.now_ms)
        case Leave():
            go(room, person, moment.now_ms)
            table.left = (*table.left, identity)[-_LEAVERS_KEPT:]
        case Ready():
            _ready(room, person, command, moment)
        case Pause() | Resume():
            _pause(room, person, isinstance(command, Pause), moment)
        case React():
            facts = [Reacted(table.seat_of(identity), person.name, command.reaction)]
        case AskHint():
            _take_hint(room, person, command)
        case _:
            facts = obey_host(room, person, command, moment)
    room, consequences = settle(room, moment)
    return room, [*facts, *consequences]


def _ready(room: Room, person: Person, ready: Ready, moment: Moment) -> None:
    game = live_game(room)
    if ready.round != game.round_number:
        raise Refusal("stale", f"This is round {game.round_number}.")
    if not game.round.ending:
        raise Refusal("wrong_phase", "The round is not over yet.")
    _require_seat(room, person)
    person.ready = True
    if room.first_ready_ms is None:
        room.first_ready_ms = moment.now_ms


def _pause(room: Room, person: Person, paused: bool, moment: Moment) -> None:
    live_game(room)
    _require_seat(room, person)
    if room.paused and not paused:
        room.restart_clocks(moment.now_ms)
    room.paused = paused


def _take_hint(room: Room, person: Person, ask: AskHint) -> None:
    table = room.table
    game_on_turn(room, table.seat_of(person.identity), ask.step)
    if len(table.seated()) > 1:
        raise Refusal("forbidden", "Hints are for games alone against bots.")
    if table.attempt:
        table.attempt = attempt.hinted(table.attempt)


def _require_seat(room: Room, person: Person) -> None:
    if person not in room.table.seats:
        raise Refusal("not_seated", "Only somebody in a seat can do that.")
