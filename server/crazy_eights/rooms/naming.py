"""What a room calls its people: in their seats, and in what it keeps of earlier rounds."""

from collections.abc import Callable

from msgspec.structs import replace

from crazy_eights.names.calling import called
from crazy_eights.names.decency import look_to_strangers, made_up_name
from crazy_eights.names.text import NAMELESS
from crazy_eights.rooms.change import Draft
from crazy_eights.rooms.kinds.strangers import is_among_strangers
from crazy_eights.rooms.names import unique_name
from crazy_eights.rooms.seating.seats import names_in_use
from crazy_eights.rooms.state import Identity, Room

_NAMES_KEPT = 8


def name_here(room: Room, identity: Identity | None, name: str, imposed: str | None = None) -> str:
    """For a name that somebody has or had in this room. A bot's has no `identity`."""
    person = room.people.get(identity or "")
    if imposed is None and person and person.name_imposed:
        imposed = person.name
    return called(identity or "", name, imposed=imposed, among_strangers=is_among_strangers(room))


def give_name(draft: Draft, identity: Identity, name: str, is_imposed: bool = False) -> None:
    """As near to `name` as the others may be shown, and as nobody else here is called."""
    room, before = draft.room, draft.room.people[identity].name
    if room.fixture and before and room.has_claim(identity) and not is_imposed:
        return  # They play under the name that the cup has for them.
    taken, among_strangers = names_in_use(room, but=identity), is_among_strangers(room)
    if room.public and name == NAMELESS:  # Play online asks for no name.
        name = made_up_name(identity)
    imposed = name if is_imposed else None
    name = called(identity, name, imposed=imposed, among_strangers=among_strangers)
    if among_strangers:
        name = unique_name(name, taken, look_to_strangers)
    else:
        name = unique_name(name, taken)
    if (name, is_imposed) == (before, room.people[identity].name_imposed):
        return
    former = (each for each in (*room.people[identity].former_names, before) if each != name)
    kept = tuple(dict.fromkeys(each for each in former if each not in ("", NAMELESS)))
    draft.set_person(identity, name=name, name_imposed=is_imposed, former_names=kept[-_NAMES_KEPT:])
    if before not in taken:  # Otherwise it has since become somebody else's.
        _reword(draft, lambda shown: name if shown == before else shown)
    _ask_again_of_lineup(draft)


def settle_names(draft: Draft) -> None:
    """A table that is listed hides the names that only friends were meant to see."""
    if draft.room.public or not is_among_strangers(draft.room):
        return
    for identity, person in draft.room.people.items():
        if name_here(draft.room, identity, person.name) != person.name:
            give_name(draft, identity, person.name)
    present = {person.name for person in draft.room.people.values()}
    _reword(draft, lambda shown: shown if shown in present else name_here(draft.room, None, shown))
    _ask_again_of_lineup(draft)


def _ask_again_of_lineup(draft: Draft) -> None:
    if lineup := (room := draft.room).lineup:
        players = (replace(p, name=name_here(room, p.identity, p.name)) for p in lineup.players)
        _update(draft, lineup=replace(lineup, players=tuple(players)))


def _reword(draft: Draft, reword: Callable[[str], str]) -> None:
    """These know people by name alone, so they follow each change of name."""
    last_round, pause = draft.room.last_round, draft.room.pause
    if last_round:
        _update(draft, last_round=replace(last_round, names=tuple(map(reword, last_round.names))))
    if pause:
        _update(draft, pause=replace(pause, name=reword(pause.name)))


def _update(draft: Draft, **fields: object) -> None:
    """Only if it differs, so that the room settles even if a made-up name fails the filter."""
    if any(getattr(draft.room, name) != value for name, value in fields.items()):
        draft.set(**fields)
