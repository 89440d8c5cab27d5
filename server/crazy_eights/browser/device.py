"""The worker's way in. Calls and their results are msgpack, so that nothing else crosses over."""

from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from random import Random
from typing import TypeAlias

import msgspec
from msgspec import Struct

from crazy_eights.browser.game import Game, Step
from crazy_eights.browser.routes import Answer, Request, answer
from crazy_eights.browser.saved import read_saved
from crazy_eights.rooms.change import Moment
from crazy_eights.rooms.stored.snapshot import NewerFormat
from crazy_eights_protocol.refusals import Close


class _Call(Struct, tag_field="t", tag=str.lower):
    now_ms: int


class Ask(_Call):
    method: str
    path: str
    body: str
    saved: bytes | None


class Open(_Call):
    """Makes this the open room, in place of any other."""

    saved: bytes
    hello: bytes


class Receive(_Call):
    frame: bytes


class Ring(_Call):
    pass


Call: TypeAlias = Ask | Open | Receive | Ring

_decode = msgspec.msgpack.Decoder(Call).decode


def seeds_from(secret: str) -> Iterator[bytes]:
    return (sha256(f"{secret} {number}".encode()).digest() for number in count())


class Device:
    """Every shuffle, code and whim of a bot follows from `secret`."""

    _game: Game

    def __init__(self, secret: str, build: str) -> None:
        self._seeds = seeds_from(secret)
        self._chance = Random(secret)
        self._build = build

    def call(self, call: memoryview) -> bytes:
        return msgspec.msgpack.encode(self._carry_out(_decode(call)))

    def _carry_out(self, call: Call) -> Answer | Step:
        moment = Moment(call.now_ms, self._seeds.__next__)
        match call:
            case Ask():
                saved = read_saved(call.saved) if call.saved else None
                return answer(Request(call.method, call.path, call.body, saved, moment))
            case Open():
                try:
                    saved = read_saved(call.saved)
                except NewerFormat:
                    return Step(close=Close.RESTART)
                self._game = Game(saved, self._build, self._chance, call.now_ms)
                return self._game.receive(call.hello, moment)
            case Receive():
                return self._game.receive(call.frame, moment)
            case Ring():
                return self._game.ring(moment)
