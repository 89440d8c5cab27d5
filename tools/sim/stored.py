"""What the model of Redis holds, read from outside."""

from crazy_eights.features.people.keys import PeopleKeys
from crazy_eights.features.people.record import Person
from crazy_eights.features.people.store import read_person
from crazy_eights.rooms.state import Room
from crazy_eights.rooms.stored.snapshot import read_room
from crazy_eights.store.keys import Keys
from tools.sim.network import PREFIX, Network

KEYS = Keys(PREFIX)


def stored_fields(network: Network, code: str) -> dict[bytes, bytes]:
    return network.redis.data.get(KEYS.room(code).encode(), {})


def stored_person(network: Network, identity: str) -> Person:
    key = PeopleKeys(PREFIX).record(identity).encode()
    return read_person(identity, network.redis.data.get(key))


def stored_room(network: Network, code: str) -> Room | None:
    fields = stored_fields(network, code)
    moves = [fields[name] for name in sorted(filter(bytes.isdigit, fields), key=int)]
    return read_room([fields[b"room"], *moves]).room if fields else None
