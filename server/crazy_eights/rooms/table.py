"""A room's whole behaviour, with no I/O.

    a command, or the time  ->  a Change  ->  (the driver stores it)  ->  frames, the next deadline

The two halves are apart because a driver stores before it announces, and may have to decide again
on a newer room. So a decision is made on the room that it is given, and changes nothing here. A
node drives a table through its replica; the browser drives one with none.
"""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Generic, TypeAlias, TypeVar

from msgspec import Struct

from crazy_eights.rooms.bot_player import BotPlayer, Search
from crazy_eights.rooms.change import Change, Draft, Moment
from crazy_eights.rooms.clocks import bot_turn, is_ahead, next_deadline_ms
from crazy_eights.rooms.commands import RoomCommand, made_ready, obey
from crazy_eights.rooms.kinds.together import check_look
from crazy_eights.rooms.moves import move_by_person
from crazy_eights.rooms.seating.arrivals import Caller, arrive, attend, restore, why_gone
from crazy_eights.rooms.settle import settled
from crazy_eights.rooms.state import Identity, Room
from crazy_eights.rooms.updates import Updates, Viewer
from crazy_eights.rooms.view import sight_on_turn
from crazy_eights_protocol.commands import Draw, Move, Pass, Play, Ready
from crazy_eights_protocol.refusals import Close, TurnedAway

Socket = TypeVar("Socket")

_MOVES = (Play, Draw, Pass)


class Output(Struct, Generic[Socket], frozen=True, gc=False):
    """What to send, and which sockets to close. The table has already forgotten those."""

    frames: Iterable[tuple[Socket, bytes]]
    dismissed: Sequence[tuple[Socket, TurnedAway]] = ()


class NotYet(Struct, frozen=True):
    """Nothing is due before `deadline_ms`, or at all."""

    deadline_ms: int | None


# None: nobody is looking, or a search is running.
Due: TypeAlias = Change | Search | NotYet | None


class Table(Generic[Socket]):
    """`node` names the driver, to which the sockets belong. Call `sync` before showing more."""

    __slots__ = ("_build", "_node", "_updates", "bots", "viewers")
    _updates: Updates

    def __init__(
        self, node: str, build: str, chance: Random, bot_failed: Callable[[Exception], None]
    ) -> None:
        self.viewers: dict[Socket, Viewer] = {}
        self.bots = BotPlayer(chance, bot_failed)
        self._node = node
        self._build = build

    # Deciding. Each may raise a Refusal, or TurnedAway.

    def arrive(self, room: Room, caller: Caller, max_watchers: int, moment: Moment) -> Change:
        return arrive(room, caller, self._node, max_watchers, moment)

    move = staticmethod(move_by_person)

    def decide(
        self, room: Room, viewer: Viewer, command: Move | RoomCommand, moment: Moment
    ) -> Change:
        if isinstance(command, _MOVES):
            return move_by_person(room, viewer.identity, command, moment)
        return obey(room, viewer.identity, command, moment, viewer.device)

    def ready(self, room: Room, viewer: Viewer, ready: Ready, moment: Moment) -> Change:
        """Half of `decide`, so that those which come together need one `settle`."""
        return Change(made_ready(room, viewer.identity, ready, moment.now_ms))

    def settle(self, room: Room, moment: Moment) -> Change:
        return settled(Draft(room, moment))

    def act(self, room: Room, moment: Moment) -> Due:
        """Does what is due. Only a slow room plays on with nobody looking."""
        if not (self.viewers or room.settings.slow):
            return None
        if is_ahead(room, moment.now_ms):
            return self.restore(room, moment)
        due_ms = next_deadline_ms(room)
        if due_ms is None or due_ms > moment.now_ms:
            return NotYet(due_ms)
        turn = bot_turn(room)
        if turn is None or turn.due_ms > due_ms:
            return self.settle(room, moment)
        return self.bots.move(room, turn, moment, may_search=bool(self.viewers))

    def act_on(self, room: Room, search: Search, found: Move | None, moment: Moment) -> Due:
        """Call it after `bots.end_search`, with None if the search came to nothing."""
        turn = bot_turn(room)
        if turn is None or sight_on_turn(room) != search.sight:
            return self.act(room, moment)
        return self.bots.move(room, turn, moment, may_search=False, found=found)

    def attend(self, room: Room, moment: Moment) -> Change | None:
        """Records who has a socket here."""
        return attend(room, self._node, self._identities(), moment)

    def restore(self, room: Room, moment: Moment) -> Change:
        """Ends a time in which nobody could play."""
        return restore(room, self._node, self._identities(), moment)

    # Showing what has been stored.

    def sync(self, room: Room, version: int, now_ms: int) -> Output[Socket]:
        dismissed = self._dismiss_those_gone(room)
        self._updates = updates = Updates(room, version, now_ms, self._build)
        frames = [(socket, updates.sync(viewer)) for socket, viewer in self.viewers.items()]
        return Output(frames, dismissed)

    def show(self, change: Change, now_ms: int) -> Output[Socket]:
        """For the change that leads on from the version shown last."""
        dismissed = self._dismiss_those_gone(change.room) if change.scope == "room" else ()
        frames = self._updates.next(change, now_ms, self.viewers.values())
        return Output(zip(self.viewers, frames), dismissed)  # noqa: B905

    def admit(self, socket: Socket, viewer: Viewer, max_tabs: int) -> Output[Socket]:
        """Call it when the viewer's arrival has just been shown."""
        tabs = [tab for tab, other in self.viewers.items() if other.identity == viewer.identity]
        too_many = TurnedAway(Close.TOO_MANY, "This game is open in too many tabs.")
        dismissed = self._dismiss([(tabs[0], too_many)] if len(tabs) >= max_tabs else [])
        self.viewers[socket] = viewer
        return Output([(socket, self._updates.sync(viewer))], dismissed)

    def look(self, room: Room, socket: Socket, seat: int | None) -> Output[Socket]:
        """Shows a shared device one seat's hand, or none. `room` is the one shown last."""
        viewer = self.viewers[socket]
        check_look(room, viewer.identity, seat)
        viewer.looks_at = seat
        return Output([(socket, self._updates.sync(viewer))])

    def drop(self, socket: Socket) -> None:
        """`attend` then records that it has gone."""
        self.viewers.pop(socket, None)

    def dismiss(self, why: TurnedAway, who: Callable[[Viewer], bool]) -> Output[Socket]:
        chosen = [(socket, why) for socket, viewer in self.viewers.items() if who(viewer)]
        return Output((), self._dismiss(chosen))

    def _identities(self) -> set[Identity]:
        return {viewer.identity for viewer in self.viewers.values()}

    def _dismiss_those_gone(self, room: Room) -> list[tuple[Socket, TurnedAway]]:
        reasons = ((socket, why_gone(room, each.identity)) for socket, each in self.viewers.items())
        return self._dismiss([(socket, why) for socket, why in reasons if why])

    def _dismiss(self, gone: list[tuple[Socket, TurnedAway]]) -> list[tuple[Socket, TurnedAway]]:
        for socket, _ in gone:
            del self.viewers[socket]
        return gone


def deadline_ms(room: Room, now_ms: int) -> int | None:
    """When to call `Table.act`, if the room does not change first."""
    due_ms = next_deadline_ms(room)
    return now_ms if due_ms is not None and is_ahead(room, now_ms) else due_ms
