"""The limits on sizes and rates, and the buckets that enforce the rates."""

import math
import time
from dataclasses import dataclass, field
from typing import Any

from crazy_eights_protocol.refusals import Refusal, Values
from crazy_eights_protocol.values import MAX_FRAME_BYTES


def _limit(default: int, help: str) -> Any:
    return field(default=default, metadata={"help": help})


@dataclass(frozen=True)
class Limits:
    """With `rate_limits` off, only the limits on sizes and counts hold.

    The defaults for an address fit a school: 300 pupils who each start two games at once.
    """

    rate_limits: bool = True
    frame_bytes: int = _limit(MAX_FRAME_BYTES, "Largest WebSocket message from a client.")
    body_bytes: int = _limit(4096, "Largest HTTP request body.")
    outbox_bytes: int = _limit(262_144, "Unsent bytes at which a slow reader is closed.")
    hello_seconds: int = _limit(10, "Time that a new socket has to say hello.")
    silent_sockets: int = _limit(1024, "Sockets from one address that have yet to say hello.")
    sockets: int = _limit(20_000, "Sockets on a node, beyond which only seat holders get in.")
    sockets_per_person: int = _limit(8, "One person's sockets in a room on a node.")
    watchers: int = _limit(100, "Watchers in a room.")
    messages_per_minute: int = _limit(300, "Messages on a socket, not counting accepted moves.")
    reactions_per_minute: int = _limit(12, "Reactions from one person in a room.")
    lines_per_minute: int = _limit(20, "Lines of table talk from one person in a room.")
    reports_per_day: int = _limit(20, "Reports made by one person.")
    reports_per_minute: int = _limit(10, "Reports from one address.")
    wrong_secrets_per_minute: int = _limit(10, "Wrong admin secrets from one address.")
    rooms_per_minute: int = _limit(1200, "Rooms created from one address.")
    rooms_per_day: int = _limit(500, "Rooms created by one token.")
    wrong_codes_per_minute: int = _limit(60, "Wrong room or transfer codes from one address.")
    wrong_phrases_per_minute: int = _limit(10, "Wrong recovery phrases from one address.")
    profile_changes_per_minute: int = _limit(1200, "Profile changes and circles from one address.")
    bulk_requests_per_minute: int = _limit(600, "Records, exports and deletions for one address.")
    requests_per_minute: int = _limit(6000, "Requests to /api from one address.")

    def rate(self, per_minute: int) -> "Rate":
        return Rate(per_minute if self.rate_limits else None)


def rate_limited(cause: str, message: str, wait_s: float) -> Refusal:
    values: Values = {"retry_after_s": max(1, math.ceil(wait_s))}
    return Refusal("rate_limited", message, cause=cause, values=values)


class Rate:
    """A token bucket for each key, holding a minute's worth. None is no limit.

    A bucket is kept as the time at which it will be full again, so full ones can be forgotten.
    """

    _MINUTE_S = 60.0

    def __init__(self, per_minute: int | None) -> None:
        self._cost_s = self._MINUTE_S / per_minute if per_minute else 0.0
        self._full_at: dict[object, float] = {}

    def wait_s(self, key: object) -> float:
        """Until the bucket has a token."""
        used_s = self._full_at.get(key, 0.0) - time.monotonic()
        return max(0.0, used_s + self._cost_s - self._MINUTE_S)

    def has_room(self, key: object) -> bool:
        return not self.wait_s(key)

    def check(self, key: object, cause: str, message: str) -> None:
        """Refuses if the bucket is empty, and says how long to wait."""
        if wait_s := self.wait_s(key):
            raise rate_limited(cause, message, wait_s)

    def require(self, key: object, cause: str, message: str) -> None:
        self.check(key, cause, message)
        self.spend(key)

    def spend(self, key: object) -> None:
        if self._cost_s:
            self._full_at[key] = max(self._full_at.get(key, 0.0), time.monotonic()) + self._cost_s

    def take(self, key: object) -> bool:
        allowed = self.has_room(key)
        if allowed:
            self.spend(key)
        return allowed

    def forget_full(self) -> None:
        now = time.monotonic()
        self._full_at = {key: at for key, at in self._full_at.items() if at > now}
