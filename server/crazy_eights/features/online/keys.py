"""This feature's keys. Those that one script touches share a hash tag, for Redis Cluster."""

from dataclasses import dataclass

from crazy_eights.rooms.state import Identity


@dataclass(frozen=True)
class OnlineKeys:
    prefix: str

    def queue_tables(self, queue: str) -> str:
        return f"{self.prefix}queue:{{{queue}}}:tables"

    def queue_opened(self, queue: str) -> str:
        return f"{self.prefix}queue:{{{queue}}}:opened"

    def listed_tables(self) -> str:
        return f"{self.prefix}listed"

    def public_table(self, identity: Identity) -> str:
        return f"{self.prefix}person:{{{identity}}}:public"

    def month_order(self, month: str) -> str:
        return f"{self.prefix}month:{{{month}}}:order"

    def month_rows(self, month: str) -> str:
        return f"{self.prefix}month:{{{month}}}:rows"
