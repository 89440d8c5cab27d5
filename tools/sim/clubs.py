"""A circle's match, from the making of the circle to the verdict on its season."""

import asyncio
import json
from collections.abc import Callable, Iterator
from functools import partial

from crazy_eights.features.circles.store import CircleStore
from crazy_eights.features.people.access import hash_token
from crazy_eights.features.people.departures import Departures
from crazy_eights.features.people.switching import Switching
from crazy_eights.game.match import match_winner
from crazy_eights.node.opening import open_room
from crazy_eights_protocol.settings import SettingsPatch
from crazy_eights_protocol.validation import validate
from tools.sim.asking import ask, start_circle
from tools.sim.network import Network
from tools.sim.nodes import SimNode
from tools.sim.people import Person
from tools.sim.stored import KEYS, stored_room
from tools.sim.world import World
from tools.soak.judge import Objection

_SEATS = 3
_SETTINGS = {"seats": _SEATS, "rules": {"hand_size": 3, "target": None}}


class Club:
    """Judged like a Table. While the match is being counted, the last member may be deleted, or
    be merged into the profile of another device."""

    def __init__(self, world: World, network: Network, any_node: Callable[[], SimNode]) -> None:
        self.people = [Person(world, any_node, f"M{number}") for number in range(_SEATS)]
        self.code = ""
        self._other_device = Person(world, any_node, "Heir")
        self._world = world
        self._network = network
        self._ask = partial(ask, any_node)
        self._ids = [hash_token(each.witness.token) for each in (*self.people, self._other_device)]
        self._circle = ""
        self._fate = world.chance.choice(["stays", "deleted", "merged"])
        self._seats: list[int | None] = []
        self._story: asyncio.Task[None] | None = None

    def open(self) -> None:
        self._story = self._world.outside.create_task(self._live())

    def is_over(self) -> bool:
        assert self._story
        if self._lost_writes():
            self._story.cancel()
            return True
        return self._story.done() and not self._network.is_lagging

    def objections(self) -> Iterator[Objection]:
        if self._lost_writes():
            return
        assert self._story
        self._story.result()
        room = stored_room(self._network, self.code)
        assert room and room.game
        season = f"{KEYS.prefix}season:{{{self._circle}}}:".encode()
        stored = {k: v for k, v in self._network.redis.data.items() if k.startswith(season)}
        *_, last, heir = self._ids
        if self._fate != "stays" and last in repr(stored):
            yield Objection("kept", f"the season of {self._circle} holds a {self._fate} person")
            return
        tallies = {
            who: tuple(tally)
            for month in stored.get(season + b"months", {}).values()
            for who, tally in json.loads(month).items()
        }
        owners = [*self._ids[: _SEATS - 1], heir if self._fate == "merged" else last]
        winner = match_winner(room.game)
        true = {who: (seat == winner, 1) for who, seat in zip(owners, self._seats, strict=True)}
        if self._fate == "deleted":  # If they were counted in time, that stays as nobody's.
            tally, nobodies = true.pop(last), sorted(tallies.keys() - set(self._ids))
            true |= dict.fromkeys(nobodies[:1], tally)
        if tallies != true:
            kind = "doubled" if any(played > 1 for _, played in tallies.values()) else "lost"
            yield Objection(kind, f"with one who {self._fate}, a season has {tallies} for {true}")

    async def _live(self) -> None:
        ask, (first, *_, last) = self._ask, self.people
        phrase, settings = self._ids[-1], validate(_SETTINGS, SettingsPatch)
        if self._fate == "merged":
            await ask(self._other_device, lambda at, own: at[Switching].set_phrase(own, phrase))
        self._circle = await ask(first, start_circle)
        for member in self.people[1:]:
            await ask(member, lambda at, own: at[CircleStore].join(self._circle, own.identity))
        self.code = await ask(first, lambda at, own: open_room(at.services, own.identity, settings))
        for member in self.people:
            member.people_wanted = _SEATS
            member.join(self.code)
        while not any(each.finished for each in self.people):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        room = stored_room(self._network, self.code)
        self._seats = [room and room.seat_of(each) for each in self._ids[:_SEATS]]
        if self._fate == "deleted":
            await ask(last, lambda at, own: at[Departures].delete(own.identity, own.id))
        elif self._fate == "merged":
            await ask(last, lambda at, own: at[Switching].recover(own, phrase))

    def _lost_writes(self) -> bool:
        return self._network.has_lost_any_of(*self._ids, self.code, self._circle)
