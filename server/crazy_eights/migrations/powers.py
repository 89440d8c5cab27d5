"""Brings a table of powers from before record version 3 and room format 3 up to today's meaning."""

import msgspec

from crazy_eights_protocol.rules import Power, PowerMap


def upgraded_powers(old: object) -> PowerMap | None:
    """`cards` and `answer` were ignored on any card but a `draw`, so a skip was always plain."""
    if old is None:
        return None
    return {
        key: power if power.does == "draw" else Power(power.wild, power.does, points=power.points)
        for key, power in msgspec.convert(old, PowerMap).items()
    }
