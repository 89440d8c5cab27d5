"""This feature's keys. Those that one script touches share a hash tag, for Redis Cluster."""

from dataclasses import dataclass
from datetime import date

from crazy_eights.rooms.state import Identity


@dataclass(frozen=True)
class ModerationKeys:
    prefix: str

    def blockers(self, identity: Identity) -> str:
        return f"{self.prefix}person:{{{identity}}}:blockers"

    def reports_made(self, identity: Identity) -> str:
        return f"{self.prefix}person:{{{identity}}}:reports"

    def report_texts(self) -> str:
        return f"{self.prefix}{{reports}}:texts"

    def census_counts(self) -> str:
        return f"{self.prefix}{{census}}:counts"

    def census_tables(self) -> str:
        return f"{self.prefix}{{census}}:tables"

    def matches_on(self, day: date) -> str:
        return f"{self.prefix}matches:{day}"

    def bans(self) -> str:
        return f"{self.prefix}admin:bans"

    def fresh_sanctions(self) -> str:
        return f"{self.prefix}admin:fresh"

    def notice(self) -> str:
        return f"{self.prefix}admin:notice"

    def admin_log(self) -> str:
        return f"{self.prefix}admin:log"
