"""This feature's keys. Those that one script touches share a hash tag, for Redis Cluster."""

from dataclasses import dataclass


@dataclass(frozen=True)
class CircleKeys:
    prefix: str

    def circle(self, code: str) -> str:
        return f"{self.prefix}circle:{code}"
