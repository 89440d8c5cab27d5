"""One person's stay in one room: legal moves at a human pace, each of them timed."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from random import Random
from time import monotonic, sleep
from typing import Protocol

from locust.env import Environment
from msgspec.structs import replace

from crazy_eights.load.link import Fault, Link
from crazy_eights_protocol import Play, Sight, legal_moves
from crazy_eights_protocol.commands import Hello, Ready, Say, Start
from crazy_eights_protocol.events import Said
from crazy_eights_protocol.links import Link as Address
from crazy_eights_protocol.messages import Error, Update
from crazy_eights_protocol.talk import Phrase
from crazy_eights_protocol.views import GameView

MOVE = "move to update"
DEAL = "wait for a deal"
GATHER_S = 5
# A public table waits this long at most for more people, or for a rematch.
PUBLIC_WAIT_S = 20
# So that a phrase, three draws and a play fit in a public table's turn.
PUBLIC_THINK_S = 2.5
AWAY_S = (0.5, 3)
SPREAD = (0.5, 1.5)


class Guest(Protocol):
    environment: Environment
    server: str
    token: str
    chance: Random


@contextmanager
def visiting(user: Guest, code: str, *, watch: bool = False) -> Iterator["Visit"]:
    """Leaves the room at the end. A Fault is counted, and ends the visit early."""
    visit = Visit(user, code, watch)
    try:
        yield visit
    except Fault as fault:
        visit.fail(fault)
    finally:
        visit.leave()


class Visit:
    def __init__(self, user: Guest, code: str, watch: bool) -> None:
        options = user.environment.parsed_options
        assert options
        self._events, self._chance = user.environment.events, user.chance
        self._think_s, self._stall_s = options.think_ms / 1000, options.stall_seconds
        hello = Hello(1, user.token, type(user).__name__, watch=watch, compact=True)
        self._link = Link(Address(user.server, code).socket, hello, self._stall_s)
        self._doing = "table"
        self._echoes = 0  # of this person's own lines

    def join(self) -> None:
        with self._timed("join"):
            self._link.open()

    def leave(self) -> None:
        self._link.leave()

    def fail(self, fault: Fault) -> None:
        self._report(self._doing, None, fault)

    def gather(self, people: int) -> None:
        """Waits in the lobby for the deal. The host does not wait long for latecomers."""
        link, start_at = self._link, monotonic() + GATHER_S
        while link.game is None and monotonic() < start_at:
            if self._is_host() and self._people() >= people:
                break
            self._receive(start_at)
        stalled_at, started = monotonic() + GATHER_S + self._stall_s, False
        while link.game is None:
            if self._is_host() and not started:
                link.send(Start())
                started = True
            self._receive_or_stall(stalled_at)

    def await_a_seat(self) -> None:
        """At a public table, which may first have a match to finish."""
        link, self._think_s = self._link, min(self._think_s, PUBLIC_THINK_S)
        with self._timed(DEAL):
            while link.room.you is None or link.room.phase != "playing":
                if link.room.you is None and not link.room.waiting:
                    raise Fault("the seat was not kept")
                seen, stalled_at = (
                    (link.room, link.game),
                    monotonic() + PUBLIC_WAIT_S + self._stall_s,
                )
                while (link.room, link.game) == seen:
                    self._receive_or_stall(stalled_at)

    def report_cards(self, name: str, since: float) -> None:
        """For a table that was dealt as it opened."""
        if not self._game.hand:
            raise Fault("no cards were dealt")
        self._report(name, (monotonic() - since) * 1000)

    def say(self, phrase: Phrase) -> None:
        self._think()
        with self._timed("say"):
            self._link.send(Say(phrase=phrase))
            echoes, stalled_at = self._echoes, monotonic() + self._stall_s
            while self._echoes == echoes:
                self._receive_or_stall(stalled_at)

    def play(self, rounds: int, drop_every_s: float = inf) -> None:
        link = self._link
        drop_at = monotonic() + self._about(drop_every_s)
        last_round = self._game.round + rounds - 1
        while self._people() and not (self._game.result and self._game.round >= last_round):
            if monotonic() >= drop_at:
                self._drop_and_return()
                drop_at = monotonic() + self._about(drop_every_s)
                continue
            game = self._game
            if game.legal:
                self._think()
                self._move(game)
                continue
            if game.result and link.room.you is not None:
                self._think()
                link.send(Ready(game.round))
            self._await_others(game.step)

    def watch(self, seconds: float) -> None:
        leave_at = monotonic() + seconds
        while monotonic() < leave_at and self._people():
            self._await_others(self._game.step)

    @property
    def _game(self) -> GameView:
        if self._link.game is None:
            raise Fault("the game vanished")
        return self._link.game

    def _think(self) -> None:
        done_at = monotonic() + self._about(self._think_s)
        while monotonic() < done_at:
            self._receive(done_at)

    def _move(self, game: GameView) -> None:
        room = self._link.room
        assert room.you is not None and game.legal
        moves = legal_moves(Sight(room.you, room.settings.rules, game, game.legal, []))
        move = self._chance.choice([move for move in moves if isinstance(move, Play)] or moves)
        with self._timed(MOVE):
            self._link.send(replace(move, id=game.step))
            stalled_at = monotonic() + self._stall_s
            while self._game.step == game.step:
                self._receive_or_stall(stalled_at)

    def _await_others(self, step: int) -> None:
        # The seat on turn may be a phone that thinks for as long as it can and also drops.
        stalled_at = monotonic() + self._think_s * SPREAD[1] + AWAY_S[1] + self._stall_s
        while self._game.step == step and self._people():
            self._receive_or_stall(stalled_at)

    def _about(self, seconds: float) -> float:
        return seconds * self._chance.uniform(*SPREAD)

    def _drop_and_return(self) -> None:
        link, seat = self._link, self._link.room.you
        link.drop()
        sleep(self._chance.uniform(*AWAY_S))
        with self._timed("reconnect"):
            link.open()
            if seat is not None and link.room.you != seat:
                raise Fault("the seat was not kept")

    def _receive_or_stall(self, stalled_at: float) -> None:
        if monotonic() >= stalled_at:
            raise Fault("stalled table")
        self._receive(stalled_at)

    def _receive(self, until: float) -> None:
        message = self._link.receive(until - monotonic())
        if isinstance(message, Update):
            own = self._link.room.person
            self._echoes += sum(isinstance(e, Said) and e.person == own for e in message.events)
        elif isinstance(message, Error):
            # Only moves carry an id. A `ready` may fairly cross with the deal that it asks for.
            if message.id is not None:
                raise Fault(f"legal move refused: {message.code}")
            if message.code != "stale":
                raise Fault(f"command refused: {message.code}")

    def _is_host(self) -> bool:
        room = self._link.room
        return room.you is not None and room.you == room.host

    def _people(self) -> int:
        return sum(1 for seat in self._link.room.seats if seat and not seat.bot)

    @contextmanager
    def _timed(self, name: str) -> Iterator[None]:
        """A Fault leaves `name` standing, and so is counted under it."""
        self._doing, began = name, monotonic()
        yield
        self._report(name, (monotonic() - began) * 1000)
        self._doing = "table"

    def _report(self, name: str, took_ms: float | None, fault: Fault | None = None) -> None:
        self._events.request.fire(
            request_type="WS", name=name, response_time=took_ms, response_length=0, exception=fault
        )
