"""People who play matches through whatever happens to a fleet, and keep all they are told.

They reconnect only when a socket closes and resend only after a sync. A client that also gave up
on a silent socket, as the browser does, would hide a table that hangs.
"""

import asyncio
import contextlib
import time
from random import Random

import httpx
from websockets.exceptions import WebSocketException

from tools.harness.player import new_token, sensible_move
from tools.soak.fleet import WitnessedPlayer, until
from tools.soak.judge import Witness, judge, moves_in

THINK_S = 0.05
FIRST_RETRY_S, SLOWEST_RETRY_S = 0.4, 1.0  # the first is the browser's, jitter and all
HOUSE_RULES = ("action_cards", "last_card_call")


class Person:
    def __init__(self, table, name, watch=False):
        self.witness = Witness(new_token())
        self.node = self.player = None
        self._table, self._name, self._watch = table, name, watch
        self._chance = Random(table.chance.random())
        self._expected = []

    def next_move(self, on_new_socket=False):
        """A future of the time at which this person is next told of a move as it happens."""
        seen = asyncio.get_running_loop().create_future()
        self._expected.append((seen, self.player if on_new_socket else None))
        return seen

    @property
    def finished(self):
        return bool(self.player and self.player.game and self.player.game["phase"] == "match_over")

    async def play(self):
        failures = 0
        while not self.finished:
            with contextlib.suppress(OSError, WebSocketException):
                await self._visit()
            if self.finished:
                break
            failures = 0 if self.player and self.player.room else failures + 1
            ceiling_s = min(SLOWEST_RETRY_S, FIRST_RETRY_S * 2**failures)
            self.node = self.player = None
            await asyncio.sleep(ceiling_s * self._chance.uniform(0.25, 1))
        self.node = None
        for seen, _ in self._expected:
            seen.set_result(None)

    async def _visit(self):
        self.node = node = await self._table.crowd.any_node(self._chance)
        player = await WitnessedPlayer.connect(node.url, self._table.code, name=self._name)
        self.player = player.testify(self.witness, self._heard)
        try:
            await player.hello(watch=self._watch)
            done = None
            while not (player.close_code or self.finished):
                if (due := self._due()) and (player.syncs, due) != done:
                    done = player.syncs, due
                    await asyncio.sleep(self._chance.uniform(0, THINK_S))
                    await player.send(**due)
                else:
                    told = len(player.messages)
                    await player.until(lambda n=told: len(player.messages) > n or player.close_code)
        finally:
            await player.drop()
        assert player.close_code < 4000, f"{self._name} was sent away: {player.close_code}"

    def _due(self):
        game, room = self.player.game, self.player.room
        if self._watch:
            return None
        if game is None:
            all_here = sum(map(bool, room["seats"])) == self._table.seated
            return {"t": "start"} if all_here and room["you"] == room["host"] else None
        if game["legal"]:
            return sensible_move(game)
        return {"t": "ready", "round": game["round"]} if game["phase"] == "round_over" else None

    def _heard(self, player, message):
        if self._expected and message.get("events") and not message.get("sync"):
            for seen, old_socket in list(self._expected):
                if player is not old_socket:
                    seen.set_result(time.monotonic())
                    self._expected.remove((seen, old_socket))


class Table:
    """Two to four people on any nodes, perhaps a bot, perhaps a watcher, for one match."""

    def __init__(self, crowd, chance):
        self.crowd, self.chance = crowd, chance
        self.seated = chance.randint(2, 4)
        self.people = [Person(self, f"Player {number}") for number in range(self.seated)]
        self.people += [Person(self, "Watcher", watch=True)] * chance.randint(0, 1)
        rules = {name: chance.random() < 0.5 for name in HOUSE_RULES}
        self._settings = {
            "preset": chance.choice(["classic", "free_draw", "basic", "one_draw"]),
            "rules": rules | {"target": chance.choice(crowd.targets)},
            "seats": self.seated + chance.randint(0, 1),
            "bot_delay_ms": 25,
        }

    async def play(self):
        """Plays the match, and returns its records."""
        headers = {"Authorization": f"Bearer {self.people[0].witness.token}"}
        created = await self._ask("POST", "/api/rooms", headers=headers, json=self._settings)
        self.code = created.json()["code"]
        async with asyncio.TaskGroup() as people:
            for person in self.people:
                people.create_task(person.play())
        rounds = range(1, self.people[0].player.game["round"] + 1)
        paths = [f"/api/rooms/{self.code}/rounds/{number}" for number in rounds]
        return [(await self._ask("GET", path)).content for path in paths]

    async def _ask(self, method, path, **options):
        async def answered():
            node = await self.crowd.any_node(self.chance)
            with contextlib.suppress(httpx.TransportError):
                answer = await self.crowd.fleet.http.request(method, node.url + path, **options)
                return answer.status_code != 503 and answer.raise_for_status()

        return await until(answered)


class Crowd:
    """Keeps tables in play. Each is judged when its match ends, and another opens."""

    def __init__(self, fleet, seed, targets):
        self.fleet, self.targets = fleet, targets
        self.tables = set()
        self.matches = self.moves = 0
        self.objections = []
        self.closing = False
        self._seed = seed

    @property
    def people(self):
        """Those who have begun a match and not finished it."""
        return [
            person
            for table in self.tables
            for person in table.people
            if person.witness.received and not person.finished
        ]

    async def keep_table(self, number):
        chance = Random(f"{self._seed} table {number}")
        while not self.closing:
            table = Table(self, Random(chance.random()))
            self.tables.add(table)
            records = await table.play()
            self.tables.remove(table)
            witnesses = [person.witness for person in table.people]
            self.objections += await asyncio.to_thread(judge, witnesses, records)
            moves = await asyncio.to_thread(moves_in, records)
            self.matches, self.moves = self.matches + 1, self.moves + moves

    async def any_node(self, chance):
        """As a proxy would choose: among the nodes whose processes answer."""

        async def running():
            return [node for node in self.fleet.nodes if node.serving]

        return chance.choice(await until(running))
