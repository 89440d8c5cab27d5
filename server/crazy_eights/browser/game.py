"""One open room and its one socket: drives a `Table`, as a node's `LiveRoom` does."""

from random import Random
from traceback import print_exception

import msgspec
from msgspec import Struct

from crazy_eights.browser.report import report_of
from crazy_eights.browser.saved import YOU, Saved, write_saved
from crazy_eights.rooms.bot_player import Search
from crazy_eights.rooms.change import Change, Moment
from crazy_eights.rooms.effects import MatchEnded
from crazy_eights.rooms.seating.arrivals import Caller
from crazy_eights.rooms.settings import given
from crazy_eights.rooms.table import Output, Table, deadline_ms
from crazy_eights.rooms.updates import Viewer
from crazy_eights.rooms.view import sight_on_turn
from crazy_eights_protocol.commands import AskHint, Command, Configure, Hello, Lock, Look, Ping
from crazy_eights_protocol.messages import Error, Pong
from crazy_eights_protocol.offline import MAX_OFFLINE_ROUNDS
from crazy_eights_protocol.refusals import Refusal, TurnedAway

_SOCKET = "page"
_decode = msgspec.msgpack.Decoder(Command).decode
_pack = msgspec.msgpack.Encoder().encode


class Step(Struct):
    """What the worker is to do: store `saved` and `report`, and only then send the `frames`."""

    frames: list[bytes] = []
    saved: bytes | None = None
    over: bool = False  # whether the match in `saved` is
    report: str | None = None
    close: int | None = None
    deadline_ms: int | None = None


def needs_server() -> Refusal:
    return Refusal("forbidden", "That needs a server.", cause="needs_server")


class Game:
    def __init__(self, saved: Saved, build: str, chance: Random, now_ms: int) -> None:
        self._saved = saved
        self._table: Table[str] = Table("device", build, chance, print_exception)
        self._table.sync(saved.room, saved.version, now_ms)

    def receive(self, frame: bytes, moment: Moment) -> Step:
        step, command = Step(), _decode(frame)  # It comes from this release's own page.
        try:
            self._obey(command, moment, step)
        except Refusal as no:
            step.frames.append(_pack(Error(no.code, no.message, command.id, no.cause, no.values)))
        except TurnedAway as why:
            step.close = why.code
        step.deadline_ms = deadline_ms(self._saved.room, moment.now_ms)
        return step

    def ring(self, moment: Moment) -> Step:
        """Does what is due. A search is made on the spot, as it holds up no other table."""
        step, table, room = Step(), self._table, self._saved.room
        due = table.act(room, moment)
        if isinstance(due, Search):
            table.bots.end_search()
            due = table.act_on(room, due, due.run(), moment)
        if isinstance(due, Change):
            self._keep(due, moment, step)
        step.deadline_ms = deadline_ms(self._saved.room, moment.now_ms) if due else None
        return step

    def _obey(self, command: Command, moment: Moment, step: Step) -> None:
        table, room = self._table, self._saved.room
        if isinstance(command, Hello):
            self._keep(table.arrive(room, Caller(YOU, YOU, command), 1, moment), moment, step)
            _send(table.admit(_SOCKET, Viewer(YOU, command.compact, YOU), 1), step)
        elif isinstance(command, Ping):
            step.frames.append(_pack(Pong()))
        elif isinstance(command, Look):
            _send(table.look(room, _SOCKET, command.seat), step)
        elif _invites_others(command):
            raise needs_server()
        else:
            self._keep(table.decide(room, table.viewers[_SOCKET], command, moment), moment, step)
        if isinstance(command, AskHint):
            sight = sight_on_turn(self._saved.room)
            search = table.bots.search_for_hint(room, sight)
            step.frames.append(_pack(table.bots.hint(sight, search.run() if search else None)))

    def _keep(self, change: Change, moment: Moment, step: Step) -> None:
        version, before, rounds = self._saved
        room = change.room
        if before.phase == "match_over" and room.phase == "playing":
            rounds = {}  # They have been reported, and the server shows them from now on.
        if change.finished and room.game:
            kept = list(rounds.items())[1 - MAX_OFFLINE_ROUNDS :]
            rounds = dict(kept) | {room.game.round_number: change.finished}
        self._saved = Saved(version + 1, room, rounds)
        step.saved, step.over = write_saved(self._saved), room.phase == "match_over"
        for effect in change.effects:
            if isinstance(effect, MatchEnded):
                step.report = report_of(effect, rounds)
        _send(self._table.show(change, moment.now_ms), step)


def _invites_others(command: Command) -> bool:
    if isinstance(command, Configure):
        return bool(given(command.settings).keys() - {"bot_delay_ms"})
    return isinstance(command, Lock)


def _send(output: Output[str], step: Step) -> None:
    step.frames += [frame for _, frame in output.frames]
    for _, why in output.dismissed:
        step.close = why.code
