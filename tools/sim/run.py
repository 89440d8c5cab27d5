"""One seed's history: tables play under faults, the faults end, and the judge rules."""

import hashlib
import logging
from collections import Counter
from typing import NamedTuple

from crazy_eights.store.agenda import SHARDS
from tools.sim.clubs import Club
from tools.sim.cups import CupNight
from tools.sim.households import Household
from tools.sim.network import Network
from tools.sim.nodes import SimNode
from tools.sim.seekers import Seeker
from tools.sim.stored import KEYS
from tools.sim.tables import Table
from tools.sim.world import World
from tools.soak.judge import Objection

NODES = 3
TABLES = 16
SEEKERS = 8
HOUSEHOLDS = 6
CUPS = 2
CLUBS = 6
FAULT_RATES = (0.3, 0.7, 0.9)  # of requests to Redis and of its news; a seed has one of them

_AT_ONCE = {Table: TABLES, Seeker: SEEKERS, Household: HOUSEHOLDS, CupNight: CUPS, Club: CLUBS}
_TICK_S = 0.25
_DAY_MS = 86_400_000
_HUNG_AFTER_S = 90  # with no commit anywhere
_LONGEST_S = 7200
_TIME_TO_TIDY_S = 45

_Story = Table | Seeker | Household | CupNight | Club


class History(NamedTuple):
    faults: Counter[str]
    matches: int  # among friends
    strangers: int  # who were dealt into a quick match
    households: int  # that were deleted or signed a device out
    cups: int
    clubs: int  # circles that played a match
    commits: int
    objections: list[Objection]
    digest: str  # of all that anybody was sent


class _Errors(logging.Handler):
    def __init__(self, errors: list[str]) -> None:
        super().__init__(logging.ERROR)
        self._errors = errors

    def emit(self, record: logging.LogRecord) -> None:
        self._errors.append(self.format(record))


def simulate(seed: int, seconds: float = 150) -> History:
    world = World(seed)
    log, errors = logging.getLogger("crazy_eights"), _Errors(world.errors)
    log.addHandler(errors)
    try:
        with world.in_charge():
            return _Run(world).history(seconds)
    finally:
        log.removeHandler(errors)


class _Run:
    def __init__(self, world: World) -> None:
        self._world = world
        self._network = Network(world)
        self._nodes = [SimNode(world, self._network) for _ in range(NODES)]
        self._playing: list[_Story] = []
        self._over: list[_Story] = []

    def history(self, seconds: float) -> History:
        world, network = self._world, self._network
        network.fault_rate = world.chance.choice(FAULT_RATES)
        world.later(seconds, setattr, network, "fault_rate", 0)
        self._tick()
        world.run_until(lambda: not network.fault_rate, seconds + 1)
        commits = None
        while self._playing and commits != len(network.redis.heads) and world.now < _LONGEST_S:
            commits = len(network.redis.heads)
            world.run_until(lambda: not self._playing, _HUNG_AFTER_S)
        world.run_until(lambda: False, _TIME_TO_TIDY_S)
        objections = [Objection("unfinished", f"{each.code} hangs") for each in self._playing]
        objections += [each for table in self._over for each in table.objections()]
        objections += [Objection("failed", error) for error in world.errors]
        if not self._playing and any(each.node.rooms for each in self._nodes):
            objections.append(Objection("unfinished", "a node holds a room with nobody in it"))
        agenda = [network.redis.data.get(KEYS.agenda(n).encode(), {}) for n in range(SHARDS)]
        if any(due_ms < world.now_ms + _DAY_MS for each in agenda for due_ms in each.values()):
            objections.append(Objection("unfinished", "the agenda was not worked off"))
        digest = hashlib.sha256(b"".join(network.redis.heads))
        for person in (each for table in self._over for each in table.people):
            digest.update(b"".join(person.heads))
        for process in (world.outside, *(node.process for node in self._nodes)):
            process.dead = True
        commits = len(network.redis.heads)
        over = Counter(map(type, self._over))
        return History(
            network.faults,
            over[Table],
            over[Seeker],
            over[Household],
            over[CupNight],
            over[Club],
            commits,
            objections,
            digest.hexdigest(),
        )

    def _any_node(self) -> SimNode:
        return self._world.chance.choice(self._nodes)

    def _tick(self) -> None:
        for table in [each for each in self._playing if each.code and each.is_over()]:
            self._playing.remove(table)
            self._over.append(table)
            for person in table.people:
                person.go()
        if self._network.fault_rate:
            for kind, count in _AT_ONCE.items():
                for _ in range(count - sum(isinstance(each, kind) for each in self._playing)):
                    self._playing.append(kind(self._world, self._network, self._any_node))
                    self._playing[-1].open()
            self._upset()
        self._world.later(_TICK_S, self._tick)

    def _upset(self) -> None:
        chance, network = self._world.chance, self._network
        luck, at = chance.random(), chance.randrange(NODES)
        if luck < 0.02:
            network.faults["node killed"] += 1
            self._nodes[at].kill()
            self._nodes[at] = SimNode(self._world, network)
        elif luck < 0.04:
            network.faults["node frozen"] += 1
            self._nodes[at].process.freeze(chance.choice([0.2, 2, 12]))
        elif luck < 0.055:
            network.fail_over(chance.uniform(0, 2), chance.choice([0, 0.05, 1]))
        elif luck < 0.5:
            network.faults["socket cut"] += 1
            chance.choice(chance.choice(self._playing).people).lose_signal()
