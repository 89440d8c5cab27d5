"""Taking and giving up seats."""

from msgspec.structs import replace

from crazy_eights.rooms.change import Draft
from crazy_eights.rooms.kinds import daily
from crazy_eights.rooms.kinds.policy import policy
from crazy_eights.rooms.names import bot_name
from crazy_eights.rooms.seating.handovers import note_handover
from crazy_eights.rooms.state import BotSeat, CompanionSeat, Identity, PersonSeat, Role, Room
from crazy_eights_protocol.events import Sat
from crazy_eights_protocol.values import Level


def names_in_use(room: Room, but: Identity | None = None) -> list[str]:
    people = [person.name for who, person in room.at_the_table().items() if who != but]
    return people + [seat.name for seat in room.seats if seat and not isinstance(seat, PersonSeat)]


def seat_bot(draft: Draft, at: int, level: Level, kept_for: Identity | None = None) -> None:
    seat = draft.room.seats[at]
    if isinstance(seat, BotSeat):
        draft.set_seat(at, replace(seat, level=level))
    else:
        draft.set_seat(at, BotSeat(level, bot_name(names_in_use(draft.room)), kept_for=kept_for))


def fill_with_bots(draft: Draft) -> None:
    for at in empty_seats(draft.room):
        seat_bot(draft, at, draft.room.settings.bots)


def empty_seats(room: Room) -> list[int]:
    return [at for at, seat in enumerate(room.seats) if seat is None]


def name_bots_in_order(draft: Draft) -> None:
    """For the lobby only: during a match a bot keeps its name."""
    taken = [person.name for person in draft.room.at_the_table().values()]
    taken += [seat.name for seat in draft.room.seats if isinstance(seat, CompanionSeat)]
    for at, bot in draft.room.bots().items():
        taken.append(bot_name(taken))
        if bot.name != taken[-1]:
            draft.set_seat(at, replace(bot, name=taken[-1]))


def take_seat(draft: Draft, identity: Identity, at: int) -> None:
    seat, person = draft.room.seats[at], draft.room.people[identity]
    returned = isinstance(seat, BotSeat) and seat.kept_for == identity
    note_handover(draft, at, identity, left=False)
    end_claim(draft, identity)
    draft.set_seat(at, PersonSeat(identity))
    draft.set_role(identity, "seated")
    draft.facts.append(Sat(person.number, person.name, at, "returned" if returned else "free"))


def seat_those_in_line(draft: Draft, seats: list[int]) -> None:
    for at, identity in zip(seats, draft.room.in_line(), strict=False):
        take_seat(draft, identity, at)


def give_seats_back(draft: Draft) -> None:
    """Safe in the middle of a round too: the person is shown no hand but the one they had."""
    for identity in draft.room.in_line():
        for at, bot in draft.room.bots().items():
            if bot.kept_for == identity:
                take_seat(draft, identity, at)


def replace_bots(draft: Draft) -> None:
    """Gives those in line the bots' seats, and last those that are kept for somebody."""
    give_seats_back(draft)
    bots = draft.room.bots()
    seat_those_in_line(draft, sorted(bots, key=lambda at: bots[at].kept_for is not None))


def end_claim(draft: Draft, identity: Identity, heir: Identity | None = None) -> None:
    for at, bot in draft.room.bots().items():
        if bot.kept_for == identity:
            draft.set_seat(at, replace(bot, kept_for=heir))


def become(draft: Draft, identity: Identity, role: Role) -> None:
    """Gives the person a role that has no seat. In a match, a bot keeps theirs for them."""
    room, at = draft.room, draft.room.seat_of(identity)
    if room.people[identity].role != role:
        draft.set_role(identity, role)
    if role in ("left", "removed", "banned"):
        draft.set_person(identity, nodes=(), greetings={})
    if at is not None and room.phase == "lobby":
        draft.set_seat(at, None)
    elif at is not None:
        seat_bot(draft, at, room.settings.bots, kept_for=identity)
        note_handover(draft, at, identity, left=True)
        daily.given_up(draft)


def settle_seats(draft: Draft) -> None:
    if draft.room.phase == "lobby" or policy(draft.room).seat_back_at_once:
        give_seats_back(draft)
    if draft.room.phase == "lobby":
        seat_those_in_line(draft, empty_seats(draft.room))
        name_bots_in_order(draft)
