"""What changes when a table's people may not know each other, and whether a table is listed.

The name filter is imported where it is used: a table in a browser has no strangers, and no filter.
"""

from crazy_eights.names.text import NAMELESS
from crazy_eights.rooms.change import Draft
from crazy_eights.rooms.effects import ListingChanged
from crazy_eights.rooms.kinds.policy import policy
from crazy_eights.rooms.names import unique_name
from crazy_eights.rooms.seating.seats import names_in_use
from crazy_eights.rooms.state import Identity, Room


def is_among_strangers(room: Room) -> bool:
    """Taking a table off the list makes no friends of those who came by it."""
    return room.public is not None or room.settings.listed or room.had_strangers


def name_to_show(room: Room, identity: Identity, name: str) -> str:
    if is_among_strangers(room):
        from crazy_eights.names.decency import made_up_name, name_for_strangers

        asked = room.public is None or name != NAMELESS  # Play online asks for no name.
        name = name_for_strangers(name, identity) if asked else made_up_name(identity)
    return unique_name(name, names_in_use(room, but=identity))


def note_newcomer(draft: Draft, person: Identity) -> None:
    room = draft.room
    if room.settings.listed and person not in (room.creator, *room.people):
        draft.set(had_strangers=True)


def free_seats(room: Room) -> int:
    return max(0, len(room.seats) - len(room.seated()) - len(room.in_line()))


def settle_listing(draft: Draft) -> None:
    room = draft.room
    if room.settings.listed:
        from crazy_eights.names.decency import is_decent

        for identity, person in room.people.items():
            if not is_decent(person.name):
                draft.set_person(identity, name=name_to_show(draft.room, identity, person.name))
    is_open = (
        room.settings.listed
        and policy(room).guests
        and not room.settings.private
        and any(person.nodes for person in room.with_role("seated").values())
    )
    if is_open != room.on_the_list:
        # Whoever comes by the list was not meant to read what friends said before.
        draft.set(on_the_list=is_open, talk=room.talk if room.had_strangers else ())
        draft.effects.append(ListingChanged(room.code))
