"""A filled site on a real node, and the stopwatch for what is asked of it."""

import asyncio
import gc
import io
import shlex
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, redirect_stdout
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import httpx

from crazy_eights.features.people.keys import PeopleKeys
from crazy_eights.store.embedded.server import embedded_redis
from crazy_eights.store.embedded.settings import RedisSettings
from crazy_eights.store.redis.connection import Redis, connect
from tools.bench.cases import SEATS
from tools.bench.waits.filling import PREFIX, fill
from tools.harness.http_client import http_client
from tools.harness.player import Player, new_token
from tools.harness.serving import Serving

SECRET = "s" * 16
# Nobody who subscribes has a game, so nothing is ever posted.
PUSH_SERVICE = "http://push.invalid"
_LIVE_TABLES, _OWN_TABLES = 25, 5
_MOVES = 50  # which whoever reads the room makes again


class Lap(NamedTuple):
    wait_ms: float
    stall_ms: float | None = None


@dataclass
class Stage:
    scale: int
    url: str
    redis_url: str
    folder: Path
    known: dict[str, Any]  # tokens, ids and codes, by the names that the scripts give them
    http: httpx.AsyncClient
    redis: Redis
    laps: dict[str, list[Lap]] = field(default_factory=lambda: defaultdict(list))
    players: list[Player] = field(default_factory=list)

    @asynccontextmanager
    async def timing(self, name: str) -> AsyncIterator[None]:
        """The stall takes in the work that follows the answer, as after a deletion."""
        await self._stall_ms()
        began = time.perf_counter()
        yield
        wait_ms = (time.perf_counter() - began) * 1000
        while await self.redis.exists(PeopleKeys(PREFIX).departures()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        self.laps[name].append(Lap(wait_ms, await self._stall_ms()))

    async def open_room(self, token: str, **settings: object) -> str:
        headers = {"Authorization": f"Bearer {token}"}
        answer = await self.http.post(f"{self.url}/api/rooms", headers=headers, json=settings)
        return answer.raise_for_status().json()["code"]

    async def join(self, code: str, token: str | None = None, **hello: object) -> Player:
        player = await Player.connect(self.url, code, token, f"Guest {len(self.players)}")
        player.code = code
        self.players.append(player)
        return await player.hello(**hello)

    async def table(self, host: str, **settings: object) -> list[Player]:
        code = await self.open_room(host, **settings)
        return [await self.join(code, None if seat else host) for seat in range(SEATS)]

    async def _stall_ms(self) -> float:
        return (await self.http.get(f"{self.url}/probe/stall")).json()


@asynccontextmanager
async def staged(scale: int) -> AsyncIterator[Stage]:
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        redis_url = stack.enter_context(embedded_redis(folder / "data", RedisSettings("everysec")))
        known = await fill(redis_url, scale)
        flags = ["--redis", redis_url, "--no-rate-limits", "--push-services", PUSH_SERVICE]
        stack.enter_context(redirect_stdout(io.StringIO()))  # Serving prints its log at the end.
        node = stack.enter_context(
            Serving(*flags, env={"CRAZY_EIGHTS_ADMIN_SECRET": SECRET}, program=_probe(folder))
        )
        http = await stack.enter_async_context(http_client(60))
        redis = await stack.enter_async_context(connect(redis_url))
        stage = Stage(scale, node.url, redis_url, folder, known, http, redis)
        stack.push_async_callback(lambda: asyncio.gather(*(each.drop() for each in stage.players)))
        for number in range(_LIVE_TABLES * scale):
            is_anns = number < _OWN_TABLES * scale
            players = await stage.table(
                known["ann"] if is_anns else new_token(), seats=SEATS + 1, listed=True
            )
            await players[0].do("start", fill=False)
            await asyncio.gather(*map(_play_a_while, players if is_anns else ()))
        known["live"] = (await stage.table(known["ann"], seats=SEATS + 2, listed=True))[0].code
        gc.freeze()  # Or collecting this crowd would be timed as the node's.
        stack.callback(gc.unfreeze)
        yield stage


async def _play_a_while(player: Player) -> None:
    await player.until(lambda: player.game)
    await player.play_until(lambda: player.game["step"] > _MOVES or player.game.get("result"))


def _probe(folder: Path) -> Path:
    program = folder / "probe"
    # With -m, each process of a pool would import the whole server too.
    command = shlex.join([sys.executable, "-c", "import tools.bench.waits.probe as p; p.run()"])
    program.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
    program.chmod(0o700)
    return program
