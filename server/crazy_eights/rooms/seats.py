"""Taking and giving up seats. These change the draft that they are given."""

from crazy_eights.daily import attempt
from crazy_eights.rooms.names import bot_name
from crazy_eights.rooms.state import Bot, Identity, Person, Room, Table
from crazy_eights_protocol.values import Level


def names_in_use(table: Table) -> list[str]:
    return [each.name for each in (*table.seats, *table.watchers) if each]


def seat_bot(table: Table, seat: int, level: Level) -> None:
    sitter = table.seats[seat]
    if isinstance(sitter, Bot):
        sitter.level = level
    else:
        table.seats[seat] = Bot(level, bot_name(names_in_use(table)))


def fill_with_bots(table: Table) -> None:
    for seat, sitter in enumerate(table.seats):
        if sitter is None:
            seat_bot(table, seat, table.settings.bots)


def name_bots_in_order(table: Table) -> None:
    """For the lobby only: during a match a bot keeps its name."""
    taken = [person.name for person in table.people()]
    for sitter in table.seats:
        if isinstance(sitter, Bot):
            sitter.name = bot_name(taken)
            taken.append(sitter.name)


def seat_those_waiting(table: Table, in_place_of: type[Bot | None]) -> None:
    free = [seat for seat, sitter in enumerate(table.seats) if isinstance(sitter, in_place_of)]
    for seat, person in zip(free, table.waiting(), strict=False):
        table.watchers.remove(person)
        person.waiting = False
        table.seats[seat] = person


def wait_for_seat(table: Table, person: Person) -> None:
    if person in table.watchers and not person.waiting:
        person.waiting = True
        table.watchers.remove(person)
        table.watchers.append(person)


def stand(room: Room, person: Person, now_ms: int) -> None:
    table = room.table
    person.waiting = person.ready = person.autoplay = False
    seat = table.seat_of(person.identity)
    if seat is None:
        return
    table.watchers.append(person)
    table.seats[seat] = None
    if not room.in_lobby:
        seat_bot(table, seat, table.settings.bots)
        if table.attempt:
            table.attempt = attempt.ended(table.attempt, None, now_ms)


def go(room: Room, person: Person, now_ms: int) -> None:
    stand(room, person, now_ms)
    room.table.watchers.remove(person)
    if room.table.host == person.identity:
        room.table.host = None


def may_look(table: Table, identity: Identity | None) -> bool:
    if identity in table.removed:
        return False
    return not table.settings.private or identity == table.creator or bool(table.person(identity))
