"""Who the host is."""

from crazy_eights.rooms.change import Draft
from crazy_eights.rooms.kinds.policy import policy
from crazy_eights.rooms.seating.absence import is_missed
from crazy_eights.rooms.state import Identity, Room
from crazy_eights_protocol.events import HostChanged, HostReason

_GONE = ("left", "removed", "banned")


def hand_over(draft: Draft, heir: Identity, why: HostReason) -> None:
    room, person = draft.room, draft.room.people[heir]
    # Whoever opens a table goes off to send the invite, and has not given the table up.
    lent_by = room.host if why == "away" and room.phase == "lobby" else None
    on_return = None if why in ("chosen", "returned") else room.host_on_return or lent_by
    draft.set(host=heir, host_on_return=on_return, last_host=None)
    draft.facts.append(HostChanged(person.number, person.name, room.seat_of(heir), why))


def settle_hosting(draft: Draft) -> None:
    room = draft.room
    host = room.people.get(room.host or "")
    in_charge = host and host.role == "seated" and host.nodes and not host.agent
    if (in_charge and not room.host_on_return) or not policy(room).hosted:
        return
    people, programs = _present(room, agent=False), _present(room, agent=True)
    if (owner := room.host_on_return) and room.role_of(owner) in (None, *_GONE):
        draft.set(host_on_return=None)
    elif owner and room.role_of(owner) == "seated" and room.people[owner].nodes:
        hand_over(draft, owner, "returned")
    elif host is None or host.role in _GONE:
        if heirs := people or programs:
            hand_over(draft, heirs[0], "left")
        elif room.host:
            draft.set(host=None, last_host=room.host)
    elif (heirs := people or (programs if host.agent else [])) and is_missed(draft, host):
        hand_over(draft, heirs[0], "away")
    elif heirs and host.role != "seated":
        hand_over(draft, heirs[0], "watching")
    elif people and host.agent and room.host != room.creator:
        hand_over(draft, people[0], "program")


def _present(room: Room, agent: bool) -> list[Identity]:
    seated = [seat.identity for seat in room.seated().values()]
    return [who for who in seated if room.people[who].nodes and room.people[who].agent == agent]
