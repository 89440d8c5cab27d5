"""A room as a socket is shown it. The cards come from the game's one projection."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from crazy_eights.daily import calendar
from crazy_eights.game.state import Fact
from crazy_eights.game.view import events_seen, public_view, seat_view, sight
from crazy_eights.rooms.deadlines import clock_ms
from crazy_eights.rooms.log import read_facts
from crazy_eights.rooms.moves import live_game
from crazy_eights.rooms.state import Bot, Identity, Person, Room, Table
from crazy_eights_protocol.messages import Update
from crazy_eights_protocol.views import AttemptView, RoomView, SeatView, Sight, WatcherView


class Place(NamedTuple):
    """Where a person is. People in one place are shown the same."""

    seat: int | None
    waiting: bool


class Scene:
    """One version of a room at one time, with what all its viewers share worked out once."""

    __slots__ = ("_public", "_room", "_show_seed", "_version")

    def __init__(self, room: Room, version: int, now_ms: int) -> None:
        self._room = room
        self._version = version
        self._show_seed = show_seed = may_show_seed(room.table, now_ms)
        game = room.live_game
        self._public = game and public_view(game, room.paused, clock_ms(room, now_ms), show_seed)

    def update(self, place: Place, facts: Sequence[Fact], table: RoomView | None) -> Update:
        """`table` is the `table_view`, when this place has to be told of it."""
        public, game, seat = self._public, self._room.game, place.seat
        rules = self._room.table.settings.rules
        return Update(
            self._version,
            events_seen(facts, seat, self._show_seed),
            seat_view(public, game, rules, seat) if public and game else None,
            replace(table, you=seat, waiting=place.waiting) if table else None,
        )

    def sync(self, place: Place, build: str) -> Update:
        update = self.update(place, read_facts(self._room.log), table_view(self._room))
        return replace(update, sync=True, build=build)


def places(table: Table) -> dict[Identity, Place]:
    found = {watcher.identity: Place(None, watcher.waiting) for watcher in table.watchers}
    for seat, sitter in enumerate(table.seats):
        if isinstance(sitter, Person):
            found[sitter.identity] = Place(seat, False)
    return found


def table_view(room: Room) -> RoomView:
    """What everybody sees of the room, apart from their own place in it."""
    table, attempt = room.table, room.table.attempt
    return RoomView(
        code=table.code,
        host=table.seat_of(table.host),
        you=None,
        seats=tuple(_sitter_view(room, sitter) if sitter else None for sitter in table.seats),
        watchers=tuple(WatcherView(w.name, w.waiting) for w in table.watchers if w.nodes),
        settings=table.settings,
        tally=tuple(sitter.wins if sitter else 0 for sitter in table.seats),
        attempt=AttemptView(calendar.number(attempt.day), attempt.par, attempt.ranking)
        if attempt
        else None,
    )


def sight_on_turn(room: Room) -> Sight:
    return sight(live_game(room), room.table.settings.rules, read_facts(room.log))


def may_show_seed(table: Table, now_ms: int) -> bool:
    """Whether a finished round's seed, and so its record, may be shown."""
    return table.attempt is None or calendar.is_closed(table.attempt.day, now_ms)


def _sitter_view(room: Room, sitter: Person | Bot) -> SeatView:
    if isinstance(sitter, Bot):
        return SeatView(sitter.name, sitter.level, False, True, False, False)
    autoplay = sitter.autoplay and not room.in_lobby
    return SeatView(sitter.name, None, sitter.agent, bool(sitter.nodes), autoplay, sitter.ready)
