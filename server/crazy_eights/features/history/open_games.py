"""A room as a line in a person's list of open games."""

from crazy_eights.features.people.ids import public_id
from crazy_eights.rooms.clocks import clock_ms
from crazy_eights.rooms.kinds.policy import policy
from crazy_eights.rooms.seating.absence import GRACE_MS
from crazy_eights.rooms.state import BotSeat, CompanionSeat, Identity, Room, Seat
from crazy_eights_protocol.profile import OpenGame, OpenState, Opponent
from crazy_eights_protocol.settings import title_of


def open_game(room: Room, identity: Identity, noted_ms: int, now_ms: int) -> OpenGame | None:
    state, own = _state(room, identity, now_ms), room.seat_of(identity)
    if state is None or not policy(room).recorded:
        return None
    others = [seat for at, seat in enumerate(room.seats) if seat and at != own]
    return OpenGame(
        code=room.code,
        kind=room.kind,
        your_turn=state == "move",
        dealt=room.phase != "lobby",
        slow=room.settings.slow,
        at_ms=max(noted_ms, room.moved_ms) or room.people[identity].away_since_ms,
        players=tuple(_opponent(room, seat, identity) for seat in others),
        state=state,
        clock_ms=clock_ms(room, now_ms) if state == "move" else None,
        paused_by=room.pause.name if room.pause else None,
        game=title_of(room.settings),
    )


def _state(room: Room, identity: Identity, now_ms: int) -> OpenState | None:
    own, slow = room.seat_of(identity), room.settings.slow
    if own is None:
        return "in_line" if slow and identity in room.in_line() else None
    person = room.people[identity]
    if room.public and not person.nodes and person.away_since_ms + GRACE_MS <= now_ms:
        return None  # The seat is lost, even if nobody is there to see it go.
    if room.phase == "lobby":
        guests = (
            each for who, each in room.with_role("seated", "waiting").items() if who != identity
        )
        has_guests = any(slow or guest.nodes for guest in guests)
        return "deal" if has_guests and room.host == identity else "gathering"
    if room.phase == "match_over":
        return _after_the_match(room, identity, own) if slow else None
    if room.pause:
        return "paused"
    on_turn = room.phase == "playing" and room.game and room.game.round.turn == own
    return "move" if on_turn else "waiting"


def _after_the_match(room: Room, identity: Identity, own: int) -> OpenState | None:
    person, seats = room.people[identity], room.seated()
    if not person.nodes and person.away_since_ms < room.last_match_ms:
        return "result"
    if seats[own].ready:
        return "waiting"
    return "rematch" if any(seat.ready for seat in seats.values()) else None


def _opponent(room: Room, seat: Seat, reader: Identity) -> Opponent:
    if isinstance(seat, BotSeat):
        return Opponent(name=seat.name, bot=seat.level)
    if isinstance(seat, CompanionSeat):
        return Opponent(name=seat.name, face=seat.face)
    person = room.people[seat.identity]
    return Opponent(public_id(seat.identity, reader), person.name, person.face)
