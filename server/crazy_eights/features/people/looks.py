"""How a person is shown to others away from a table: in histories, circles and rankings."""

from crazy_eights.features.people.record import Look, Person
from crazy_eights.names.calling import called
from crazy_eights.names.text import NAMELESS


def look_of(person: Person, at: str | None = None, *, among_strangers: bool = False) -> Look:
    """As their profile has it, or with `at` as their last table of that kind did.

    Somebody who has been deleted has neither name nor face.
    """
    look = person.seen_as.get(at, Look()) if at else person.look
    if look.name is None and person.imposed_name is None:
        return look
    imposed, among_strangers = person.imposed_name, among_strangers or at == "public"
    name = called(person.id, look.name or "", imposed=imposed, among_strangers=among_strangers)
    return Look(name, look.face)


def imposed_name(person: Person) -> str | None:
    """What stands for them in whatever has yet to be rewritten."""
    return NAMELESS if person.state == "deleted" else person.imposed_name
