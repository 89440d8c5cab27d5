"""A room as a line in a person's list of open games."""

from crazy_eights.features.people.ids import public_id
from crazy_eights.rooms.kinds.policy import policy
from crazy_eights.rooms.state import BotSeat, Identity, Room, Seat
from crazy_eights_protocol.profile import OpenGame, Opponent


def open_game(room: Room, identity: Identity, noted_ms: int) -> OpenGame | None:
    """None unless the person has a seat there, and something is left to play."""
    own = room.seat_of(identity)
    if own is None or room.phase == "match_over" or not policy(room).recorded:
        return None
    game = room.game if room.phase == "playing" and not room.pause else None
    others = [seat for at, seat in enumerate(room.seats) if seat and at != own]
    return OpenGame(
        code=room.code,
        kind=room.kind,
        your_turn=game is not None and game.round.turn == own,
        dealt=room.phase != "lobby",
        slow=room.settings.slow,
        at_ms=max(noted_ms, room.moved_ms),
        players=tuple(_opponent(room, seat, identity) for seat in others),
    )


def _opponent(room: Room, seat: Seat, reader: Identity) -> Opponent:
    if isinstance(seat, BotSeat):
        return Opponent(name=seat.name, bot=seat.level)
    person = room.people[seat.identity]
    return Opponent(public_id(seat.identity, reader), person.name, person.face)
