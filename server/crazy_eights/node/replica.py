"""This node's copy of one room, as a state machine with no I/O. `live_room.py` drives it.

Requests are decided one at a time, each on the newest copy, and announced once Redis holds the
result. An ordinary move goes:

    submit -> Ready -> (Commit) -> Committing -> replied -> (Announce) -> Ready

Inputs only take note. After each, the caller carries out every `next_action` in turn.
"""

import contextlib
from collections.abc import Callable, Sequence
from typing import TypeAlias

from msgspec import Struct

from crazy_eights.rooms.change import Change
from crazy_eights.rooms.state import Room
from crazy_eights.rooms.stored.commit import Commit, Outcome, Reply
from crazy_eights.rooms.stored.snapshot import (
    Damaged,
    Entries,
    NewerFormat,
    Revision,
    has_landed,
    head_of,
    read_entry,
    read_room,
    version_of,
    write_change,
)
from crazy_eights_protocol.refusals import Close, Refusal, TurnedAway

No: TypeAlias = Refusal | TurnedAway
Decide: TypeAlias = Callable[[Room], Change | None]


def unavailable() -> Refusal:
    return Refusal("unavailable", "The game cannot be stored just now. It is safe to try again.")


def no_room() -> TurnedAway:
    return TurnedAway(Close.NO_ROOM, "There is no such table, or it has expired.")


class Request(Struct):
    """`decide` may run several times, and returns None if there is nothing to do.

    With `settle`, `decide` gives only a room that is not yet settled. Such requests that are queued
    together are settled once, and so become one change and one update.
    """

    decide: Decide
    done: Callable[[No | None], None] | None = None
    settle: Callable[[Room], Change] | None = None
    reread: bool = False  # The copy has been checked against Redis since it was first refused.


# Actions, beside Commit. A Commit and a Read each get one call of `replied`.


class Read(Struct, frozen=True):
    head: bytes


class Announce(Struct, frozen=True, gc=False):
    """The stored `change` led to `revision` from the one that the sockets were last shown.

    After that the `requests` that made it are done. There are none if another node made it.
    """

    revision: Revision
    change: Change
    requests: Sequence[Request] = ()


class Sync(Struct, frozen=True):
    revision: Revision


class Answer(Struct, frozen=True):
    """These are refused, or had nothing to do."""

    requests: Sequence[Request]
    no: No | None = None


class Wait(Struct, frozen=True):
    """Tell the sockets to wait."""


class Retry(Struct, frozen=True):
    """Call `recover` when Redis may be back."""


class Dismiss(Struct, frozen=True):
    why: TurnedAway


Action: TypeAlias = Commit | Read | Announce | Sync | Answer | Wait | Retry | Dismiss


# States.


class Ready(Struct, frozen=True):
    pass


class Reading(Struct, frozen=True):
    asked: Read


class Committing(Struct, frozen=True, gc=False):
    asked: Commit
    requests: list[Request]


class Offline(Struct, frozen=True):
    """Redis did not answer. Everything is refused."""


class Restoring(Struct, frozen=True):
    """Still refusing. Once this commit is stored no earlier one can land, so the sync is final."""

    asked: Commit
    restore: Callable[[Room], Change]


State: TypeAlias = Ready | Reading | Committing | Offline | Restoring

_READY = Ready()
_MATCHED = Outcome.MATCHED


class Replica:
    __slots__ = ("_actions", "_heard", "_new_id", "_queue", "revision", "state")

    def __init__(self, new_id: Callable[[], bytes]) -> None:
        self.state: State = _READY
        self.revision: Revision | None = None
        self._new_id = new_id
        self._queue: list[Request] = []
        self._heard: list[bytes | None] = []
        self._actions: list[Action] = []

    def submit(self, request: Request) -> None:
        if isinstance(self.state, (Offline, Restoring)):
            self._actions.append(Answer([request], unavailable()))
        else:
            self._queue.append(request)

    def hear(self, entry: bytes | None) -> None:
        """Takes an entry that a node published, or None when one may have been missed."""
        if not isinstance(self.state, (Offline, Restoring)):
            self._heard.append(entry)

    def next_action(self) -> Action | None:
        while not self._actions and self.state is _READY:
            if self._heard:
                self._take_in_heard()
            elif not self._queue:
                break
            elif self.revision is None:
                self._read()
            else:
                self._decide(self.revision)
        return self._actions.pop(0) if self._actions else None

    def replied(self, asked: Commit | Read, reply: Reply) -> None:
        state = self.state
        if isinstance(state, (Ready, Offline)) or state.asked is not asked:
            return  # It was given up on, or has been answered already.
        if reply is _MATCHED and isinstance(state, Committing):
            self._announce(state)
        elif reply is Outcome.UNKNOWN:
            self._go_offline()
        elif reply is Outcome.GONE:
            self.give_up(no_room())
        else:
            try:
                self._conclude(state, None if isinstance(reply, Outcome) else reply)
            except NewerFormat:
                self.give_up(TurnedAway(Close.RESTART, "The server is being upgraded."))

    def lose_redis(self) -> None:
        if not isinstance(self.state, Offline):
            self._go_offline()

    def recover(self, restore: Callable[[Room], Change]) -> None:
        if isinstance(self.state, Offline) and self.revision:
            self._restore(self.revision, restore)

    def give_up(self, why: TurnedAway) -> None:
        self._actions.append(Dismiss(why))
        self._refuse_all(why)
        self.state, self.revision = _READY, None

    def _decide(self, base: Revision) -> None:
        request = self._queue[0]
        try:
            change = request.decide(base.room)
        except (Refusal, TurnedAway) as no:
            # This copy may be behind, and what it refuses may be allowed by now.
            if request.reread:
                self._actions.append(Answer([self._queue.pop(0)], no))
            else:
                request.reread = True
                self._read()
            return
        if change is None:
            self._actions.append(Answer([self._queue.pop(0)]))
            return
        count = 1
        if request.settle:
            room, count = self._merged(change.room)
            change = request.settle(room)
        self.state = Committing(self._commit(base, change), self._queue[:count])
        del self._queue[:count]

    def _merged(self, room: Room) -> tuple[Room, int]:
        """Adds the next requests that are to be settled; says how many the room then has in it."""
        count = 1
        with contextlib.suppress(Refusal, TurnedAway):  # That one is refused in its own turn.
            for request in self._queue[1:]:
                if not (request.settle and (change := request.decide(room))):
                    break
                room, count = change.room, count + 1
        return room, count

    def _commit(self, base: Revision, change: Change) -> Commit:
        revision, entry = write_change(base, change, self._new_id())
        commit = Commit(base, revision, entry, change)
        self._actions.append(commit)
        return commit

    def _restore(self, base: Revision, restore: Callable[[Room], Change]) -> None:
        self.state = Restoring(self._commit(base, restore(base.room)), restore)

    def _read(self) -> None:
        self.state = Reading(Read(self.revision.head if self.revision else b""))
        self._actions.append(self.state.asked)

    def _conclude(self, state: Reading | Committing | Restoring, stored: Entries | None) -> None:
        """`stored` is what Redis holds, if that was not what this node had."""
        if stored and self.revision and head_of(stored[-1]) == self.revision.head:
            raise Damaged("the head is not that of the last entry")  # Every commit would lose.
        landed = None
        if not isinstance(state, Reading):
            landed = has_landed(state.asked.revision, stored) if stored else True
        if isinstance(state, Committing) and landed is None:
            self._go_offline()  # Deciding again might do it twice.
            return
        if isinstance(state, Committing) and landed:
            self._announce(state)
        elif isinstance(state, Committing):
            self._queue[:0] = state.requests
        elif isinstance(state, Restoring) and landed:
            self._sync(state.asked.revision)
            self._heard.append(None)  # Nothing was heard meanwhile.
        elif isinstance(state, Restoring) and stored:
            self.revision = read_room(stored)
            self._restore(self.revision, state.restore)
            return
        self.state = _READY
        if stored:
            self._catch_up(stored)

    def _catch_up(self, stored: Entries) -> None:
        """Goes to what Redis holds: step by step if it can, so that no socket needs a sync."""
        earlier = [
            each for each in self._heard if each and version_of(each) < version_of(stored[0])
        ]
        for entry in (*earlier, *stored):
            if self.revision:
                self._follow(self.revision, entry)
        if not (self.revision and self.revision.head == head_of(stored[-1])):
            self._sync(read_room(stored))

    def _take_in_heard(self) -> None:
        entry, copy = self._heard.pop(0), self.revision
        if entry and copy:
            with contextlib.suppress(NewerFormat, Damaged):  # The read will tell.
                if copy.includes(head_of(entry)) or self._follow(copy, entry):
                    return
        self._heard = [each for each in self._heard if each]  # One read settles every doubt.
        if copy:
            self._read()

    def _follow(self, copy: Revision, entry: bytes) -> bool:
        if step := read_entry(copy, entry):
            self.revision = step[0]
            self._actions.append(Announce(*step))
        return step is not None

    def _announce(self, state: Committing) -> None:
        commit = state.asked
        self.state, self.revision = _READY, commit.revision
        self._actions.append(Announce(commit.revision, commit.change, state.requests))

    def _sync(self, revision: Revision) -> None:
        self.revision = revision
        self._actions.append(Sync(revision))

    def _go_offline(self) -> None:
        if not isinstance(self.state, Restoring):
            self._actions.append(Wait())
        self._refuse_all(unavailable())
        if self.revision is None:  # Nobody got in, so there is nothing to restore.
            self.state = _READY
        else:
            self.state = Offline()
            self._actions.append(Retry())

    def _refuse_all(self, no: No) -> None:
        in_flight = self.state.requests if isinstance(self.state, Committing) else []
        self._actions.append(Answer(in_flight + self._queue, no))
        self._queue, self._heard = [], []
