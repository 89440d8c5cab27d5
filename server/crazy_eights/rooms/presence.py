"""Who is connected, and through which nodes."""

from collections.abc import Collection

from crazy_eights.rooms.deadlines import next_deadline_ms, settle
from crazy_eights.rooms.names import clean_name, unique_name
from crazy_eights.rooms.seats import may_look, names_in_use, wait_for_seat
from crazy_eights.rooms.state import Change, Identity, Moment, Person, Room, Table
from crazy_eights_protocol.commands import Hello
from crazy_eights_protocol.refusals import Close, TurnedAway

# A deadline that is later than this had no living node to act on it.
_UNATTENDED_MS = 2000


def arrive(
    before: Room, identity: Identity, hello: Hello, node: str, max_watchers: int, moment: Moment
) -> Change:
    """Lets a socket in, or raises TurnedAway."""
    if identity in before.table.removed:
        raise TurnedAway(Close.REMOVED, "The host removed you from this table.")
    if not may_look(before.table, identity):
        raise TurnedAway(Close.PRIVATE, "This table is private.")
    room = before.draft()
    table = room.table
    due_ms = next_deadline_ms(before)
    if not table.nodes() or (due_ms is not None and due_ms + _UNATTENDED_MS < moment.now_ms):
        room.restart_clocks(moment.now_ms)
    person = table.person(identity)
    if person is None:
        person = Person(identity, "")
        table.watchers.append(person)
    taken = names_in_use(table)
    taken.remove(person.name)
    person.name = unique_name(clean_name(hello.name), taken)
    person.agent = hello.agent
    _mark(person, node, True, moment)
    table.left = tuple(other for other in table.left if other != identity)
    if hello.watch:
        person.waiting = False
    else:
        wait_for_seat(table, person)
    change = settle(room, moment)
    if person in table.watchers and before.table.person(identity) is None:
        _make_room(table, max_watchers)
    return change


def attend(before: Room, node: str, here: Collection[Identity], moment: Moment) -> Change:
    """Records that exactly those who are `here` have a socket on `node`."""
    room = before.draft()
    for person in room.table.people():
        _mark(person, node, person.identity in here, moment)
    return settle(room, moment)


def present_on(table: Table, node: str) -> set[Identity]:
    return {person.identity for person in table.people() if node in person.nodes}


def _mark(person: Person, node: str, present: bool, moment: Moment) -> None:
    if present and node not in person.nodes:
        person.nodes += (node,)
    elif not present and node in person.nodes:
        person.nodes = tuple(other for other in person.nodes if other != node)
        person.away_since_ms = moment.now_ms


def _make_room(table: Table, max_watchers: int) -> None:
    """A watcher who dropped keeps their place in line only while nobody needs it."""
    if len(table.watchers) > max_watchers:
        table.watchers = [watcher for watcher in table.watchers if watcher.nodes]
    if len(table.watchers) > max_watchers:
        raise TurnedAway(Close.FULL, f"This table already has {max_watchers} watchers.")
