"""When the server moves for a seat. It follows from the stored room, so any node can act."""

from typing import NamedTuple

from crazy_eights.rooms.change import Draft
from crazy_eights.rooms.state import BotSeat, PersonSeat, Room
from crazy_eights_protocol.values import Level

READY_WAIT_MS = 20_000
# In a cup, whoever has walked away from their phone gets a short clock until they move again.
IDLE_AFTER_TURNS = 2
_IDLE_TURN_S = 5
# A room's last move can be this far in the future only if Redis's clock was set back.
_SET_BACK_MS = 5000


class BotTurn(NamedTuple):
    """A move that the server makes. `auto`: for a person, as stand-in or when time is up."""

    due_ms: int
    level: Level
    auto: bool


def is_running(room: Room) -> bool:
    """A match is never played on for a watcher's sake, or a newcomer's."""
    return room.pause is None and room.attendance == "attended"


def bot_turn(room: Room) -> BotTurn | None:
    game = room.game
    if game is None or room.phase != "playing" or not is_running(room):
        return None
    seat = room.seats[game.round.turn]
    if isinstance(seat, BotSeat):
        return BotTurn(_paced_ms(room, game.round.drawn), seat.level, False)
    if isinstance(seat, PersonSeat) and seat.stand_in:
        return BotTurn(_paced_ms(room, game.round.drawn), "medium", True)
    if seconds := _turn_seconds(room):
        return BotTurn(room.turn_began_ms + seconds * 1000, "medium", True)
    return None


def _turn_seconds(room: Room) -> int | None:
    fixture, game = room.fixture, room.game
    if fixture and game and fixture.timed_out.count(game.round.turn) >= IDLE_AFTER_TURNS:
        return _IDLE_TURN_S
    return room.settings.turn_seconds


def _paced_ms(room: Room, drawn: int) -> int:
    return room.moved_ms + room.settings.bot_delay_ms // (3 if drawn else 1)


def next_deal_ms(room: Room) -> int | None:
    """When a countdown to the next deal ends, if one is running."""
    if room.phase not in ("round_over", "match_over") or not is_running(room):
        return None
    if room.fixture:  # The other tables are waiting, and there is no rematch.
        return room.moved_ms + READY_WAIT_MS if room.phase == "round_over" else None
    if not room.seated():  # Those in line cannot say that they are ready.
        return room.moved_ms + READY_WAIT_MS if room.in_line() else None
    if room.phase == "match_over" and room.public is None:
        return None
    if room.public and room.first_ready_ms is None and room.in_line():
        return room.moved_ms + READY_WAIT_MS
    began_ms = room.moved_ms if room.settings.slow else room.first_ready_ms
    return None if began_ms is None else began_ms + READY_WAIT_MS


def clock_ms(room: Room, now_ms: int) -> int | None:
    """The time left for a person's turn, or until the next deal."""
    due_ms = None
    if room.phase != "playing":
        due_ms = next_deal_ms(room)
    elif (seconds := _turn_seconds(room)) and (turn := bot_turn(room)) and turn.auto:
        due_ms = room.turn_began_ms + seconds * 1000
    return None if due_ms is None else max(0, due_ms - now_ms)


def next_deadline_ms(room: Room) -> int | None:
    turn, settle_ms = bot_turn(room), room.settle_ms
    if turn is None:
        return settle_ms
    return turn.due_ms if settle_ms is None else min(turn.due_ms, settle_ms)


def is_ahead(room: Room, now_ms: int) -> bool:
    return room.pause is None and max(room.moved_ms, room.turn_began_ms) > now_ms + _SET_BACK_MS


def restart_clocks(draft: Draft) -> None:
    """After a time in which nobody could play. A pause's clocks stand, and a slow room's ran."""
    room, now_ms = draft.room, draft.now_ms
    if room.pause is None and (not room.settings.slow or is_ahead(room, now_ms)):
        first_ready_ms = None if room.first_ready_ms is None else now_ms
        draft.set(moved_ms=now_ms, turn_began_ms=now_ms, first_ready_ms=first_ready_ms)


def end_pause(draft: Draft) -> None:
    """The clocks go on from where they stood, and the grace time begins anew."""
    room = draft.room
    by_ms = draft.now_ms - room.pause.since_ms if room.pause else 0
    draft.set(
        pause=None,
        attendance_ms=draft.now_ms,
        moved_ms=room.moved_ms + by_ms,
        turn_began_ms=room.turn_began_ms + by_ms,
        first_ready_ms=None if room.first_ready_ms is None else room.first_ready_ms + by_ms,
    )
