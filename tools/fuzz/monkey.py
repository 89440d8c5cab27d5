"""Arbitrary commands, and a room that takes them as a node would and checks itself each time."""

from datetime import UTC, date, datetime

import msgpack
from msgspec import inspect

from crazy_eights.bots import levels
from crazy_eights.daily.attempt import Attempt
from crazy_eights.game.cards import DECK, fresh_deck
from crazy_eights.node.link import pack
from crazy_eights.rooms.commands import obey
from crazy_eights.rooms.deadlines import bot_turn, next_deadline_ms, settle
from crazy_eights.rooms.finished import record_json, round_finished
from crazy_eights.rooms.log import write_facts
from crazy_eights.rooms.moves import move_by_bot, move_by_person
from crazy_eights.rooms.presence import arrive, attend, present_on
from crazy_eights.rooms.settings import first_settings, new_room
from crazy_eights.rooms.snapshot import Snapshot, read_snapshot, write_snapshot
from crazy_eights.rooms.state import Moment
from crazy_eights.rooms.view import Scene, places, sight_on_turn, table_view
from crazy_eights_protocol.codec import decode_command
from crazy_eights_protocol.commands import Command, Hello, Move, Ping
from crazy_eights_protocol.refusals import Refusal, TurnedAway
from crazy_eights_protocol.settings import SettingsPatch
from crazy_eights_protocol.validation import type_info, validate

NOON = datetime(2026, 6, 15, 12, tzinfo=UTC)

NAMES = [
    "",
    " ",
    "Ann",
    "ann",
    "Ann 2",
    "Nova",
    "\0",
    "\u202e",
    "👩‍👩‍👧" * 30,
    "e" + "\u0301" * 900,
]
_TEXTS = {"card": DECK, "also": DECK, "token": ["t" * 22], "daily": ["today", "2026-02-30"]}


def any_value(kind, chance, name=""):
    """Read off the protocol's own types, so that a new command or field is covered unasked."""
    match kind:
        case inspect.Metadata():
            return any_value(kind.type, chance, name)
        case inspect.UnionType():
            return any_value(chance.choice(kind.types), chance, name)
        case inspect.StructType():
            given = [field for field in kind.fields if field.required or chance.random() < 0.25]
            fields = {each.encode_name: any_value(each.type, chance, each.name) for each in given}
            return fields | ({kind.tag_field: kind.tag} if kind.tag else {})
        case inspect.CollectionType():
            return [any_value(kind.item_type, chance, name) for _ in range(chance.randrange(4))]
        case inspect.LiteralType():
            return chance.choice(kind.values)
        case inspect.IntType():
            least, most = (kind.ge, kind.le) if kind.le else (kind.gt + 1, kind.lt - 1)
            return chance.choice([least, most, chance.randint(least, most)])
        case inspect.StrType():
            return chance.choice(_TEXTS.get(name, NAMES))
        case inspect.BoolType():
            return chance.random() < 0.5
        case inspect.NoneType():
            return None
    raise NotImplementedError(kind)


def any_command(chance, step=0, round_number=0):
    """Well formed, and mostly for the current step or round, so as to get past `stale`."""
    command = any_value(type_info(Command), chance)
    current = {"step": step, "round": round_number}
    return command | {key: current[key] for key in current.keys() & command if chance.randrange(9)}


def any_bytes(chance):
    """Noise, or a command that has had an accident."""
    command = any_command(chance)
    if chance.random() < 0.3:
        odd = [None, -1, 2**64 - 1, 1.5, b"8H", "8H", [[]], {"t": {}}, msgpack.Timestamp(0)]
        return msgpack.packb(command | {chance.choice([*command, b"t", ""]): chance.choice(odd)})
    frame = bytearray(msgpack.packb(command) if chance.random() < 0.9 else b"\0")
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(frame) + 1)
        frame[at : at + chance.randrange(3)] = chance.randbytes(chance.randrange(3))
    return bytes(frame)


class CheckedRoom:
    """Ann's. Any exception but a refusal, and any broken invariant, is let through."""

    def __init__(self, chance, **settings):
        self.chance, self.now_ms = chance, int(NOON.timestamp() * 1000)
        settings = first_settings(validate(settings, SettingsPatch), self.now_ms)
        attempt = settings.daily and Attempt(date.fromisoformat(settings.daily), bytes(32), 9)
        self.room = new_room("K7M2QX", settings, "ann", self.now_ms, attempt)
        self.arrive("ann", Hello(1, "t" * 22, "Ann"))

    @property
    def connected(self):
        return sorted(present_on(self.room.table, "node"))

    def arrive(self, who, hello):
        return self._decide(lambda room: arrive(room, who, hello, "node", 2, self._moment()))

    def depart(self, who):
        here = set(self.connected) - {who}
        self._decide(lambda room: attend(room, "node", here, self._moment()))

    def receive(self, who, frame):
        """The command, if it was carried out."""
        try:
            command = decode_command(frame)
        except Refusal as refusal:
            pack(refusal.message)
            return None
        if isinstance(command, Hello):
            done = self.arrive(who, command)
        elif isinstance(command, Move):
            done = self._decide(lambda room: move_by_person(room, who, command, self.now_ms))
        elif not (done := isinstance(command, Ping)):
            done = self._decide(lambda room: obey(room, who, command, self._moment()))
        return command if done else None

    def wait(self):
        """Until the next deadline, acting on which must change the room: else it would ring on."""
        due_ms, turn = next_deadline_ms(self.room), bot_turn(self.room)
        if due_ms is None:
            return
        self.now_ms = max(self.now_ms, due_ms)
        before = self.room
        if turn and turn.due_ms == due_ms:
            move = levels.choose("easy", sight_on_turn(before), self.chance)
            assert self._decide(lambda room: move_by_bot(room, move, turn.auto, self.now_ms))
        else:
            assert self._decide(lambda room: settle(room.draft(), self._moment()))
        assert self.room != before

    def _moment(self):
        return Moment(self.now_ms, self.chance.randbytes(32), True)

    def _decide(self, decide):
        before = self.room
        stored = _stored(before)
        try:
            self.room, facts = decide(before)
        except (Refusal, TurnedAway) as no:
            pack(str(no))
            return False
        finally:
            assert _stored(before) == stored, "a decision changed the room that it was given"
        self._check(before, facts)
        return True

    def _check(self, before, facts):
        room, table = self.room, self.room.table
        assert read_snapshot(_stored(room, facts)).room == room
        assert len(places(table)) == len(list(table.people())), "somebody is in two places"
        assert len(table.seats) == table.settings.seats
        scene = Scene(room, 1, self.now_ms)
        for place in set(places(table).values()):
            pack(scene.update(place, facts, table_view(room)))
        if game := room.live_game:
            cards = [*game.round.stock, *game.round.discards, *sum(game.round.hands, ())]
            assert sorted(cards) == sorted(fresh_deck(len(table.seats)))
            assert all(table.seats) and len(game.round.hands) == len(table.seats)
        if finished := round_finished(before, room):
            record_json(finished[1])


def _stored(room, facts=()):
    return write_snapshot(Snapshot(1, bytes(8), write_facts(facts), room))
