"""Whether one primary's replies must wait for a replica, so that a failover takes nothing back."""

import math
import re
from typing import Any

from redis.exceptions import RedisError

from crazy_eights.store.redis.connection import is_forbidden
from crazy_eights.store.redis.pipe import pack

REPLICA_WAIT_MS = 1000
# Redis keeps a dead replica on its list for a minute, and tables would wait all that time.
GIVE_UP_AFTER_S = 10

_LOOK_EVERY_S = 1.0
_WAIT = pack(("WAIT", 1, REPLICA_WAIT_MS))
_LOOK = pack(("INFO", "replication"))
_REPLICA_LAG = re.compile(rb"^slave\d+:.*state=online.*lag=(\d+)", re.MULTILINE)


class NoReplica(RedisError):
    """The primary took a write, and no replica confirmed it in time."""


class Replication:
    """Follows each batch with the commands that decide whether it is `confirmed`. No I/O."""

    def __init__(self, required: bool) -> None:
        self.attached: bool | None = None  # None until a connection has looked
        self.confirmed = True
        self._required = required
        self._look_at = -math.inf
        self._asked: list[bytes] = []

    def forget(self) -> None:
        """The next connection may lead to another server."""
        self.attached, self._look_at = None, -math.inf

    def begin(self, now_s: float) -> bytes:
        """What to send with a batch, which may be nothing."""
        self.confirmed, self._asked = True, []
        if self._required or self.attached:
            return self._ask(_WAIT)
        if now_s < self._look_at:
            return b""
        self._look_at = now_s + _LOOK_EVERY_S
        return self._ask(_LOOK)

    def heard(self, reply: Any) -> bytes:
        """What to send next. With nothing, the batch is settled."""
        if self._asked[-1] is _LOOK:
            self._looked(reply)
            if self.attached and _WAIT not in self._asked:
                return self._ask(_WAIT)
            self.confirmed = not self.attached
            return b""
        self.confirmed = not isinstance(reply, Exception) and reply >= 1
        if self.confirmed or self._required:
            self.attached = self.confirmed
        elif _is_withheld(reply):
            self.attached, self.confirmed, self._look_at = False, True, math.inf
        elif not isinstance(reply, Exception):  # An error: it has become a replica itself.
            return self._ask(_LOOK)
        return b""

    def _looked(self, reply: Any) -> None:
        if isinstance(reply, bytes):
            lags_s = map(int, _REPLICA_LAG.findall(reply))
            self.attached = any(lag_s < GIVE_UP_AFTER_S for lag_s in lags_s)
        elif _is_withheld(reply):
            self.attached, self._look_at = None, math.inf

    def _ask(self, command: bytes) -> bytes:
        self._asked.append(command)
        return command


def _is_withheld(reply: Any) -> bool:
    """By an ACL, or by a hosted service."""
    return isinstance(reply, Exception) and (is_forbidden(reply) or "unknown command" in str(reply))
