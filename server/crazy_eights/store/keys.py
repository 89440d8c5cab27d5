"""The name of every key. Keys that one script touches share a hash tag, for Redis Cluster."""

from dataclasses import dataclass
from datetime import date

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

    def alias(self, token_hash: str) -> str:
        return f"{self.prefix}alias:{token_hash}"

    def transfer(self, code: str) -> str:
        return f"{self.prefix}transfer:{code}"

    def recovery(self, phrase_hash: str) -> str:
        return f"{self.prefix}recovery:{phrase_hash}"

    def secret(self, purpose: str) -> str:
        return f"{self.prefix}secret:{purpose}"

    def circle(self, code: str) -> str:
        return f"{self.prefix}circle:{code}"

    def turn_told(self, code: str) -> str:
        return f"{self.prefix}told:{code}"

    def old_rooms_listed(self) -> str:
        return f"{self.prefix}old-rooms-listed"

    def person(self, identity: Identity, part: str) -> str:
        """`person_script.PARTS` lists the parts."""
        return f"{self.prefix}person:{{{identity}}}:{part}"

    def rooms_created(self, identity: Identity) -> str:
        return f"{self.prefix}person:{{{identity}}}:rooms"

    def daily_history(self, identity: Identity) -> str:
        return f"{self.prefix}person:{{{identity}}}:dailies"

    def daily_secret(self) -> str:
        return f"{self.prefix}daily:secret"

    def daily_uncounted(self) -> str:
        """Only format 1 wrote this: rooms whose results may not have been counted."""
        return f"{self.prefix}daily:debts"

    def daily_deal(self, day: date) -> str:
        return f"{self.prefix}daily:{{{day}}}:deal"

    def daily_attempts(self, day: date) -> str:
        return f"{self.prefix}daily:{{{day}}}:attempts"

    def daily_standings(self, day: date) -> str:
        return f"{self.prefix}daily:{{{day}}}:standings"

    def queue_tables(self, queue: str) -> str:
        return f"{self.prefix}queue:{{{queue}}}:tables"

    def queue_opened(self, queue: str) -> str:
        return f"{self.prefix}queue:{{{queue}}}:opened"

    def listed_tables(self) -> str:
        return f"{self.prefix}listed"

    def public_table(self, identity: Identity) -> str:
        return f"{self.prefix}person:{{{identity}}}:public"

    def ratings(self, identity: Identity) -> str:
        return f"{self.prefix}person:{{{identity}}}:ratings"

    def rating_listed(self, identity: Identity) -> str:
        return f"{self.prefix}person:{{{identity}}}:listed"

    def blocks(self, identity: Identity) -> str:
        return f"{self.prefix}person:{{{identity}}}:blocks"

    def blockers(self, identity: Identity) -> str:
        return f"{self.prefix}person:{{{identity}}}:blockers"

    def walkouts(self, identity: Identity) -> str:
        return f"{self.prefix}person:{{{identity}}}:walkouts"

    def reports_made(self, identity: Identity) -> str:
        return f"{self.prefix}person:{{{identity}}}:reports"

    def month_order(self, month: str) -> str:
        return f"{self.prefix}month:{{{month}}}:order"

    def month_rows(self, month: str) -> str:
        return f"{self.prefix}month:{{{month}}}:rows"

    def report_order(self) -> str:
        return f"{self.prefix}{{reports}}:order"

    def report_texts(self) -> str:
        return f"{self.prefix}{{reports}}:texts"

    def census_counts(self) -> str:
        return f"{self.prefix}{{census}}:counts"

    def census_tables(self) -> str:
        return f"{self.prefix}{{census}}:tables"

    def matches_on(self, day: date) -> str:
        return f"{self.prefix}matches:{day}"

    def sanctions(self) -> str:
        return f"{self.prefix}admin:sanctions"

    def fresh_sanctions(self) -> str:
        return f"{self.prefix}admin:fresh"

    def notice(self) -> str:
        return f"{self.prefix}admin:notice"

    def admin_log(self) -> str:
        return f"{self.prefix}admin:log"
