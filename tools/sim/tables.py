"""One table, from its opening to the verdict on it."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

import msgspec

from crazy_eights.features.people.devices import hash_token
from crazy_eights.features.people.keys import PeopleKeys
from crazy_eights.node.opening import open_room
from crazy_eights.rooms.state import Room
from crazy_eights.rooms.stored.finished import record_json
from crazy_eights.store.agenda import Job
from crazy_eights_protocol.settings import SettingsPatch
from crazy_eights_protocol.validation import validate
from tools.sim.network import Network
from tools.sim.nodes import SimNode
from tools.sim.people import Person
from tools.sim.stored import KEYS, stored_fields, stored_room
from tools.sim.world import World
from tools.soak.judge import Objection, Witness, judge

_ASK_AGAIN_S = 8


class Table:
    """Two or three friends on any nodes, perhaps with a bot or a watcher, for one match."""

    def __init__(self, world: World, network: Network, any_node: Callable[[], SimNode]) -> None:
        self.people: list[Person] = []
        self.code = ""
        self._world = world
        self._network = network
        self._any_node = any_node
        self._slow = False
        self._left_at_step = 0

    def open(self) -> None:
        world, chance = self._world, self._world.chance
        seated = chance.randint(2, 3)
        self.people = [Person(world, self._any_node, f"P{number}") for number in range(seated)]
        self.people += [Person(world, self._any_node, "TV", True)] * (chance.random() < 0.2)
        for person in self.people:
            person.people_wanted = seated
        self._slow = chance.random() < 0.15
        rules = {"hand_size": 3, "target": chance.choice([None, None, 30])}
        rules |= {name: chance.random() < 0.5 for name in ("action_cards", "last_card_call")}
        settings = {"seats": seated + chance.randint(0, 1), "bot_delay_ms": 25, "rules": rules}
        self._ask_for_room(settings | {"slow": True, "turn_seconds": 5} if self._slow else settings)

    def is_over(self) -> bool:
        """Asked now and then. A slow table's people go away, and wait for it to play on alone."""
        lost, people = self._network.redis.lost_heads, self.people
        if any(person.turned_away for person in people):
            return True
        if self._slow and any(each.game and len(each.game["hand"]) == 1 for each in people):
            self._slow = False
            self._left_at_step = max(each.game["step"] for each in people if each.game)
            for person in people:
                person.go()
        elif all(each.gone for each in people):
            room = stored_room(self._network, self.code)
            game = room and room.live_game
            if not game or game.over or game.step > self._left_at_step + 2:
                for person in people:
                    person.join(self.code)
        seen_by_all = all(each.finished and each.heads[-1] not in lost for each in people)
        return seen_by_all and not self._network.is_lagging

    def objections(self) -> Iterator[Objection]:
        """Where Redis lost writes, what was shown of them is left out; all else must hold."""
        lost, stored = self._network.redis.lost_heads, set(self._network.redis.heads)
        fields, room = (
            stored_fields(self._network, self.code),
            stored_room(self._network, self.code),
        )
        if turned_away := [each.turned_away for each in self.people if each.turned_away]:
            if not (lost and room is None and set(turned_away) == {4404}):
                yield Objection("lost", f"somebody was turned away with {turned_away}")
            return
        if room is None or room.game is None or room.phase != "match_over":
            yield Objection("unfinished", f"the match stands at {room and room.phase}")
            return
        witnesses = []
        for person in self.people:
            told = list(zip(person.witness.received, person.heads, strict=True))
            if any(each["t"] == "update" and head not in stored for each, head in told):
                yield Objection("lost", f"{person.name} was shown what Redis never held")
            seat, kept = room.seat_of(hash_token(person.witness.token)), self._surviving(told)
            witnesses.append(Witness(person.witness.token, seat, kept, person.witness.sent))
        records = [fields[b"record:%d" % (n + 1)] for n in range(room.game.round_number)]
        yield from judge(witnesses, [record_json(record) for record in records])
        yield from self._doubled_reactions(witnesses)
        unforgotten = fields.keys() - self._network.revived_fields
        left = {field[8:].decode() for field in unforgotten if field.startswith(b"effects:")}
        jobs = (each for each in self._network.lost_notes if each.startswith(b"["))
        unnoted = (msgspec.json.decode(each, type=Job).head for each in jobs)
        if not left:
            yield from self._miscounted(room)
        elif left - {head.hex() for head in unnoted if head}:
            yield Objection("unfinished", "effects were left in the room")

    def _miscounted(self, room: Room) -> Iterator[Objection]:
        """Redis may lose what an effect wrote, or lose an end that has been counted."""
        network = self._network
        for identity in room.with_role("seated"):
            key = PeopleKeys(KEYS.prefix).part(identity, "games").encode()
            count = len(network.redis.data.get(key, ()))
            if count == 0 and key not in network.rolled_back:
                yield Objection("lost", "a match is missing from a player's history")
            elif count > 1 and KEYS.room(self.code).encode() not in network.rolled_back:
                yield Objection("doubled", "a match is in a player's history twice")

    def _surviving(self, told: list[tuple[dict[str, Any], bytes]]) -> list[dict[str, Any]]:
        kept: list[tuple[dict[str, Any], bytes]] = []
        for message, head in told:
            if message["t"] != "update" or head not in self._network.redis.lost_heads:
                kept.append((message, head))
            if message.get("sync"):  # It may take back a commit that is then stored again.
                undone = {each for _, each in kept if each > head} & self._network.once_lost
                kept = [each for each in kept if each[1] not in undone]
        return [message for message, _ in kept]

    def _doubled_reactions(self, witnesses: list[Witness]) -> Iterator[Objection]:
        sent = Counter(
            (person.name, command["reaction"])
            for person in self.people
            for command in person.witness.sent
            if command["t"] == "react"
        )
        shown = {
            message["v"]: (event["name"], event["reaction"])
            for witness in witnesses
            for message in witness.received
            for event in message.get("events", ())
            if event["e"] == "reacted"
        }
        if doubled := Counter(shown.values()) - sent:
            yield Objection("doubled", f"reactions were shown more often than sent: {doubled}")

    def _ask_for_room(self, settings: dict[str, Any]) -> None:
        if not self.code:
            creator, patch = (
                hash_token(self.people[0].witness.token),
                validate(settings, SettingsPatch),
            )
            self._any_node().call(
                lambda context: open_room(context.services, creator, patch), self._opened
            )
            self._world.later(_ASK_AGAIN_S, self._ask_for_room, settings)

    def _opened(self, code: str | Exception) -> None:
        if isinstance(code, str) and not self.code:
            self.code = code
            for person in self.people:
                person.join(code)
