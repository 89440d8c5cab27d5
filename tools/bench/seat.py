"""One socket that plays. It shares the cores with the server, so it does little for each frame."""

import asyncio
import secrets
from collections import Counter
from time import perf_counter

import msgspec
from msgspec import UNSET, Struct, UnsetType
from picows import WSCloseCode, WSListener, WSMsgType


class Legal(Struct, gc=False):
    play: tuple[str, ...]


class Game(Struct, gc=False):
    """A whole game, or a patch to one."""

    step: int | UnsetType = UNSET
    round: int | UnsetType = UNSET
    turn: int | UnsetType | None = UNSET
    hand: tuple[str, ...] | UnsetType = UNSET
    legal: Legal | UnsetType | None = UNSET

    def overwrite(self, patch):
        for name in self.__struct_fields__:
            if (value := getattr(patch, name)) is not UNSET:
                setattr(self, name, value)


class Message(Struct, gc=False):
    """Only the fields that a seat needs: the decoder skips the rest."""

    t: str
    v: int = 0
    sync: bool = False
    game: Game | None = None
    patch: Game | None = None
    code: str = ""


_decode = msgspec.msgpack.Decoder(Message).decode
_encode = msgspec.msgpack.Encoder().encode
_BINARY = WSMsgType.BINARY


class Tally:
    """What a group of seats has met with. Notices are kept from the start, the rest per window."""

    def __init__(self):
        self.notices = Counter()
        self.restart()

    def restart(self):
        self.latencies_s = []
        self.payload_bytes = 0


def choose(game):
    """The first card that fits, or else a draw. An eight names the suit of another card held."""
    if not game.legal.play:
        return {"t": "draw", "step": game.step}
    card = game.legal.play[0]
    move = {"t": "play", "step": game.step, "card": card}
    if card[0] == "8":
        move["suit"] = next((held for held in game.hand if held[0] != "8"), card)[1]
    return move


class Seat(WSListener):
    def __init__(self, table, tally):
        self.token = secrets.token_urlsafe(24)
        self.joined = asyncio.Event()
        self.step = 0
        self._table, self._tally = table, tally
        self._version = 0
        self._game = Game()
        self._sent_at = None
        self._leaving = False
        self._close_reason = "no close code"

    def send(self, command):
        self._transport.send(_BINARY, _encode(command))

    def move(self, move):
        if not self._leaving:
            self._sent_at = perf_counter()
            self.send(move)

    def go(self, *, for_good):
        self._leaving = True
        if for_good:
            self.send({"t": "leave"})
        else:
            self._transport.send_close(WSCloseCode.GOING_AWAY)

    def cut_off(self):
        self._leaving = True
        self._transport.disconnect(graceful=False)

    def on_ws_connected(self, transport):
        self._transport = transport
        hello = {"t": "hello", "protocol": 1, "token": self.token, "name": "Player"}
        self.send(hello | {"compact": True})

    def on_ws_disconnected(self, transport):
        if not self._leaving:
            self._tally.notices[f"lost a connection: {self._close_reason}"] += 1
            self._table.on_lost()

    def on_ws_frame(self, transport, frame):
        tally = self._tally
        if frame.msg_type is not _BINARY:
            if frame.msg_type is WSMsgType.CLOSE:
                self._close_reason = f"{frame.get_close_code()} {frame.get_close_reason()}"
                transport.send_close(frame.get_close_code())
                transport.disconnect()
            return
        tally.payload_bytes += frame.payload_size
        message = _decode(frame.get_payload_as_memoryview())
        if message.t != "update":
            tally.notices[f"{message.t} {message.code}".strip()] += 1
            return
        if message.sync:
            self.joined.set()
        elif message.v != self._version + 1:
            tally.notices["version gap"] += 1
        self._version = message.v

        game, news = self._game, message.patch or message.game
        if news is None:
            return
        game.overwrite(news)
        if game.step == self.step or self._leaving:
            return
        self.step = game.step
        if self._sent_at is not None:
            tally.latencies_s.append(perf_counter() - self._sent_at)
            self._sent_at = None
        if game.legal:
            self._table.on_turn(self, choose(game))
        elif game.turn is None:
            self.send({"t": "ready", "round": game.round})
