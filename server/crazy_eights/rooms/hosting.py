"""What only the host may do. These change the draft that they are given."""

from typing import TypeAlias

from msgspec.structs import replace

from crazy_eights.game.state import Fact
from crazy_eights.rooms.dealing import clear_ready, deal_round
from crazy_eights.rooms.moves import live_game
from crazy_eights.rooms.seats import fill_with_bots, go, seat_bot, stand
from crazy_eights.rooms.settings import changed_settings, is_fixed
from crazy_eights.rooms.state import Moment, Person, Room
from crazy_eights_protocol.commands import Configure, Lock, SetSeat, Start, ToLobby
from crazy_eights_protocol.refusals import Refusal

HostCommand: TypeAlias = Configure | Lock | SetSeat | Start | ToLobby

_REMOVALS_KEPT = 200


def obey_host(room: Room, host: Person, command: HostCommand, moment: Moment) -> list[Fact]:
    table = room.table
    if host.identity != table.host:
        raise Refusal("not_host", "Only the host can do that.")
    if isinstance(command, Start):
        return _start(room, command, moment)
    if is_fixed(table.settings):
        raise Refusal("wrong_phase", "The seats and settings of a daily or a lesson are fixed.")
    match command:
        case Configure():
            _configure(room, command)
        case Lock():
            table.settings = replace(table.settings, private=command.locked)
        case SetSeat():
            _set_seat(room, host, command, moment)
        case ToLobby():
            room.game = replace(live_game(room), over=True)
            room.in_lobby, room.paused, room.log = True, False, b""
            clear_ready(room)
    return []


def _start(room: Room, start: Start, moment: Moment) -> list[Fact]:
    _require_lobby(room, "The game has already started.")
    table = room.table
    if table.attempt and not table.seated():  # Watching a bot play it would be a free rehearsal.
        raise Refusal("not_seated", "A daily is dealt only to somebody in its seat.")
    if start.fill or is_fixed(table.settings):
        fill_with_bots(table)
    table.seats = [sitter for sitter in table.seats if sitter]
    if len(table.seats) < 2:
        raise Refusal("wrong_phase", "Two seats must be taken to start with fill false.")
    table.settings = replace(table.settings, seats=len(table.seats))
    return deal_round(room, moment)


def _configure(room: Room, configure: Configure) -> None:
    _require_lobby(room, "Settings can be changed only in the lobby.")
    table = room.table
    table.settings = changed_settings(table.settings, configure.settings)
    count = table.settings.seats
    if any(isinstance(sitter, Person) for sitter in table.seats[count:]):
        least = table.seats.index(table.seated()[-1]) + 1
        raise Refusal("bad_message", f"seats must be at least {least}, or a person loses theirs.")
    table.seats = [*table.seats, *[None] * count][:count]


def _set_seat(room: Room, host: Person, command: SetSeat, moment: Moment) -> None:
    table, seat = room.table, command.seat
    if seat >= len(table.seats) or table.seats[seat] is host:
        last = len(table.seats) - 1
        raise Refusal("bad_message", f"seat must be from 0 to {last}, and not your own.")
    if command.bot is None:
        _require_lobby(room, "A seat can be emptied only in the lobby.")
    sitter = table.seats[seat]
    if isinstance(sitter, Person) and command.may_return:
        stand(room, sitter, moment.now_ms)
    elif isinstance(sitter, Person):
        go(room, sitter, moment.now_ms)
        table.removed = (*table.removed, sitter.identity)[-_REMOVALS_KEPT:]
    if command.bot is None:
        table.seats[seat] = None
    else:
        seat_bot(table, seat, command.bot)


def _require_lobby(room: Room, otherwise: str) -> None:
    if not room.in_lobby:
        raise Refusal("wrong_phase", otherwise)
