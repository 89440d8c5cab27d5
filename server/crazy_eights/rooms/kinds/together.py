"""Several people round one device. Its owner's socket moves for them all, and sees one at a time.

A socket starts out with no hand. It is sent one only when it asks to `look`, on that seat's turn.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from crazy_eights.game.view import game_view
from crazy_eights.names.text import NAMELESS, clean_name
from crazy_eights.rooms.change import Draft
from crazy_eights.rooms.names import unique_name
from crazy_eights.rooms.seating.seats import names_in_use
from crazy_eights.rooms.state import CompanionSeat, Identity, Player, Room
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.settings import Settings
from crazy_eights_protocol.values import Card


def checked(settings: Settings) -> Settings:
    """For a new room that has somebody `here`."""
    seats = [each.seat for each in settings.here]
    if len(set(seats)) < len(seats) or max(seats) >= settings.seats:
        last = settings.seats - 1
        raise Refusal("bad_message", f"Each of here must have its own seat, from 1 to {last}.")
    if settings.slow or settings.listed:
        raise Refusal("bad_message", "here cannot come with slow or listed.")
    return replace(settings, private=True)


def seat_companions(draft: Draft) -> None:
    """From then on only their seats know them."""
    for each in draft.room.settings.here:
        taken = names_in_use(draft.room, but=draft.room.creator)
        name = unique_name(clean_name(each.name), taken)
        draft.set_seat(each.seat, CompanionSeat(name, each.face))
    draft.set(settings=replace(draft.room.settings, here=()))


def speaks_for(room: Room, identity: Identity, at: int) -> bool:
    is_companion = isinstance(room.seats[at], CompanionSeat) and identity == room.creator
    return is_companion or room.seat_of(identity) == at


def check_look(room: Room, identity: Identity, at: int | None) -> None:
    if room.kind != "together":
        raise Refusal("forbidden", "look is for a room with several people on one device.")
    if at is None:
        return
    if at >= len(room.seats) or not speaks_for(room, identity, at):
        raise Refusal("not_seated", "Nobody at this device has that seat.")
    on_turn = room.game is not None and room.game.round.turn == at
    if room.phase != "playing" or not (on_turn or room.settings.open_hands):
        raise Refusal("not_your_turn", "A hand is shown only on its turn.")


def still_looking(room: Room, identity: Identity, at: int | None) -> int | None:
    """A look ends with its round, so that nobody is dealt a hand that is on show."""
    lasts = at is not None and room.phase == "playing" and speaks_for(room, identity, at)
    return at if lasts else None


def open_hand(room: Room, at: int) -> tuple[Card, ...] | None:
    if room.phase != "playing" or room.game is None:
        return None
    return game_view(room.game, room.settings.rules, at).hand


def sitters(players: Sequence[Player], owner: Identity) -> list[Identity | None]:
    """Whose each name in a finished round is. A companion's goes when the owner's does."""
    return [
        f"{owner}/here" if each.identity is None and each.kind == "person" else each.identity
        for each in players
    ]


def forget_companions(draft: Draft) -> None:
    for at, seat in enumerate(draft.room.seats):
        if isinstance(seat, CompanionSeat):
            draft.set_seat(at, CompanionSeat(NAMELESS))
    if lineup := draft.room.lineup:
        players = (
            Player(None, NAMELESS, "person") if each.kind == "person" else each
            for each in lineup.players
        )
        draft.set(lineup=replace(lineup, players=tuple(players)))
