"""What only the host may do."""

from typing import TypeAlias

from msgspec.structs import replace

from crazy_eights.rooms.change import Draft
from crazy_eights.rooms.dealing import deal_round, return_to_lobby
from crazy_eights.rooms.kinds import daily
from crazy_eights.rooms.kinds.policy import policy
from crazy_eights.rooms.phases import live_game, require_lobby
from crazy_eights.rooms.results import note_leaving
from crazy_eights.rooms.seating.hosting import hand_over
from crazy_eights.rooms.seating.seats import become, end_claim, fill_with_bots, seat_bot
from crazy_eights.rooms.settings import changed_settings, check_listing, given, set_settings
from crazy_eights.rooms.state import AT_THE_TABLE, Identity, PersonSeat, Room
from crazy_eights_protocol.commands import (
    Configure,
    Lock,
    MakeHost,
    Remove,
    SetSeat,
    Start,
    SwapSeats,
    ToLobby,
)
from crazy_eights_protocol.events import Removed
from crazy_eights_protocol.refusals import Refusal

HostCommand: TypeAlias = (
    Configure | Lock | SetSeat | SwapSeats | Remove | MakeHost | Start | ToLobby
)


def may_start_afresh(room: Room, identity: Identity) -> bool:
    """Whether somebody who is not the host may end the match, as its players have not come back."""
    abandoned = room.attendance == "abandoned" and policy(room).hosted
    return abandoned and room.role_of(identity) == "waiting"


def obey_host(draft: Draft, host: Identity, command: HostCommand) -> None:
    room = draft.room
    if host != room.host and not (isinstance(command, ToLobby) and may_start_afresh(room, host)):
        raise Refusal("not_host", "Only the host can do that.")
    match command:
        case Start():
            _start(draft, command)
        case Configure() if _may_change_in_play(room, command):
            draft.set(settings=replace(room.settings, **given(command.settings)))
            check_listing(draft.room.settings, command.settings)
        case _ if policy(room).arranged:
            message = "The seats and settings of a daily or a lesson are fixed."
            raise Refusal("wrong_phase", message, cause="arranged")
        case Configure():
            require_lobby(room, "Outside the lobby, only bot_delay_ms, talk and listed can change.")
            set_settings(draft, changed_settings(room.settings, command.settings))
        case Lock():
            set_settings(draft, replace(room.settings, private=command.locked))
        case SetSeat():
            _set_seat(draft, host, command)
        case SwapSeats():
            _swap_seats(draft, command.seat, command.with_)
        case Remove():
            remove(draft, _other_person(room, host, command.person), command.may_return, host)
        case MakeHost():
            _make_host(draft, _other_person(room, host, command.person))
        case ToLobby():
            live_game(room)
            return_to_lobby(draft)


def remove(draft: Draft, identity: Identity, may_return: bool, by: Identity | None) -> None:
    """With `may_return` the person only loses their seat, or their place in line.

    That is the most that can be done to the table's owner.
    """
    room, person = draft.room, draft.room.people[identity]
    remover, seat = room.people[by].name if by else None, room.seat_of(identity)
    if identity == room.creator and person.role == "watching" and not may_return:
        raise Refusal("forbidden", "The table's owner cannot be removed for good.")
    may_return = may_return or identity == room.creator
    note_leaving(draft, identity)
    draft.facts.append(Removed(person.number, person.name, seat, remover, may_return))
    screens = [who for who, each in room.people.items() if each.owner == identity]
    for each in [identity] if may_return else [identity, *screens]:
        become(draft, each, "watching" if may_return else "removed")
    end_claim(draft, identity)
    is_guests = person.owner != room.creator and room.role_of(person.owner) not in AT_THE_TABLE
    if person.owner and not may_return and is_guests:
        # Their screen was all that the table saw of them.
        draft.set(people={person.owner: replace(person, owner=None)} | draft.room.people)
        become(draft, person.owner, "removed")


def _may_change_in_play(room: Room, command: Configure) -> bool:
    names = given(command.settings).keys()
    allowed = {"bot_delay_ms"} if policy(room).arranged else {"bot_delay_ms", "talk", "listed"}
    return bool(names) and names <= allowed


def _start(draft: Draft, start: Start) -> None:
    require_lobby(draft.room, "The game has already started.")
    daily.check_deal(draft.room)
    if start.fill or policy(draft.room).arranged:
        fill_with_bots(draft)
    seats = tuple(filter(None, draft.room.seats))
    if len(seats) < 2:
        message = "Two seats must be taken to start with fill false."
        raise Refusal("wrong_phase", message, cause="too_few_players")
    draft.set(seats=seats)
    set_settings(draft, replace(draft.room.settings, seats=len(seats)))
    deal_round(draft)


def _set_seat(draft: Draft, host: Identity, command: SetSeat) -> None:
    room, at = draft.room, command.seat
    if at >= len(room.seats) or at == room.seat_of(host):
        last = len(room.seats) - 1
        raise Refusal("bad_message", f"seat must be from 0 to {last}, and not your own.")
    if command.bot is None:
        require_lobby(room, "A seat can be emptied only in the lobby.")
    if isinstance(seat := room.seats[at], PersonSeat):
        remove(draft, seat.identity, command.may_return, host)
    if command.bot is None:
        draft.set_seat(at, None)
    else:
        seat_bot(draft, at, command.bot)


def _swap_seats(draft: Draft, one: int, other: int) -> None:
    require_lobby(draft.room, "Seats can change places only in the lobby.")
    seats = draft.room.seats
    if max(one, other) >= len(seats):
        raise Refusal("bad_message", f"seat and with must be from 0 to {len(seats) - 1}.")
    draft.set_seat(one, seats[other])
    draft.set_seat(other, seats[one])


def _make_host(draft: Draft, heir: Identity) -> None:
    person = draft.room.people[heir]
    if person.role != "seated" or person.agent or not person.nodes:
        message = "The host must be a person who has a seat and is here."
        raise Refusal("forbidden", message, cause="cannot_host")
    hand_over(draft, heir, "chosen")


def _other_person(room: Room, host: Identity, number: int) -> Identity:
    for identity, person in room.at_the_table().items():
        if person.number == number and identity != host:
            return identity
    message = "person must be the number of somebody else at this table."
    raise Refusal("bad_message", message, cause="no_such_person")
