"""Moves, as they bear on a room."""

from collections.abc import Sequence

from msgspec.structs import replace

from crazy_eights.game.match import check_turn, make_move
from crazy_eights.game.state import Fact, Game
from crazy_eights.rooms.change import Change, Draft, Moment
from crazy_eights.rooms.kinds.fixture import after_move_by
from crazy_eights.rooms.kinds.public import count_time_out
from crazy_eights.rooms.kinds.together import speaks_for
from crazy_eights.rooms.log import write_facts
from crazy_eights.rooms.phases import game_on_turn, live_game
from crazy_eights.rooms.results import end_round, note_turn
from crazy_eights.rooms.settle import settled
from crazy_eights.rooms.state import Identity, PersonSeat, Room
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.events import Drew, Passed, Played, Reshuffled, Skipped

_BEGIN_A_MOVE = (Played, Drew, Passed, Reshuffled, Skipped)


def move_by_person(room: Room, identity: Identity, move: Move, moment: Moment) -> Change:
    game = live_game(room)
    seat = room.seats[game.round.turn]
    is_theirs = isinstance(seat, PersonSeat) and seat.identity == identity
    is_theirs = is_theirs or speaks_for(room, identity, game.round.turn)
    check_turn(game, game.round.turn if is_theirs else None, move.step, room.pause is not None)
    return _move(room, game, move, False, moment)


def move_by_bot(room: Room, move: Move, auto: bool, moment: Moment) -> Change:
    turn = room.game.round.turn if room.game else None
    change = _move(room, game_on_turn(room, turn, move.step), move, auto, moment)
    if auto and room.public and turn is not None and change.scope == "move":
        draft = Draft(change.room, moment)
        draft.facts += change.facts
        count_time_out(draft, turn)
        return settled(draft) if draft.edits else change
    return change


def is_move(facts: Sequence[Fact]) -> bool:
    return bool(facts) and isinstance(facts[0], _BEGIN_A_MOVE)


def after_move(room: Room, game: Game, facts: Sequence[Fact], now_ms: int) -> Room:
    """All that an ordinary move changes."""
    turn_began_ms = room.turn_began_ms if game.round.drawn else now_ms
    log = write_facts(facts, room.log)
    return replace(room, game=game, log=log, moved_ms=now_ms, turn_began_ms=turn_began_ms)


def _move(before: Room, game: Game, move: Move, auto: bool, moment: Moment) -> Change:
    fixture = before.fixture and after_move_by(before, before.fixture, game, auto)
    game, facts = make_move(game, before.settings.rules, move, auto)
    room = after_move(before, game, facts, moment.now_ms)
    if not game.round.ending and not room.settings.slow and fixture == room.fixture:
        return Change(room, facts, "move")
    draft = Draft(room, moment)
    draft.facts += facts
    draft.set(fixture=fixture)
    if game.round.ending:
        end_round(draft)
    elif before.game and before.game.round.turn != game.round.turn:
        note_turn(draft)
    return settled(draft)
