"""What a room does for somebody into whom one of its people has been merged."""

from msgspec.structs import replace

from crazy_eights.names.text import NAMELESS
from crazy_eights.rooms.change import Change
from crazy_eights.rooms.seating.arrivals import may_read_records
from crazy_eights.rooms.state import Identity, Person, Room


def open_records_to(room: Room, former: Identity, heir: Identity) -> Change | None:
    """A private table's rounds are for those who have been at it, as the heir now has."""
    if heir in room.people or may_read_records(room, heir) or not may_read_records(room, former):
        return None
    number = room.last_number + 1
    people = room.people | {heir: Person(number, NAMELESS, "left")}
    return Change(replace(room, last_number=number, people=people), keeps_lifetime=True)
