"""A public table's seats go only to those whom matchmaking sent, so that blocks hold."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from crazy_eights.rooms.change import Draft
from crazy_eights.rooms.effects import SeatCameFree
from crazy_eights.rooms.seating.seats import become
from crazy_eights.rooms.state import Identity, Public, Room, Ticket
from crazy_eights_protocol.online import MatchWanted

HOLD_MS = 8000


class Seeker(Struct, frozen=True):
    identity: str
    rating: int
    avoids: frozenset[str] = frozenset()  # those whom they blocked, or who blocked them


class Vacancy(Struct, frozen=True):
    """A table as a seeker would find it."""

    code: str
    free: int
    playing: bool  # so a newcomer would wait for the next deal
    company: dict[str, int]  # the rating of each person who has a place


def wanted_by(room: Room) -> MatchWanted:
    return MatchWanted(room.settings.preset, room.settings.seats)


def set_public(draft: Draft, **fields: object) -> None:
    assert draft.room.public
    draft.set(public=replace(draft.room.public, **fields))


def good_tickets(public: Public, now_ms: int) -> dict[Identity, Ticket]:
    return {
        who: ticket
        for who, ticket in public.tickets.items()
        if ticket.held_until_ms is None or ticket.held_until_ms > now_ms
    }


def holds_end_ms(public: Public, now_ms: int) -> list[int]:
    """When each seat that is held for somebody on their way comes free."""
    return [end for each in good_tickets(public, now_ms).values() if (end := each.held_until_ms)]


def vacancy(room: Room, now_ms: int) -> Vacancy | None:
    """None for a table to which nobody should be sent, even if it has a free seat."""
    attended = any(person.nodes for person in room.with_role("seated").values())
    if room.public is None or room.closed or not (attended or room.phase == "lobby"):
        return None
    company = {who: each.rating for who, each in good_tickets(room.public, now_ms).items()}
    return Vacancy(room.code, len(room.seats) - len(company), room.phase == "playing", company)


def issue(draft: Draft, seekers: Sequence[Seeker]) -> list[Identity]:
    """Those who now have a place here, which is as many as fit."""
    room, now_ms = draft.room, draft.now_ms
    if room.public is None or vacancy(room, now_ms) is None:
        return []
    # Expired tickets are dropped only now, so that a slow arrival gets in if nobody needs the seat.
    tickets = good_tickets(room.public, now_ms)
    for seeker in seekers:
        if len(tickets) < len(room.seats) and seeker.avoids.isdisjoint(tickets):
            tickets.setdefault(seeker.identity, Ticket(seeker.rating, now_ms + HOLD_MS))
    set_public(draft, tickets=tickets)
    return [seeker.identity for seeker in seekers if seeker.identity in tickets]


def give_up(draft: Draft, identity: Identity) -> None:
    """Somebody who is in a match may still finish it."""
    if public := draft.room.public:
        kept = {who: ticket for who, ticket in public.tickets.items() if who != identity}
        set_public(draft, tickets=kept)


def may_sit(room: Room, identity: Identity) -> bool:
    if room.fixture:
        return room.has_claim(identity)
    return room.public is None or identity in room.public.tickets


def settle_tickets(draft: Draft, public: Public) -> None:
    for identity in draft.room.with_role("waiting"):
        if identity not in public.tickets:
            become(draft, identity, "watching")
    placed = draft.room.with_role("seated", "waiting")
    tickets = {
        who: Ticket(ticket.rating, None) if who in placed else ticket
        for who, ticket in public.tickets.items()
        if who in placed or ticket.held_until_ms is not None
    }
    if tickets != public.tickets:
        set_public(draft, tickets=tickets)


def settle_offer(draft: Draft, public: Public) -> None:
    room = draft.room
    found = vacancy(room, draft.now_ms)
    if public.on_offer != (on_offer := found is not None and found.free > 0):
        set_public(draft, on_offer=on_offer)
        if on_offer:
            draft.effects.append(SeatCameFree(room.code, wanted_by(room), draft.now_ms))
