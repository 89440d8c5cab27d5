"""Who gets in, under what name, and through which nodes they are connected."""

import zlib
from collections.abc import Collection
from typing import NamedTuple

from crazy_eights.names.text import clean_name
from crazy_eights.rooms.change import Change, Draft, Moment
from crazy_eights.rooms.clocks import next_deadline_ms, restart_clocks
from crazy_eights.rooms.effects import Entered
from crazy_eights.rooms.kinds.policy import policy
from crazy_eights.rooms.kinds.strangers import is_among_strangers, note_newcomer
from crazy_eights.rooms.naming import give_name
from crazy_eights.rooms.seating.seats import become, end_claim
from crazy_eights.rooms.seating.tickets import may_sit
from crazy_eights.rooms.settle import settled
from crazy_eights.rooms.state import AT_THE_TABLE, Identity, Person, Room
from crazy_eights_protocol.commands import Hello
from crazy_eights_protocol.events import Joined, Left
from crazy_eights_protocol.refusals import Close, TurnedAway

# A deadline that is later than this had no living node to act on it.
_UNATTENDED_MS = 2000
_DEVICES_KEPT = 8
_DEVICE_ID_LENGTH = 4


class Caller(NamedTuple):
    """`device` is the hash of the token, which after Switch device is not the `person`."""

    person: Identity
    device: Identity
    hello: Hello
    imposed_name: str | None = None
    strangers_may_type: bool = False
    blocked_by: frozenset[Identity] = frozenset()

    @property
    def identity(self) -> Identity:
        """A screen watches apart from its owner, so that it is never sent their hand."""
        return f"{self.person}/screen" if self.hello.screen else self.person


def closed() -> TurnedAway:
    return TurnedAway(Close.CLOSED, "The site's operator closed this table.")


def banned() -> TurnedAway:
    return TurnedAway(Close.BANNED, "You are banned from this site.")


def why_gone(room: Room, identity: Identity) -> TurnedAway | None:
    """Why this person's sockets must close, if they must."""
    person = room.people.get(identity)
    # A creator has a seat before any hello, so that Redis may have lost only the hello.
    if person and person.role in AT_THE_TABLE and person.greetings:
        return None
    if room.closed:
        return closed()
    match room.role_of(identity):
        case "banned":
            return banned()
        case "removed":
            return TurnedAway(Close.REMOVED, "The host removed you from this table.")
        case "left":
            return TurnedAway(Close.LEFT, "You left the table.")
    # Redis lost their arrival, or this node was taken for dead.
    return TurnedAway(Close.RESTART, "Please join again.")


def check_entry(
    room: Room, person: Identity | None, identity: Identity | None, blocked_by: frozenset[Identity]
) -> None:
    """Raises TurnedAway unless `identity`, which is the person or their screen, may come in."""
    roles = room.role_of(person), room.role_of(identity)
    if room.closed:
        raise closed()
    if "removed" in roles:
        raise TurnedAway(Close.REMOVED, "The host removed you from this table.")
    unlocked = not room.settings.private or _has_key(room, person)
    welcome = unlocked if policy(room).guests else person == room.creator
    if is_among_strangers(room) and room.host in blocked_by and person != room.creator:
        welcome = False  # It looks locked, as nobody is told that they are blocked.
    if not welcome and AT_THE_TABLE.isdisjoint(roles):
        raise TurnedAway(Close.PRIVATE, "This table is private.")


def _has_key(room: Room, person: Identity | None) -> bool:
    """A locked table lets its owner and its last host in when nobody is there to open it."""
    is_attended = any(each.nodes for each in room.with_role("seated").values())
    return person is not None and person in (room.creator, room.last_host) and not is_attended


def may_read_records(room: Room, identity: Identity | None) -> bool:
    role = room.role_of(identity)
    return role != "removed" and (
        not room.settings.private or bool(role) or identity == room.creator
    )


def arrive(before: Room, caller: Caller, node: str, max_watchers: int, moment: Moment) -> Change:
    """Lets a socket in, or raises TurnedAway."""
    identity, hello, draft = caller.identity, caller.hello, Draft(before, moment)
    check_entry(before, caller.person, identity, caller.blocked_by)
    due_ms = next_deadline_ms(before)
    if not before.nodes() or (due_ms is not None and due_ms + _UNATTENDED_MS < moment.now_ms):
        restart_clocks(draft)
    is_new = before.role_of(identity) not in AT_THE_TABLE
    note_newcomer(draft, caller.person)
    draft.set(strangers_may_type=caller.strangers_may_type)
    if identity not in before.people:
        number, owner = before.last_number + 1, caller.person if hello.screen else None
        newcomer = Person(number, "", "lapsed", owner=owner)
        draft.set(last_number=number, people=draft.room.people | {identity: newcomer})
    if before.role_of(identity) != "seated":
        watches = hello.watch or hello.screen or not may_sit(before, identity)
        become(draft, identity, "watching" if watches else "waiting")
    _greet(draft, caller, is_new)
    _mark(draft, identity, node, True)
    if is_new:
        person = draft.room.people[identity]
        plays = person.role == "waiting"
        draft.facts.append(
            Joined(person.number, person.name, None, "to_play" if plays else "to_watch")
        )
        _make_room(draft, identity, max_watchers)
    return settled(draft)


def attend(before: Room, node: str, here: Collection[Identity], moment: Moment) -> Change | None:
    """Records that exactly those who are `here` have a socket on `node`."""
    draft = Draft(before, moment)
    _take_attendance(draft, node, here)
    return settled(draft) if draft.edits else None


def restore(before: Room, node: str, here: Collection[Identity], moment: Moment) -> Change:
    """Ends a time in which nobody could play or come back, or in which the clock was set back."""
    draft = Draft(before, moment)
    restart_clocks(draft)
    if before.attendance == "attended" or before.attendance_ms > moment.now_ms:
        draft.set(attendance_ms=moment.now_ms)
    for identity, person in before.people.items():
        if person.away_since_ms > moment.now_ms:
            draft.set_person(identity, away_since_ms=moment.now_ms)
    _take_attendance(draft, node, here)
    return settled(draft)


def switch_person(before: Room, former: Identity, heir: Identity, moment: Moment) -> Change | None:
    """A device that has become somebody else leaves no ghost at a table that others share."""
    draft = Draft(before, moment)
    if policy(before).guests:
        _retire(draft, former, heir)
    return settled(draft) if draft.edits else None


def rename(draft: Draft, identity: Identity, name: str, face: str | None) -> None:
    person = draft.room.people[identity]
    if not person.name_imposed:
        give_name(draft, identity, clean_name(name))
    draft.set_person(identity, face=face or person.face)


def note_greeting(
    draft: Draft, identity: Identity, device: str, name: str, face: str | None
) -> bool:
    """Whether this is not what the device said last."""
    before = draft.room.people[identity].greetings
    checksum = zlib.crc32(f"{clean_name(name)}\n{face}".encode())
    after = before | {device[:_DEVICE_ID_LENGTH]: checksum}
    draft.set_person(identity, greetings=dict(list(after.items())[-_DEVICES_KEPT:]))
    return after != before


def _greet(draft: Draft, caller: Caller, is_new: bool) -> None:
    """A device that repeats its last name must not undo a change made on another."""
    hello, identity = caller.hello, caller.identity
    name = caller.imposed_name or hello.name
    if not draft.room.people[identity].greetings:
        draft.effects.append(Entered(draft.room.code, caller.person, draft.now_ms))
    if note_greeting(draft, identity, caller.device, name, hello.face) or is_new:
        give_name(draft, identity, clean_name(name), caller.imposed_name is not None)
        draft.set_person(identity, face=hello.face or draft.room.people[identity].face)
    draft.set_person(identity, agent=hello.agent)


def _retire(draft: Draft, former: Identity, heir: Identity) -> None:
    """Whoever a device was before it switched can never come back."""
    room = draft.room
    if person := room.at_the_table().get(former):
        draft.facts.append(Left(person.number, person.name, room.seat_of(former), "switched"))
        become(draft, former, "left")
        has_cards = room.seat_of(heir) is not None or any(
            bot.kept_for == heir for bot in room.bots().values()
        )
        end_claim(draft, former, None if has_cards else heir)


def _take_attendance(draft: Draft, node: str, here: Collection[Identity]) -> None:
    for identity in draft.room.at_the_table():
        _mark(draft, identity, node, identity in here)


def _mark(draft: Draft, identity: Identity, node: str, present: bool) -> None:
    nodes = draft.room.people[identity].nodes
    if present and node not in nodes:
        draft.set_person(identity, nodes=(*nodes, node))
    elif not present and node in nodes:
        others = tuple(other for other in nodes if other != node)
        draft.set_person(identity, nodes=others, away_since_ms=draft.now_ms)


def _make_room(draft: Draft, newcomer: Identity, max_watchers: int) -> None:
    """A watcher who dropped keeps their place only while nobody needs it."""
    watchers = draft.room.with_role("waiting", "watching")
    if len(watchers) <= max_watchers:
        return
    absent = [who for who, person in watchers.items() if not person.nodes]
    in_line = draft.room.in_line()
    for identity in [who for who in absent if who not in in_line] or absent[-1:]:
        draft.set_role(identity, "lapsed")
    settled(draft)  # The newcomer may be owed a seat.
    watchers = draft.room.with_role("waiting", "watching")
    if newcomer in watchers and len(watchers) > max_watchers:
        raise TurnedAway(Close.FULL, f"This table already has {max_watchers} watchers.")
