"""The core's keys; each feature has a `keys.py` of its own.

Keys that one script touches share a hash tag, for Redis Cluster.
"""

from dataclasses import dataclass

from crazy_eights.rooms.state import Identity


@dataclass(frozen=True)
class Keys:
    prefix: str

    def room(self, code: str) -> str:
        """A hash (`head`, `room`, moves by number, `record:N`, `effects:HEAD`), and a channel."""
        return f"{self.prefix}room:{{{code}}}"

    def agenda(self, shard: int) -> str:
        return f"{self.prefix}agenda:{shard}"

    def opened(self, code: str) -> str:
        return f"{self.prefix}opened:{code}"

    @property
    def probe(self) -> str:
        """A name on which to try out this user's permissions. Nothing is kept there."""
        return f"{self.prefix}probe"

    def heartbeat(self, node: str) -> str:
        return f"{self.prefix}node:{node}"

    def transfer(self, code: str) -> str:
        """It is the people's, and named here because a backup leaves it out."""
        return f"{self.prefix}transfer:{code}"

    def secret(self, purpose: str) -> str:
        return f"{self.prefix}secret:{purpose}"

    def rooms_created(self, identity: Identity) -> str:
        return f"{self.prefix}person:{{{identity}}}:rooms"
