"""This feature's keys. Those that one script touches share a hash tag, for Redis Cluster."""

from dataclasses import dataclass

from crazy_eights.rooms.state import Identity


@dataclass(frozen=True)
class PeopleKeys:
    prefix: str

    def alias(self, token_hash: str) -> str:
        return f"{self.prefix}alias:{token_hash}"

    def recovery(self, phrase_hash: str) -> str:
        return f"{self.prefix}recovery:{phrase_hash}"

    def old_rooms_listed(self) -> str:
        return f"{self.prefix}old-rooms-listed"

    def person(self, identity: Identity, part: str) -> str:
        """`person_script.PARTS` lists the parts."""
        return f"{self.prefix}person:{{{identity}}}:{part}"
