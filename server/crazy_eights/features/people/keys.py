"""This feature's keys. Those that one script touches share a hash tag, for Redis Cluster."""

from dataclasses import dataclass

from crazy_eights.rooms.state import Identity


@dataclass(frozen=True)
class PeopleKeys:
    prefix: str

    def record(self, identity: Identity) -> str:
        return f"{self.prefix}person:{{{identity}}}"

    def part(self, identity: Identity, name: str) -> str:
        return f"{self.record(identity)}:{name}"

    def alias(self, device: str) -> str:
        return f"{self.prefix}alias:{device}"

    def recovery(self, phrase_hash: str) -> str:
        return f"{self.prefix}recovery:{phrase_hash}"

    def transfer(self, code: str) -> str:
        return f"{self.prefix}transfer:{code}"

    def shut_out(self) -> str:
        """The people who have lately lost a device, whose sockets every node must check."""
        return f"{self.prefix}people:shut-out"

    def departures(self) -> str:
        return f"{self.prefix}people:departures"
