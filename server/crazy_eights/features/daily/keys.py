"""This feature's keys. Those that one script touches share a hash tag, for Redis Cluster."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class DailyKeys:
    prefix: str

    def daily_secret(self) -> str:
        return f"{self.prefix}daily:secret"

    def daily_deal(self, day: date) -> str:
        return f"{self.prefix}daily:{{{day}}}:deal"

    def daily_attempts(self, day: date) -> str:
        return f"{self.prefix}daily:{{{day}}}:attempts"

    def daily_standings(self, day: date) -> str:
        return f"{self.prefix}daily:{{{day}}}:standings"
