"""What changes when a table's people may not know each other, and whether a table is listed."""

from msgspec.structs import replace

from crazy_eights.names.decency import is_decent
from crazy_eights.rooms.change import Draft
from crazy_eights.rooms.effects import ListingChanged
from crazy_eights.rooms.kinds.policy import policy
from crazy_eights.rooms.state import Identity, Room


def is_among_strangers(room: Room) -> bool:
    """Taking a table off the list makes no friends of those who came by it."""
    return room.public is not None or room.settings.listed or room.had_strangers


def note_newcomer(draft: Draft, person: Identity) -> None:
    room = draft.room
    if room.settings.listed and person not in (room.creator, *room.people):
        draft.set(had_strangers=True)


def free_seats(room: Room) -> int:
    return max(0, len(room.seats) - len(room.seated()) - len(room.in_line()))


def settle_listing(draft: Draft) -> None:
    if (settings := draft.room.settings).listed and settings.private:
        draft.set(settings=replace(settings, listed=False))
    room = draft.room
    if (name := room.settings.rules_name) and is_among_strangers(room) and not is_decent(name):
        draft.set(settings=replace(room.settings, rules_name=None))
    is_open = (
        room.settings.listed
        and policy(room).guests
        and any(person.nodes for person in room.with_role("seated").values())
    )
    if is_open != room.on_the_list:
        # Whoever comes by the list was not meant to read what friends said before.
        draft.set(on_the_list=is_open, talk=room.talk if room.had_strangers else ())
        draft.effects.append(ListingChanged(room.code))
