"""Moves, as they bear on a room: its log, its clocks, its tally and its daily."""

from msgspec.structs import replace

from crazy_eights.daily import attempt
from crazy_eights.game.match import check_turn, make_move
from crazy_eights.game.state import Deal, Game
from crazy_eights.rooms.log import write_facts
from crazy_eights.rooms.state import Change, Facts, Identity, Person, Room
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.events import Reacted, RoundOver
from crazy_eights_protocol.refusals import Refusal


def move_by_person(room: Room, identity: Identity, move: Move, now_ms: int) -> Change:
    return _moved(room, game_on_turn(room, room.table.seat_of(identity), move.step), move, now_ms)


def move_by_bot(room: Room, move: Move, auto: bool, now_ms: int) -> Change:
    turn = room.game.round.turn if room.game else None
    return _moved(room, game_on_turn(room, turn, move.step), move, now_ms, auto)


def is_move(facts: Facts) -> bool:
    """Whether a change with these facts was a move. Only a deal and a reaction have any besides."""
    return bool(facts) and not isinstance(facts[0], (Deal, Reacted))


def live_game(room: Room) -> Game:
    game = room.live_game
    if game is None:
        raise Refusal("wrong_phase", "The game has not started.")
    return game


def game_on_turn(room: Room, seat: int | None, step: int) -> Game:
    game = live_game(room)
    check_turn(game, seat, step, room.paused)
    return game


def _moved(before: Room, game: Game, move: Move, now_ms: int, auto: bool = False) -> Change:
    game, facts = make_move(game, before.table.settings.rules, move, auto)
    room = replace(
        before,
        game=game,
        log=before.log + write_facts(facts),
        moved_ms=now_ms,
        turn_began_ms=before.turn_began_ms if game.round.drawn else now_ms,
    )
    if game.over and game.round.ending:
        room = _match_ended(room.draft(), game.round.ending, now_ms)
    return room, facts


def _match_ended(room: Room, ending: RoundOver, now_ms: int) -> Room:
    table = room.table
    table.last_match_ms = now_ms
    winner = None if ending.winner is None else table.seats[ending.winner]
    if winner:
        winner.wins += 1
    if table.attempt:
        turns = ending.turns[0] if isinstance(winner, Person) else None
        table.attempt = attempt.ended(table.attempt, turns, now_ms)
    return room
