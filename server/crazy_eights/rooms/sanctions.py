"""What an operator's decisions do to a room."""

from msgspec.structs import replace

from crazy_eights.rooms.change import Change, Draft, Moment
from crazy_eights.rooms.dealing import return_to_lobby
from crazy_eights.rooms.naming import give_name
from crazy_eights.rooms.seating import tickets
from crazy_eights.rooms.seating.seats import become, end_claim
from crazy_eights.rooms.settle import settled
from crazy_eights.rooms.state import Identity, Room
from crazy_eights.rooms.talk import unsay
from crazy_eights_protocol.events import Removed


def ban(room: Room, identity: Identity, moment: Moment) -> Change | None:
    draft = Draft(room, moment)
    for who, person in room.at_the_table().items():
        if identity in (who, person.owner):
            draft.facts.append(Removed(person.number, person.name, room.seat_of(who), None, False))
            become(draft, who, "banned")
            end_claim(draft, who)
    if any(line.identity == identity for line in room.talk):
        unsay(draft, identity)
    return settled(draft) if draft.edits else None


def impose_name(room: Room, identity: Identity, name: str | None, moment: Moment) -> Change | None:
    """With no name, the person may choose their own again."""
    person, draft = room.people.get(identity), Draft(room, moment)
    if person is None:
        return None
    if name:
        give_name(draft, identity, name, is_imposed=True)
    else:
        draft.set_person(identity, name_imposed=False)
    if draft.room == room:
        return None
    greetings = dict.fromkeys(person.greetings, 0)  # so that each device's next hello counts
    draft.set_person(identity, greetings=greetings)
    return replace(settled(draft), keeps_lifetime=not room.settings.slow)


def close(room: Room, moment: Moment) -> Change:
    """The game ends with no result, so nobody is rated or counted as having walked out."""
    draft = Draft(room, moment)
    for identity in room.at_the_table():
        become(draft, identity, "left")
    return_to_lobby(draft)
    draft.set(closed=True, seats=(None,) * len(room.seats), talk=())
    if room.public:
        tickets.set_public(draft, tickets={}, contest=None)
    return settled(draft)
