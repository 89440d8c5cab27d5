"""This feature's keys. Those that one script touches share a hash tag, for Redis Cluster."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PushKeys:
    prefix: str

    def turn_told(self, code: str) -> str:
        return f"{self.prefix}told:{code}"
