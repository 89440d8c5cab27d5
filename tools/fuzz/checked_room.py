"""A room that takes commands as a node would, with no I/O, and checks itself after each."""

import copy
from datetime import UTC, date, datetime

import msgpack

from crazy_eights.bots import levels
from crazy_eights.node.link import pack
from crazy_eights.records.write import write_record
from crazy_eights.rooms.change import Draft, Moment
from crazy_eights.rooms.clocks import bot_turn, next_deadline_ms
from crazy_eights.rooms.commands import obey
from crazy_eights.rooms.kinds.attempt import Attempt
from crazy_eights.rooms.log import read_facts
from crazy_eights.rooms.moves import move_by_bot, move_by_person
from crazy_eights.rooms.opening import first_settings, new_room
from crazy_eights.rooms.seating.arrivals import Caller, arrive, attend
from crazy_eights.rooms.settle import settled
from crazy_eights.rooms.state import AT_THE_TABLE
from crazy_eights.rooms.stored.finished import record_json
from crazy_eights.rooms.stored.snapshot import Revision, read_entry, write_change, write_snapshot
from crazy_eights.rooms.updates import Updates, Viewer
from crazy_eights.rooms.view import sight_on_turn
from crazy_eights_protocol.codec import decode_command
from crazy_eights_protocol.commands import Hello, Move, Ping
from crazy_eights_protocol.patches import Patcher
from crazy_eights_protocol.refusals import Refusal, TurnedAway
from crazy_eights_protocol.settings import SettingsPatch
from crazy_eights_protocol.validation import validate

NOON = datetime(2026, 6, 15, 12, tzinfo=UTC)


class Screens:
    """What one person is sent on a whole socket and on a compact one, which must agree."""

    def __init__(self, identity):
        self.viewers = Viewer(identity, False), Viewer(identity, True)
        self._patcher = Patcher()
        self.room = self.game = None
        self.events = []

    def sync(self, updates):
        self.show(*map(updates.sync, self.viewers))

    def show(self, whole, compact):
        whole, patched = msgpack.unpackb(whole), self._patcher.whole(msgpack.unpackb(compact))
        assert patched == whole, "a patch does not give the whole view"
        self.room, self.game = whole.get("room", self.room), whole["game"]
        self.events += whole["events"]


class CheckedRoom:
    """Ann's. Any exception but a refusal, and any broken invariant, is let through."""

    def __init__(self, chance, max_watchers=2, **settings):
        self.chance, self.now_ms = chance, int(NOON.timestamp() * 1000)
        self.screens, self.changes, self.refusal = {}, [], None
        self._max_watchers, self._pack = max_watchers, None
        settings = first_settings(validate(settings, SettingsPatch), self.now_ms)
        day = settings.daily and date.fromisoformat(settings.daily)
        attempt = day and Attempt(day, bytes(32), 9, first=True)
        self._revision = Revision(
            0, bytes(8), new_room("K7M2QX", settings, "ann", self._moment(), attempt)
        )
        self._updates = Updates(self.room, 0, self.now_ms, "build")
        self.arrive("ann", Hello(1, "t" * 22, "Ann"))

    @property
    def room(self):
        return self._revision.room

    @property
    def connected(self):
        return sorted(self.screens)

    def twin(self, chance):
        """The same room with sockets of its own, so that what befalls it leaves this one alone."""
        twin = copy.copy(self)
        twin.chance, twin.changes = chance, []
        twin._updates = Updates(self.room, self._revision.version, self.now_ms, "build")
        twin.screens = {who: Screens(who) for who in self.screens}
        for screens in twin.screens.values():
            screens.sync(twin._updates)
        return twin

    def arrive(self, who, hello, device=None):
        caller = Caller(who, device or who, hello)
        if not self.decide(
            lambda room: arrive(room, caller, "node", self._max_watchers, self._moment())
        ):
            return False
        self.screens[caller.identity] = Screens(caller.identity)
        self.screens[caller.identity].sync(self._updates)
        return True

    def depart(self, who):
        del self.screens[who]
        self.decide(lambda room: attend(room, "node", self.screens, self._moment()))

    def receive(self, who, frame):
        """The command, if it was carried out."""
        try:
            command = decode_command(frame)
        except Refusal as refusal:
            pack(refusal.message)
            return None
        return command if self.obey(who, command) else None

    def obey(self, who, command, device=""):
        if isinstance(command, Hello):
            return self.arrive(who.removesuffix("/screen"), command)
        if isinstance(command, Move):
            return self.decide(lambda room: move_by_person(room, who, command, self._moment()))
        return isinstance(command, Ping) or self.decide(
            lambda room: obey(room, who, command, self._moment(), device)
        )

    def wait(self):
        """Until the next deadline, acting on which must change the room: else it would ring on."""
        due_ms, turn = next_deadline_ms(self.room), bot_turn(self.room)
        if due_ms is None:
            return
        self.now_ms = max(self.now_ms, due_ms)
        before = self.room
        if turn and turn.due_ms == due_ms:
            move = levels.choose("easy", sight_on_turn(before), self.chance)
            assert self.decide(lambda room: move_by_bot(room, move, turn.auto, self._moment()))
        else:
            assert self.decide(lambda room: settled(Draft(room, self._moment())))
        assert self.room != before

    def advance(self, seconds):
        """As on a node, a room with no socket keeps no deadline unless it is slow."""
        until_ms = self.now_ms + round(seconds * 1000)
        while self.screens or self.room.settings.slow:
            if (due_ms := next_deadline_ms(self.room)) is None or due_ms > until_ms:
                break
            self.wait()
        self.now_ms = until_ms

    def decide(self, decide):
        """Whether it was allowed. If not, `refusal` says why."""
        before = self._revision
        stored = write_snapshot(before)
        try:
            change = decide(before.room)
        except (Refusal, TurnedAway) as no:
            pack(str(no))
            self.refusal = no.code
            return False
        finally:
            assert write_snapshot(before) == stored, "a decision changed the room that it was given"
        if change:
            self.changes.append((self.now_ms, before.room, change))
            self._store(before, change)
            self._check(change)
            self._announce(change)
        return True

    def _moment(self):
        return Moment(self.now_ms, lambda: self.chance.randbytes(32))

    def _store(self, before, change):
        self._revision, entry = write_change(before, change, (before.version + 1).to_bytes(8))
        revision, read = read_entry(before, entry)
        assert (revision, list(read.facts)) == (self._revision, list(change.facts))

    def _check(self, change):
        room = change.room
        seated = sorted(seat.identity for seat in room.seated().values())
        assert seated == sorted(room.with_role("seated")), "somebody is in two places, or in none"
        assert len(room.seats) == room.settings.seats
        assert (room.lineup is None) == (room.phase in ("lobby", "playing"))
        if game := room.live_game:
            cards = sorted([*game.round.stock, *game.round.discards, *sum(game.round.hands, ())])
            if self._pack is None or self._pack[0] != game.round_number:
                self._pack = game.round_number, cards
            assert cards == self._pack[1], "a card has appeared or vanished"
            assert all(room.seats) and len(game.round.hands) == len(room.seats)
        if change.finished:
            names = [player.name for player in room.lineup.players]
            as_played = write_record(room.settings.rules, names, read_facts(room.log))
            assert record_json(change.finished) == as_played

    def _announce(self, change):
        for who in self.connected:
            if change.room.role_of(who) not in AT_THE_TABLE:
                del self.screens[who]
        viewers = [viewer for screens in self.screens.values() for viewer in screens.viewers]
        frames = iter(self._updates.next(change, self.now_ms, viewers))
        for screens in self.screens.values():
            screens.show(next(frames), next(frames))
        if self.screens:  # What has been sent adds up to what a fresh socket is sent.
            who = self.chance.choice(self.connected)
            fresh = Screens(who)
            fresh.sync(self._updates)
            assert (fresh.room, fresh.game) == (self.screens[who].room, self.screens[who].game)
