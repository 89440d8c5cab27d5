"""How long somebody who keeps walking out of matches waits for the next."""

from collections.abc import Sequence

REMEMBERED_MS = 24 * 3_600_000

_FORGIVEN = 2
_STEP_MS = 30_000
_LONGEST_MS = 300_000


def wait_ms(left_at_ms: Sequence[int], now_ms: int) -> int:
    recent = [at_ms for at_ms in left_at_ms if at_ms > now_ms - REMEMBERED_MS]
    if len(recent) <= _FORGIVEN:
        return 0
    return max(0, max(recent) + min((len(recent) - _FORGIVEN) * _STEP_MS, _LONGEST_MS) - now_ms)
