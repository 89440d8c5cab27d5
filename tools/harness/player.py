"""A person on a real socket, speaking plain msgpack maps as an outside client would."""

import asyncio
import contextlib
import secrets
from collections import Counter

import msgpack
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

PATIENCE_S = 30


def new_token():
    return secrets.token_urlsafe(24)


def sensible_move(game):
    """The first legal card, else a draw, else a pass."""
    legal, step = game["legal"], game["step"]
    if not legal["play"]:
        return {"t": "draw" if legal["draw"] else "pass", "step": step}
    suits = Counter(card[1] for card in game["hand"] if card[0] != "X")
    suit = max(suits, key=suits.get, default="C")
    return {"t": "play", "step": step, "card": legal["play"][0], "suit": suit, "call": True}


class Player:
    """Keeps all it receives in `messages`, and the latest `v`, `game` and `room`."""

    def __init__(self, socket, token, name):
        self.socket, self.token, self.name = socket, token, name
        self.messages, self.gaps = [], []
        self.v = self.game = self.room = self.close_code = None
        self._news = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def connect(cls, url, code, token=None, name="Ann", **options):
        """Opens the socket and says nothing yet."""
        socket = await connect(f"ws{url[4:]}/ws/{code}", proxy=None, ping_interval=None, **options)
        return cls(socket, token or new_token(), name)

    async def hello(self, **fields):
        """Waits for the sync, or for the socket to be closed."""
        await self.send("hello", **{"protocol": 1, "token": self.token, "name": self.name} | fields)
        await self.until(lambda: self.room or self.close_code)
        return self

    @property
    def events(self):
        return [event for message in self.messages for event in message.get("events", ())]

    @property
    def hand(self):
        return " ".join(self.game["hand"])

    def seat(self, number):
        return self.room["seats"][number]

    async def send(self, t, **fields):
        await self.socket.send(msgpack.packb({"t": t, **fields}))

    async def ask(self, t, **fields):
        """Sends a command and waits until it is dealt with. Returns its error's code, if any."""
        seen = len(self.messages)
        await self.send(t, **fields)
        await self.caught_up()
        return next((each["code"] for each in self.messages[seen:] if each["t"] == "error"), None)

    async def do(self, t, **fields):
        assert await self.ask(t, **fields) is None, self.messages[-2:]

    async def move(self, t, **fields):
        await self.do(t, step=self.game["step"], **fields)

    async def caught_up(self):
        """A socket's frames are answered in order, so the pong comes after all other answers."""
        seen = len(self.messages)
        await self.send("ping")
        await self.until(lambda: {"t": "pong"} in self.messages[seen:])

    async def play_until(self, done):
        """Makes sensible moves, and is ready after each round but a match's last."""
        acted_on = None
        while True:
            await self.until(lambda on=acted_on: done() or (self.game and self.game["step"] != on))
            if done():
                return
            acted_on = self.game["step"]
            if self.game["legal"]:
                await self.send(**sensible_move(self.game))
            elif self.game["phase"] == "round_over" and self.room["you"] is not None:
                await self.send("ready", round=self.game["round"])

    async def play_to(self, *phases):
        await self.play_until(lambda: self.game and self.game["phase"] in phases)

    async def until(self, condition):
        while not condition():
            assert self.close_code is None, f"{self.name}'s socket closed: {self.close_code}"
            self._news.clear()
            try:
                await asyncio.wait_for(self._news.wait(), PATIENCE_S)
            except TimeoutError:
                raise AssertionError(f"{self.name} waited in vain: {self.messages[-2:]}") from None

    async def closed(self):
        await self.until(lambda: self.close_code)
        return self.close_code

    async def drop(self):
        """Vanishes without a word."""
        self.socket.transport.abort()
        await self._reader

    async def _read(self):
        with contextlib.suppress(ConnectionClosed):
            async for frame in self.socket:
                self._note(msgpack.unpackb(frame))
                self._news.set()
        self.close_code = self.socket.close_code
        self._news.set()

    def _note(self, message):
        self.messages.append(message)
        if message["t"] == "update":
            if not message.get("sync") and message["v"] - 1 != self.v:
                self.gaps.append((self.v, message["v"]))
            self.v, self.game = message["v"], message["game"]
            self.room = message.get("room", self.room)
