"""Runs the parts at both sizes, and lays out what they showed."""

import asyncio
from collections.abc import Sequence
from statistics import median
from typing import Any

import click

from tools.bench.waits.commands import time_commands
from tools.bench.waits.routes import time_routes
from tools.bench.waits.screens import time_screens
from tools.bench.waits.socket import time_socket
from tools.bench.waits.stage import Lap, staged

# The routes go last, as they delete people.
PARTS = {
    "commands": time_commands,
    "screens": time_screens,
    "socket": time_socket,
    "routes": time_routes,
}
SIZES = {"usual": 1, "tenfold": 10}
SOCKETS = 1200
_FIGURES = ("first_ms", "again_ms", "stall_ms")


def measure(parts: Sequence[str]) -> dict[str, Any]:
    """By part, name and size. With no parts named, all of them."""
    found: dict[str, Any] = {part: {} for part in PARTS if part in (parts or PARTS)}

    async def run(size: str) -> None:
        async with staged(SIZES[size]) as stage:
            for part, rows in found.items():
                click.echo(f"waits, {part}, {size}", err=True)
                stage.laps.clear()
                await PARTS[part](stage)
                for name, laps in stage.laps.items():
                    rows.setdefault(name, {})[size] = _figures(laps)

    for size in SIZES:
        asyncio.run(run(size))
    return found


def _figures(laps: list[Lap]) -> dict[str, float | None]:
    first, *again = (lap.wait_ms for lap in laps)
    stall_ms = max((lap.stall_ms for lap in laps if lap.stall_ms), default=None)
    return dict(zip(_FIGURES, (first, median(again) if again else None, stall_ms), strict=True))


def markdown(found: dict[str, Any]) -> str:
    """The slowest first."""
    text = ""
    for part, rows in found.items():
        text += f"\n## Waits in ms: {part}\n\n| | First | Again | Stall | "
        text += "First at 10x | Again at 10x | Stall at 10x |\n" + "|---" * 7 + "|\n"
        for name in sorted(rows, key=lambda name: -rows[name]["tenfold"]["first_ms"]):
            figures = (rows[name][size][figure] for size in SIZES for figure in _FIGURES)
            cells = ("" if each is None else f"{each:,.0f}" for each in figures)
            text += f"| `{name}` | {' | '.join(cells)} |\n"
    return text
