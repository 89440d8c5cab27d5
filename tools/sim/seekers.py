"""Strangers who ask for a quick match until they are dealt into one."""

from collections.abc import Callable, Iterator

import msgspec

from crazy_eights.features.online.matchmaker import Matchmaker
from crazy_eights.features.online.rating_store import Rated
from crazy_eights.features.people.devices import hash_token
from crazy_eights.features.people.keys import PeopleKeys
from crazy_eights_protocol.online import MatchWanted
from tools.sim.network import Network
from tools.sim.nodes import SimNode
from tools.sim.people import Person
from tools.sim.stored import KEYS, stored_room
from tools.sim.world import World
from tools.soak.judge import Objection

_ASK_AGAIN_S = 10
_WANTED = MatchWanted("classic", 3)


class Seeker:
    """Judged like a Table. One who is never dealt in is stranded, and the run calls that a hang."""

    def __init__(self, world: World, network: Network, any_node: Callable[[], SimNode]) -> None:
        self.people = [Person(world, any_node, "Seeker")]
        self.code = ""
        self._person = self.people[0]
        self._identity = hash_token(self._person.witness.token)
        self._world = world
        self._network = network
        self._any_node = any_node
        self._asked = 0  # Only the latest request is listened to.
        self._seeking = False
        self._walks_out = world.chance.random() < 0.85  # once dealt in, so that many come and go
        self._codes: list[str] = []
        self._objections: list[Objection] = []

    def open(self) -> None:
        self._seeking = True
        self._person.go()
        self._ask()

    def is_over(self) -> bool:
        person = self._person
        if self._seeking:
            return False
        has_no_place = person.room and person.room["you"] is None and not person.room.get("waiting")
        if person.turned_away or has_no_place:
            self.open()
            return False
        is_done = person.game if self._walks_out else person.finished
        return bool(is_done) and person.room["you"] is not None and not self._network.is_lagging

    def objections(self) -> Iterator[Objection]:
        yield from self._objections
        rated = self._network.redis.data.get(
            PeopleKeys(KEYS.prefix).part(self._identity, "ratings").encode(), []
        )
        if len({msgspec.msgpack.decode(each, type=Rated).match for each in rated}) < len(rated):
            yield Objection("doubled", "a match was rated twice")

    def _ask(self, asked: int = 0) -> None:
        if self._seeking and asked in (0, self._asked):
            self._asked = asked = self._asked + 1
            self._any_node().call(
                lambda context: context[Matchmaker].find(self._identity, _WANTED),
                lambda code: self._answered(asked, code),
            )
            self._world.later(_ASK_AGAIN_S, self._ask, asked)

    def _answered(self, asked: int, code: str | Exception) -> None:
        if asked != self._asked or not self._seeking:
            return
        if isinstance(code, Exception):
            self._world.later(1, self._ask, asked)
            return
        for earlier in set(self._codes) - {code}:
            room = stored_room(self._network, earlier)
            is_sound = KEYS.room(earlier).encode() not in self._network.rolled_back
            if is_sound and room and room.seat_of(self._identity) is not None:
                self._objections.append(
                    Objection("doubled", f"seated at {earlier} and sent to {code}")
                )
        self._seeking, self.code, self._person.turned_away = False, code, None
        self._codes.append(code)
        self._person.join(code)
