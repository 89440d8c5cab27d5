"""Players' reports of each other, until an operator has dealt with them."""

import msgspec

from crazy_eights.features.moderation.keys import ModerationKeys
from crazy_eights.rooms.state import Identity
from crazy_eights.store.store import Store
from crazy_eights_protocol.online import Complaint
from crazy_eights_protocol.refusals import Refusal

MAX_REPORTS = 1000

_DAY_S = 86_400
_READ_AT_ONCE = 50

# KEYS: the reports. ARGV: the most there may be, an id, and a report.
_FILE = """
local is_new = redis.call("HEXISTS", KEYS[1], ARGV[2]) == 0
if is_new and redis.call("HLEN", KEYS[1]) >= tonumber(ARGV[1]) then return 0 end
redis.call("HSET", KEYS[1], ARGV[2], ARGV[3])
return 1
"""
_COUNT = """
local count = redis.call("INCR", KEYS[1])
redis.call("EXPIRE", KEYS[1], ARGV[1], "NX")
return {count, redis.call("TTL", KEYS[1])}
"""


class Named(msgspec.Struct, frozen=True, gc=False):
    id: Identity
    name: str


class Line(msgspec.Struct, frozen=True, gc=False):
    speaker: Named
    text: str


class Report(msgspec.Struct, frozen=True):
    """`former_names` and `reactions` are the reported person's last few at that table.

    `claimed_name` is one that the reporter says they saw, and that the table no longer knows.
    """

    id: str
    at_ms: int
    code: str
    kind: str
    reason: Complaint
    by: Named
    about: Named
    talk: tuple[Line, ...]
    former_names: tuple[str, ...] = ()
    reactions: tuple[str, ...] = ()
    claimed_name: str | None = None


class Reports:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._keys = ModerationKeys(store.keys.prefix)
        self._texts = self._keys.report_texts()
        self._file = store.redis.register_script(_FILE)
        self._count = store.redis.register_script(_COUNT)

    async def count_new(self, identity: Identity) -> tuple[int, int]:
        """The person's reports in a day, this one included, and the seconds left of that day."""
        count, left_s = await self._count([self._keys.reports_made(identity)], [_DAY_S])
        return count, left_s

    async def file(self, report: Report) -> None:
        """No report makes way for another, or a flood of them would bury one."""
        values = (MAX_REPORTS, report.id, msgspec.json.encode(report))
        if not await self._file([self._texts], values):
            message = f"The operator has {MAX_REPORTS} reports yet to deal with."
            raise Refusal("rate_limited", message, cause="too_many_reports")

    async def all(self) -> list[Report]:
        """Newest first."""
        texts = self._redis.hscan_iter(self._texts, count=_READ_AT_ONCE)
        reports = {key: msgspec.json.decode(text, type=Report) async for key, text in texts}
        return sorted(reports.values(), key=lambda report: -report.at_ms)

    async def count(self) -> int:
        return int(await self._redis.hlen(self._texts))

    async def is_open(self, report_id: str) -> bool:
        return bool(await self._redis.hexists(self._texts, report_id))

    async def dismiss(self, report_id: str) -> None:
        await self._redis.hdel(self._texts, report_id)

    async def forget(self, identity: Identity) -> None:
        """Reports by or about the person stay whole. Their lines go from all others."""
        for report in await self.all():
            talk = tuple(line for line in report.talk if line.speaker.id != identity)
            if talk != report.talk and identity not in (report.by.id, report.about.id):
                await self.file(msgspec.structs.replace(report, talk=talk))
        await self._redis.delete(self._keys.reports_made(identity))
