"""What a person's command, other than a move, does to a room."""

from typing import TypeAlias

from msgspec.structs import replace

from crazy_eights.rooms import state, talk
from crazy_eights.rooms.change import Change, Draft, Moment
from crazy_eights.rooms.clocks import end_pause
from crazy_eights.rooms.host_commands import HostCommand, obey_host
from crazy_eights.rooms.kinds import daily
from crazy_eights.rooms.kinds.policy import policy
from crazy_eights.rooms.phases import game_on_turn, live_game
from crazy_eights.rooms.results import note_leaving
from crazy_eights.rooms.seating.arrivals import note_greeting, rename
from crazy_eights.rooms.seating.seats import become
from crazy_eights.rooms.seating.tickets import may_sit
from crazy_eights.rooms.settle import settled
from crazy_eights.rooms.state import AT_THE_TABLE, Identity, Room
from crazy_eights_protocol.commands import (
    AskHint,
    Leave,
    Pause,
    React,
    Ready,
    Rename,
    Resume,
    Say,
    Sit,
    Stand,
)
from crazy_eights_protocol.events import Left, Paused, Resumed, Stood
from crazy_eights_protocol.refusals import Refusal

RoomCommand: TypeAlias = (
    HostCommand | Sit | Stand | Leave | Rename | Ready | Pause | Resume | React | Say | AskHint
)


def obey(
    room: Room, identity: Identity, command: RoomCommand, moment: Moment, device: str = ""
) -> Change:
    """Carries the command out, or raises a Refusal."""
    _check_at_table(room, identity)
    draft, person, seat = Draft(room, moment), room.people[identity], room.seat_of(identity)
    match command:
        case Ready():
            draft.room = made_ready(room, identity, command, moment.now_ms)
        case Sit() if person.owner:
            raise Refusal("forbidden", "A screen only watches.")
        case Sit() if not may_sit(room, identity):
            message = "Seats at a public table come from POST /api/matches."
            raise Refusal("forbidden", message, cause="no_ticket")
        case Sit():
            if seat is None:
                become(draft, identity, "waiting")
        case Stand():
            if seat is not None:
                draft.facts.append(Stood(person.number, person.name, seat, "chose"))
            note_leaving(draft, identity)
            become(draft, identity, "watching")
        case Leave():
            draft.facts.append(Left(person.number, person.name, seat, "chose"))
            note_leaving(draft, identity)
            become(draft, identity, "left")
        case Rename():
            rename(draft, identity, command.name, command.face)
            face = command.face or person.face
            note_greeting(draft, identity, device or identity, command.name, face)
        case Pause() | Resume():
            _pause(draft, identity, isinstance(command, Pause))
        case React():
            talk.react(draft, identity, command)
        case Say():
            talk.say(draft, identity, command)
        case AskHint():
            game_on_turn(room, seat, command.step)
            if not may_hint(room):
                message = "Hints are for games alone against bots."
                raise Refusal("forbidden", message, cause="no_hints")
            daily.hinted(draft)
        case _:
            obey_host(draft, identity, command)
    return settled(draft)


def may_hint(room: Room) -> bool:
    return policy(room).hints and len(room.seated()) == 1


def made_ready(room: Room, identity: Identity, ready: Ready, now_ms: int) -> Room:
    """The room is yet to be settled, which several of these may share."""
    _check_at_table(room, identity)
    game = live_game(room)
    if ready.round != game.round_number:
        raise Refusal("stale", f"This is round {game.round_number}.")
    if room.phase == "playing":
        raise Refusal("wrong_phase", "The round is not over yet.")
    if room.fixture and room.phase == "match_over":
        raise Refusal("wrong_phase", "A table in a cup plays one match.")
    at, seats, first_ms = _own_seat(room, identity), list(room.seats), room.first_ready_ms
    seats[at] = replace(room.seated()[at], ready=True)
    if first_ms is None:
        first_ms = room.pause.since_ms if room.pause else now_ms
    return replace(room, seats=tuple(seats), first_ready_ms=first_ms)


def _check_at_table(room: Room, identity: Identity) -> None:
    if room.role_of(identity) not in AT_THE_TABLE:
        raise Refusal("not_seated", "You are no longer at this table.", cause="not_at_table")


def _pause(draft: Draft, identity: Identity, paused: bool) -> None:
    room, person = draft.room, draft.room.people[identity]
    live_game(room)
    at = _own_seat(room, identity)
    if not policy(room).pauses:
        raise Refusal("forbidden", "This table cannot be paused.", cause="no_pause")
    if paused and not room.pause:
        draft.set(pause=state.Pause(person.name, draft.now_ms))
        draft.facts.append(Paused(person.number, person.name, at))
    elif room.pause and not paused:
        end_pause(draft)
        draft.facts.append(Resumed(person.number, person.name, at))


def _own_seat(room: Room, identity: Identity) -> int:
    if (at := room.seat_of(identity)) is None:
        raise Refusal("not_seated", "Only somebody in a seat can do that.")
    return at
