"""What happens while people are away. docs/game-night.md has it in prose."""

from msgspec.structs import replace

from crazy_eights.rooms.change import Draft
from crazy_eights.rooms.clocks import end_pause, restart_clocks
from crazy_eights.rooms.kinds.policy import policy
from crazy_eights.rooms.kinds.strangers import is_among_strangers
from crazy_eights.rooms.seating.seats import become, replace_bots
from crazy_eights.rooms.settings import may_add_seat, set_settings
from crazy_eights.rooms.state import Identity, Person, Role, Room
from crazy_eights_protocol.events import StandIn, Stood

GRACE_MS = 30_000
SLOW_GRACE_MS = 7 * 86_400_000
ABANDONED_MS = 15 * 60_000

_REMEMBERED: dict[Role, int] = {"lapsed": 32, "left": 32, "removed": 200, "banned": 32}


def is_missed(draft: Draft, person: Person) -> bool:
    """Whether the person is away and the table has waited long enough for them.

    In a match the wait runs only while it holds up somebody who has a seat.
    """
    room = draft.room
    if person.nodes:
        return False
    if room.settings.slow:
        return not room.pause and draft.has_come(person.away_since_ms + SLOW_GRACE_MS)
    if room.phase == "lobby":
        return draft.has_come(person.away_since_ms + GRACE_MS)
    if room.attendance != "attended" or room.pause:
        return False
    return draft.has_come(max(person.away_since_ms, room.attendance_ms) + GRACE_MS)


def is_deserted(room: Room) -> bool:
    here = [person.nodes for person in room.people.values() if person.role == "seated"]
    return bool(here) and not any(here)


def settle_attendance(draft: Draft) -> None:
    room = draft.room
    in_lobby = room.phase == "lobby"
    if room.pause and not room.seated():  # Nobody is left who could resume.
        end_pause(draft)
    elif room.settings.slow or not is_deserted(room):
        if room.attendance != "attended":
            draft.set(attendance="attended", attendance_ms=draft.now_ms)
            restart_clocks(draft)
    elif room.attendance == "attended" or (in_lobby and room.attendance == "abandoned"):
        draft.set(attendance="deserted", attendance_ms=draft.now_ms)
    elif in_lobby or room.attendance == "abandoned":
        return
    elif draft.has_come(room.attendance_ms + ABANDONED_MS):
        draft.set(attendance="abandoned")


def settle_stand_ins(draft: Draft) -> None:
    room = draft.room
    wanted = room.phase != "lobby" and room.attendance == "attended"
    wanted = wanted and policy(room).stand_ins and not room.settings.slow
    for at, seat in room.seated().items():
        person = room.people[seat.identity]
        if not seat.stand_in and wanted and is_missed(draft, person):
            draft.set_seat(at, replace(seat, stand_in=True))
            draft.facts.append(StandIn(person.number, person.name, at, "away"))
        elif seat.stand_in and (person.nodes or not wanted):
            draft.set_seat(at, replace(seat, stand_in=False))
            if person.nodes:
                draft.facts.append(StandIn(person.number, person.name, at, "returned"))


def settle_empty_lobby(draft: Draft) -> None:
    """Finds a newcomer a seat when nobody is there to make room."""
    room = draft.room
    if room.phase != "lobby" or not any(room.people[who].nodes for who in room.in_line()):
        return
    seated = room.with_role("seated")
    if not all(is_missed(draft, person) for person in seated.values()):
        return
    if room.bots():
        replace_bots(draft)
    elif may_add_seat(room.settings):
        set_settings(draft, replace(room.settings, seats=len(room.seats) + 1))
    elif seated:
        identity = min(seated, key=lambda each: seated[each].away_since_ms)
        person = seated[identity]
        draft.facts.append(Stood(person.number, person.name, room.seat_of(identity), "away"))
        become(draft, identity, "lapsed")


def forget_the_absent(draft: Draft) -> None:
    """A watcher who dropped keeps their place for the grace time, or while the table is locked.

    Over days, a place in line is kept as a seat is.
    """
    if {person.role for person in draft.room.people.values()} == {"seated"}:
        return
    if not draft.room.settings.private:
        roles: list[Role] = ["watching"] if draft.room.settings.slow else ["waiting", "watching"]
        for identity, person in draft.room.with_role(*roles).items():
            if not person.nodes and draft.has_come(person.away_since_ms + GRACE_MS):
                draft.set_role(identity, "lapsed")
    room = draft.room
    # A stranger's name alone may be cause to block or report them.
    passers_by = () if is_among_strangers(room) else room.with_role("lapsed")
    forgotten = {who for who in passers_by if not _has_stake(room, who)}
    for role, most in _REMEMBERED.items():
        kept = [who for who in room.with_role(role) if who not in forgotten]
        if len(kept) > most:
            forgotten.update(sorted(kept, key=lambda who: _has_stake(room, who))[:-most])
    if forgotten:
        draft.set(people={who: each for who, each in room.people.items() if who not in forgotten})


def _has_stake(room: Room, identity: Identity) -> bool:
    claims = [bot.kept_for for bot in room.bots().values()]
    # Those who spoke or played among strangers may yet be rated, blocked or reported.
    contest = room.public.contest if room.public else None
    known = [line.identity for line in room.talk]
    known += (*contest.staying, *contest.leavers) if contest else ()
    known += [each.identity for each in room.handovers]
    person, hosts = room.people[identity], (room.host, room.host_on_return)
    return bool(person.wins or person.reactions) or identity in (*hosts, *claims, *known)
