"""Players' reports of each other, until an operator has dealt with them."""

import msgspec

from crazy_eights.features.moderation.keys import ModerationKeys
from crazy_eights.rooms.state import Identity
from crazy_eights.store.store import Store
from crazy_eights_protocol.online import Complaint

MAX_REPORTS = 1000

_DAY_S = 86_400
_KEPT_MS = 30 * _DAY_S * 1000

# KEYS: the reports' order and texts. ARGV: the time before which none is kept, and the most to
# keep. To file one, also its id, time and text.
_TIDY = """
if ARGV[3] then
  redis.call("ZADD", KEYS[1], ARGV[4], ARGV[3])
  redis.call("HSET", KEYS[2], ARGV[3], ARGV[5])
end
local old = redis.call("ZCOUNT", KEYS[1], "-inf", ARGV[1])
for _ = 1, math.max(old, redis.call("ZCARD", KEYS[1]) - ARGV[2]) do
  redis.call("HDEL", KEYS[2], redis.call("ZPOPMIN", KEYS[1])[1])
end
"""
_COUNT = """
local count = redis.call("INCR", KEYS[1])
redis.call("EXPIRE", KEYS[1], ARGV[1], "NX")
return {count, redis.call("TTL", KEYS[1])}
"""


class Named(msgspec.Struct, frozen=True):
    id: Identity
    name: str


class Line(msgspec.Struct, frozen=True):
    speaker: Named
    text: str


class Report(msgspec.Struct, frozen=True):
    """`id` is the same when one person reports another at one table again."""

    id: str
    at_ms: int
    code: str
    kind: str
    reason: Complaint
    by: Named
    about: Named
    talk: tuple[Line, ...]


class Reports:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._keys = ModerationKeys(store.keys.prefix)
        self._both = self._order, self._texts = self._keys.report_order(), self._keys.report_texts()
        self._tidy = store.redis.register_script(_TIDY)
        self._count = store.redis.register_script(_COUNT)

    async def count_new(self, identity: Identity) -> tuple[int, int]:
        """The person's reports in a day, this one included, and the seconds left of that day."""
        count, left_s = await self._count([self._keys.reports_made(identity)], [_DAY_S])
        return count, left_s

    async def file(self, report: Report) -> None:
        new = (report.id, report.at_ms, msgspec.json.encode(report))
        await self._tidy(self._both, (report.at_ms - _KEPT_MS, MAX_REPORTS, *new))

    async def expire(self, now_ms: int) -> None:
        await self._tidy(self._both, (now_ms - _KEPT_MS, MAX_REPORTS))

    async def all(self) -> list[Report]:
        """Newest first."""
        texts = await self._redis.hvals(self._texts)
        reports = (msgspec.json.decode(text, type=Report) for text in texts)
        return sorted(reports, key=lambda report: -report.at_ms)

    async def dismiss(self, report_id: str) -> None:
        await self._redis.hdel(self._texts, report_id)
        await self._redis.zrem(self._order, report_id)

    async def forget(self, identity: Identity) -> None:
        """Drops the reports that the person made or is named in, and their lines in others."""
        for report in await self.all():
            talk = tuple(line for line in report.talk if line.speaker.id != identity)
            if identity in (report.by.id, report.about.id):
                await self.dismiss(report.id)
            elif talk != report.talk:
                await self.file(msgspec.structs.replace(report, talk=talk))
        await self._redis.delete(self._keys.reports_made(identity))
