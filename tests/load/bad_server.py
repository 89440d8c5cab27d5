"""A server with one fault, for showing that the load test notices it."""

import threading
from contextlib import contextmanager
from socket import create_server

import uvicorn
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route, WebSocketRoute

from crazy_eights_protocol.codec import decode_command, encode
from crazy_eights_protocol.commands import Hello, Leave
from crazy_eights_protocol.messages import Error, Update, Waiting
from crazy_eights_protocol.settings import Settings
from crazy_eights_protocol.views import GameView, Legal, RoomView, SeatView


class BadServer:
    """Every socket finds a game in which it can draw for ever, until `fault` gets in the way."""

    def __init__(self, fault):
        self.given_up_on = threading.Event()
        self._fault = fault
        self._rooms = self._hellos = 0
        self._step = 1

    @contextmanager
    def serving(self):
        routes = [
            Route("/api/rooms", self._create, methods=["POST"]),
            WebSocketRoute("/ws/{code}", self._play),
        ]
        server = uvicorn.Server(uvicorn.Config(Starlette(routes=routes), log_config=None))
        with create_server(("127.0.0.1", 0)) as listener:
            thread = threading.Thread(target=server.run, args=([listener],))
            thread.start()
            try:
                yield f"http://127.0.0.1:{listener.getsockname()[1]}"
            finally:
                server.should_exit = True
                thread.join()

    async def _create(self, request):
        self._rooms += 1
        if self._rooms > 1:
            self.given_up_on.set()
        return JSONResponse({"code": "K7M2QX"}, 429 if self._fault == "limits rooms" else 201)

    async def _play(self, socket):
        await socket.accept()
        async for frame in socket.iter_bytes():
            command = decode_command(frame)
            if isinstance(command, Leave):
                self.given_up_on.set()
                return await socket.close()
            if isinstance(command, Hello):
                await socket.send_bytes(encode(self._greeting()))
            elif self._fault == "hangs up":
                return await socket.close(1013)
            elif answer := self._answer(command):
                await socket.send_bytes(encode(answer))
        return None

    def _greeting(self):
        self._hellos += 1
        you = 1 if self._fault == "forgets seats" and self._hellos > 1 else 0
        person = SeatView("Ann", None, agent=False, connected=True, autoplay=False, ready=False)
        room = RoomView(
            "K7M2QX", 0, you, (person, person), (), Settings(), (0, 0), "friends", "playing", 0, {}
        )
        game = _game(self._step, on_turn=self._fault != "never gives the turn")
        return Update(1, [], game, room, sync=True)

    def _answer(self, move):
        step, self._step = move.step, move.step + 1
        return {
            "refuses moves": Error("illegal_move", "No.", move.id),
            "skips a version": Update(step + 2, [], _game(step + 1)),
            "loses moves": Update(step + 1, [], _game(step - 1)),
            "loses Redis": Waiting(),
            "ignores moves": None,
        }.get(self._fault, Update(step + 1, [], _game(step + 1)))


def _game(step, on_turn=True):
    return GameView(
        step=step,
        phase="playing",
        match=1,
        round=1,
        turn=0 if on_turn else 1,
        direction=1,
        top="5H",
        suit="H",
        stock=40,
        counts=(1, 1),
        scores=(0, 0),
        turns=(0, 0),
        hand=("KS",),
        legal=Legal((), draw=True, pass_=False, wild=()) if on_turn else None,
    )
