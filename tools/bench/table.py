"""One room of the workload: how it is opened, and the pace at which its seats move."""

import asyncio
from itertools import cycle

from httpx import HTTPError
from picows import WSError, ws_connect

from tools.bench.cases import SEATS, RunFailed
from tools.bench.seat import Seat

SETTINGS = {"preset": "classic", "rules": {"draw_limit": 1}, "bots": "expert"}
OPEN_WITHIN_S = 60


class Table:
    """After `open` it stands still until `play`."""

    def __init__(self, tally, think_ms, *, people=SEATS, experts=0, head_start=0):
        self.seats = []
        self._tally, self._people = tally, people
        self._settings = SETTINGS | {"seats": people + experts}
        self._think_s = think_ms / 1000
        self._rushed_moves = head_start
        self._opening = None
        self._loop = asyncio.get_running_loop()
        self._held_move = self._loop.create_future()

    @property
    def step(self):
        return self.seats[0].step

    async def open(self, http, urls):
        try:
            async with asyncio.timeout(OPEN_WITHIN_S) as self._opening:
                await self._seat_and_deal(http, urls)
        except (OSError, HTTPError, WSError) as error:
            notices = dict(self._tally.notices)
            raise RunFailed(f"A room would not open: {error!r}. Notices: {notices}") from None
        finally:
            self._opening = None

    async def _seat_and_deal(self, http, urls):
        seats = [Seat(self, self._tally) for _ in range(self._people)]
        host = {"Authorization": f"Bearer {seats[0].token}"}
        created = await http.post(f"{urls[0]}/api/rooms", json=self._settings, headers=host)
        code = created.raise_for_status().json()["code"]
        for seat, url in zip(seats, cycle(urls)):
            await ws_connect(
                lambda seat=seat: seat,
                f"ws{url.removeprefix('http')}/ws/{code}",
                websocket_handshake_timeout=None,
                read_buffer_init_size=4096,
            )
            self.seats.append(seat)
            await seat.joined.wait()
        seats[0].send({"t": "start"})
        await self._held_move

    def play(self, after_s=0):
        seat, move = self._held_move.result()
        self._held_move = None
        self._loop.call_later(after_s, seat.move, move)

    def on_turn(self, seat, move):
        if self._rushed_moves:
            self._rushed_moves -= 1
            seat.move(move)
        elif self._held_move:
            self._held_move.set_result((seat, move))
        elif self._think_s:
            self._loop.call_later(self._think_s, seat.move, move)
        else:
            seat.move(move)

    def on_lost(self):
        if self._opening and not self._opening.expired():
            self._opening.reschedule(0)

    def cut_off(self):
        for seat in self.seats:
            seat.cut_off()
