"""Refuses what does not suit a room's phase."""

from crazy_eights.game.match import check_turn
from crazy_eights.game.state import Game
from crazy_eights.rooms.state import Room
from crazy_eights_protocol.refusals import Refusal


def require_lobby(room: Room, otherwise: str) -> None:
    if room.phase != "lobby":
        raise Refusal("wrong_phase", otherwise, cause="already_started")


def live_game(room: Room) -> Game:
    if room.phase == "lobby" or room.game is None:
        raise Refusal("wrong_phase", "The game has not started.", cause="not_started")
    return room.game


def game_on_turn(room: Room, seat: int | None, step: int) -> Game:
    game = live_game(room)
    check_turn(game, seat, step, room.pause is not None)
    return game
