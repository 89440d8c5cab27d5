"""What must hold outside a room for as long as it stands as it does."""

from crazy_eights.rooms.clocks import next_deadline_ms
from crazy_eights.rooms.effects import Effect, ListingChanged, SeatCameFree, Wake
from crazy_eights.rooms.seating.absence import SLOW_GRACE_MS
from crazy_eights.rooms.seating.tickets import wanted_by
from crazy_eights.rooms.state import Room


def longest_wait_ms(room: Room) -> int:
    """How far ahead of a change its furthest deadline can lie. The room must outlive that."""
    turn_ms = (room.settings.turn_seconds or 0) * 1000
    return max(turn_ms, SLOW_GRACE_MS) if room.settings.slow else turn_ms


def wakes(room: Room) -> list[Wake]:
    """A slow room's next deadline, if it has one, must be met though no socket is open."""
    if room.settings.slow and room.seated() and (due_ms := next_deadline_ms(room)) is not None:
        return [Wake(room.code, due_ms)]
    return []


def standing_effects(room: Room, now_ms: int) -> list[Effect]:
    """Those whose work a later change takes back, so that a room from a backup needs them again."""
    effects: list[Effect] = [*wakes(room)]
    if room.on_the_list:
        effects.append(ListingChanged(room.code))
    if room.public and room.public.on_offer and room.nodes():
        effects.append(SeatCameFree(room.code, wanted_by(room), now_ms))
    return effects
