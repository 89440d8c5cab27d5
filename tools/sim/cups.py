"""One cup, from its making to the verdict on its standings."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import Any

import msgspec

from crazy_eights.features.base import Context
from crazy_eights.features.cups.cup import Cup
from crazy_eights.features.cups.entries import Entries
from crazy_eights.features.cups.rounds import Rounds
from crazy_eights.features.cups.standings import standings
from crazy_eights.features.cups.store import Copy, CupStore
from crazy_eights.features.cups.watching import Watching
from crazy_eights.features.people.devices import hash_token
from crazy_eights_protocol.cups import CupWanted
from crazy_eights_protocol.rules import RulesPatch
from tools.sim.network import PREFIX, Network
from tools.sim.nodes import SimNode
from tools.sim.people import Person
from tools.sim.stored import KEYS, stored_room
from tools.sim.world import World
from tools.soak.judge import Objection

_ASK_EVERY_S = 0.5
_WANTED = CupWanted("Cup", seats=3, rounds=2, rules=RulesPatch(hand_size=3))


class CupNight:
    """Judged like a Table. Requests go to any node, and each round is asked of two at once."""

    def __init__(self, world: World, network: Network, any_node: Callable[[], SimNode]) -> None:
        self.people = [Person(world, any_node, f"P{n}") for n in range(world.chance.randint(4, 7))]
        self.code = ""
        self._by_identity = {hash_token(each.witness.token): each for each in self.people}
        self._organiser = next(iter(self._by_identity))
        self._absent = self.people[-1] if world.chance.random() < 0.3 else None
        self._world = world
        self._network = network
        self._any_node = any_node
        self._told: dict[int, set[tuple[str, ...]]] = {}  # by round, each draw that was answered
        self._judged = False

    def open(self) -> None:
        if self._judged:
            return
        cup = self._stored()
        if cup is None:  # or Redis has lost it
            self._ask(lambda context: context[Entries].create(self._organiser, _WANTED))
        elif missing := [who for who in self._by_identity if cup.number_of(who) is None]:
            for who in missing:
                self._ask(partial(self._join, who))
        elif cup.phase == "between":
            for _ in range(2):
                self._ask(
                    lambda at: at[Rounds].start(cup.code, self._organiser, len(cup.rounds) + 1)
                )
        else:
            self._ask(self._look)
        self._world.later(_ASK_EVERY_S, self.open)

    def is_over(self) -> bool:
        cup = self._stored()
        self._judged = cup is not None and cup.phase == "over" and not self._network.is_lagging
        return self._judged

    def objections(self) -> Iterator[Objection]:
        """Where Redis lost writes, a room and its cup may fairly differ."""
        cup, rolled_back = self._stored(), self._network.rolled_back
        assert cup
        if self._key() not in rolled_back and any(len(each) > 1 for each in self._told.values()):
            yield Objection("doubled", f"a round of {cup.code} began twice")
        came = dict.fromkeys(range(len(cup.entries)), 0)
        for tables in cup.rounds:
            if sorted(each for table in tables for each in table.players) != list(came):
                yield Objection("lost", f"a round of {cup.code} does not seat everybody once")
            for table in tables:
                room = stored_room(self._network, table.code)
                is_sound = KEYS.room(table.code).encode() not in rolled_back
                if is_sound and not (room and room.fixture.result == table.result):
                    yield Objection("lost", f"{cup.code} has another result than {table.code}")
                for seat, player in enumerate(table.players):
                    came[player] += seat not in table.result.absent
        if {row.id: row.played for row in standings(cup)} != came:
            yield Objection("doubled", f"the standings of {cup.code} miscount its rounds")

    async def _join(self, identity: str, context: Context) -> Copy:
        return await context[Entries].join(self.code, identity, self._by_identity[identity].name)

    async def _look(self, context: Context) -> Copy | None:
        if copy := await context[CupStore].load(self.code):
            context[Watching].note(copy.cup)
        return copy

    def _ask(self, work: Callable[[Context], Awaitable[Any]]) -> None:
        self._any_node().call(work, self._answered)

    def _answered(self, answer: Copy | Exception | None) -> None:
        if not isinstance(answer, Copy) or self._judged:
            return
        cup = answer.cup
        if cup.code != self.code and self._stored() is None:
            self.code, self._told = cup.code, {}
        if cup.code != self.code or not cup.rounds:
            return
        self._told.setdefault(len(cup.rounds), set()).add(tuple(each.code for each in cup.tables))
        for identity, person in self._by_identity.items():
            table = cup.table_of(cup.number_of(identity))
            if table and table.code != person.code and person is not self._absent:
                person.move_to(table.code)

    def _key(self) -> bytes:
        return f"{PREFIX}cup:{self.code}".encode()

    def _stored(self) -> Cup | None:
        fields = self._network.redis.data.get(self._key())
        return msgspec.msgpack.decode(fields[b"cup"], type=Cup) if fields else None
