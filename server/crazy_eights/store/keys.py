"""The name of every key. Keys that one script touches share a hash tag, for Redis Cluster."""

from dataclasses import dataclass
from datetime import date

from crazy_eights.rooms.state import Identity


@dataclass(frozen=True)
class Keys:
    prefix: str

    def room(self, code: str) -> str:
        """A hash of `head`, `room` and `record:N`; also the room's channel."""
        return f"{self.prefix}room:{{{code}}}"

    def heartbeat(self, node: str) -> str:
        return f"{self.prefix}node:{node}"

    def alias(self, token_hash: str) -> str:
        return f"{self.prefix}alias:{token_hash}"

    def transfer(self, code: str) -> str:
        return f"{self.prefix}transfer:{code}"

    def rooms_created(self, identity: Identity) -> str:
        return f"{self.prefix}person:{{{identity}}}:rooms"

    def daily_history(self, identity: Identity) -> str:
        return f"{self.prefix}person:{{{identity}}}:dailies"

    def daily_secret(self) -> str:
        return f"{self.prefix}daily:secret"

    def daily_debts(self) -> str:
        return f"{self.prefix}daily:debts"

    def daily_deal(self, day: date) -> str:
        return f"{self.prefix}daily:{{{day}}}:deal"

    def daily_attempts(self, day: date) -> str:
        return f"{self.prefix}daily:{{{day}}}:attempts"

    def daily_standings(self, day: date) -> str:
        return f"{self.prefix}daily:{{{day}}}:standings"
