"""Nodes on one real Redis, on real sockets, inside the test's process so as to share its clock."""

import asyncio
import contextlib
import secrets
import socket
import threading
from functools import partial
from random import Random

from msgspec.structs import replace

from crazy_eights.assembly import build_server
from crazy_eights.features.daily.dailies import Dailies
from crazy_eights.features.people.store import People
from crazy_eights.game.shuffle import commitment
from crazy_eights.game.state import Deal
from crazy_eights.node.limits import Limits
from crazy_eights.rooms.change import Draft
from crazy_eights.rooms.clocks import restart_clocks
from crazy_eights.rooms.log import write_facts
from crazy_eights.rooms.settle import settled
from crazy_eights.store.redis.connection import connect
from crazy_eights.web.config import Config
from tests.support.clock import ManualClock
from tests.support.positions import position
from tools.harness.http_client import http_client
from tools.harness.player import PATIENCE_S, Player, new_token


async def eventually(condition):
    """For what no socket is told of. `condition` may be async."""
    async with asyncio.timeout(PATIENCE_S):
        while True:
            met = condition()
            if await met if asyncio.iscoroutine(met) else met:
                return
            await asyncio.sleep(0.01)


class RunningNode:
    def __init__(self, config, clock, port, solve_ahead):
        listener = socket.create_server(("127.0.0.1", port))
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.server = build_server(config, clock)
        self.server.capture_signals = contextlib.nullcontext
        self.node = self.server.config.app.state.node
        self.services = self.node.services
        self.context = self.server.config.app.state.context
        if not solve_ahead:  # It starts a process, which few tests have a use for.
            self.context[Dailies].solve_ahead = partial(asyncio.sleep, 0)
        self._serving = asyncio.create_task(self.server.serve([listener]))

    async def stop(self):
        self.server.should_exit = True
        await self._serving


class Site:
    """`async with Site(url) as site`. Keywords are fields of Config; rate limits start off."""

    def __init__(self, redis_url, nodes=2, clock=None, solve_ahead=False, **config):
        defaults = {"key_prefix": f"{secrets.token_hex(4)}:", "limits": Limits(rate_limits=False)}
        self.config = Config(redis_url, **defaults | config)
        self.clock = clock or ManualClock()
        self.nodes, self.players, self._chance = [], [], Random(8)
        self._first_nodes, self._solve_ahead = nodes, solve_ahead

    async def __aenter__(self):
        self.http = http_client(PATIENCE_S)
        self.redis = connect(self.config.redis_url)
        for _ in range(self._first_nodes):
            await self.add_node()
        return self

    async def __aexit__(self, *error):
        for player in self.players:
            await player.drop()
        await self.http.aclose()
        await asyncio.gather(*(node.stop() for node in self.nodes))
        await self.redis.aclose()
        assert not any(player.gaps for player in self.players), "a socket missed a version"

    @property
    def url(self):
        return self.nodes[0].url

    def _new_seed(self):
        return self._chance.randbytes(32)

    async def add_node(self, port=0):
        node = RunningNode(self.config, self.clock, port, self._solve_ahead)
        node.services.chance.seed(len(self.nodes))
        node.services.new_seed = self._new_seed
        self.nodes.append(node)
        await eventually(lambda: node.server.started)
        await eventually(node.context[People].migrated.is_set)
        return node

    async def request(self, method, path, token=None, node=0, **options):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        headers |= options.pop("headers", {})
        url = self.nodes[node].url + path
        return await self.http.request(method, url, headers=headers, **options)

    async def create(self, token, node=0, **settings):
        settings = {"bot_delay_ms": 0} | settings
        answer = await self.request("POST", "/api/rooms", token, node, json=settings)
        assert answer.status_code == 201, answer.text
        return answer.json()["code"]

    async def connect(self, code, name="Ann", token=None, node=0, **options):
        player = await Player.connect(self.nodes[node].url, code, token, name, **options)
        player.code = code
        self.players.append(player)
        return player

    async def join(self, code, name="Ann", token=None, node=0, **hello):
        return await (await self.connect(code, name, token, node)).hello(**hello)

    async def rejoin(self, player, node=0, **hello):
        return await self.join(player.code, player.name, player.token, node, **hello)

    async def table(self, *names, start=True, **settings):
        """Seats these people in order, on alternate nodes. The first is host."""
        token = new_token()
        code = await self.create(token, **settings)
        players = [
            await self.join(code, name, None if seat else token, seat % len(self.nodes))
            for seat, name in enumerate(names)
        ]
        if start:
            await players[0].do("start")
        await self.in_step(*players)
        return players

    async def in_step(self, *players):
        """Waits until they have all been told of what Redis holds now."""
        version = (await self.stored(players[0].code)).version
        for player in players:
            await player.until(lambda player=player: player.v >= version)

    async def stored(self, code):
        return await self.nodes[0].services.store.rooms.load(code)

    async def rewrite(self, code, change):
        """Commits `change(draft of the room)` behind the players' backs; they get an update."""

        node = next((each for each in self.nodes if code in each.node.rooms), self.nodes[0]).node

        def decide(room):
            draft = Draft(room, node.services.moment())
            change(draft)
            return settled(draft)

        await node.change(code, decide)
        here = [each for each in self.players if each.code == code and not each.close_code]
        if here := [each for each in here if each.room]:
            await self.in_step(*here)

    async def arrange(self, code, *hands, scores=None, **layout):
        """Swaps the round in play for a `position`, as though it had been dealt so."""

        def lay_out(draft):
            game, round = draft.room.game, position(*hands, **layout)
            top, promise = round.discards[-1], commitment(round.seed)
            draft.set(
                phase="playing",
                lineup=None,
                game=replace(game, step=game.step + 1, round=round, scores=scores or game.scores),
                log=write_facts([Deal(game.round_number, 0, top, round.hands, promise)]),
            )
            restart_clocks(draft)

        await self.rewrite(code, lay_out)


class SiteThread:
    """A Site for tests that are not async, such as those in a browser. Its clock flows."""

    def __init__(self, redis_url, nodes=1, clock=None, **options):
        self.site = Site(redis_url, nodes, clock or ManualClock(flowing=True), **options)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        self.url = self.run(self.site.__aenter__()).url
        return self

    def __exit__(self, *error):
        try:
            self.run(self.site.__aexit__(*error))
        finally:
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()

    def run(self, coroutine):
        """Runs any of the Site's or a Player's coroutines on the nodes' loop."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def advance(self, seconds):
        async def advance():
            self.site.clock.advance(seconds)

        self.run(advance())

    def arrange(self, code, *hands, **layout):
        self.run(self.site.arrange(code, *hands, **layout))
