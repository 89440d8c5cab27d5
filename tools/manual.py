"""Writes the tables in docs/ that repeat `--help`, `/metrics` or the schema.

Run `python -m tools.manual`. It fills what lies between `<!-- generated: NAME -->` and
`<!-- end -->`.
"""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import click

from crazy_eights.cli.admin import admin
from crazy_eights.cli.options import SERVE_OPTIONS
from crazy_eights.node.metrics import Metrics

ROOT = Path(__file__).parents[1]
_BLOCK = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
# One depends on who runs this, and the other is too long for a cell.
_UNSHOWN_DEFAULTS = ("--data-dir", "--push-services")


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    head, *body = (f"| {' | '.join(cells)} |\n" for cells in (headings, *rows))
    return head + "|---" * len(headings) + "|\n" + "".join(body)


def _flag(option: click.Option) -> str:
    name, default = option.opts[0], option.default
    shown = type(default) in (int, str) and default != "" and name not in _UNSHOWN_DEFAULTS
    return f"`{name}={default}`" if shown else f"`{name}`"


def _flags(*, limits: bool) -> str:
    rows = [
        (_flag(option), re.sub(r"--[a-z-]+|\*", r"`\g<0>`", option.help or ""))
        for option in SERVE_OPTIONS
        if isinstance(option, click.Option) and option.opts[0].startswith("--max-") == limits
    ]
    return _table(("Flag", "Meaning"), rows)


def _admin() -> str:
    rows = [(f"`{name}`", each.get_short_help_str(200)) for name, each in admin.commands.items()]
    return _table(("`crazy-eights admin`", "Does"), rows)


def _metrics() -> str:
    rows = [
        (f"`{metric.name}{'_total' * (metric.type == 'counter')}`", metric.documentation)
        for metric in Metrics().registry.collect()
        if not metric.name.startswith("process_")
    ]
    return _table(("Metric", "Meaning"), rows)


def _fields(shape: dict[str, Any], skipped: Sequence[str]) -> str:
    return ", ".join(
        f"`{name}`{'?' * (name not in shape['required'])}"
        for name in shape["properties"]
        if name not in skipped
    )


def _union(name: str, tag: str, *said_once: str) -> str:
    shapes = json.loads((ROOT / "protocol/schema.json").read_text("utf-8"))["$defs"]

    def members(shape: dict[str, Any]) -> list[dict[str, Any]]:
        if "$ref" in shape:
            return members(shapes[shape["$ref"].rpartition("/")[2]])
        return [one for each in shape.get("anyOf", ()) for one in members(each)] or [shape]

    rows = [
        (
            f"`{shape['properties'][tag]['enum'][0]}`",
            _fields(shape, (tag, *said_once)),
            " ".join(shape.get("description", "").split()),
        )
        for shape in members(shapes[name])
        if not shape.get("x-future")
    ]
    return _table((f"`{tag}`", "fields", "meaning"), rows)


_TABLES: dict[str, Callable[[], str]] = {
    "flags": lambda: _flags(limits=False),
    "limits": lambda: _flags(limits=True),
    "admin": _admin,
    "metrics": _metrics,
    "commands": lambda: _union("Command", "t", "id"),
    "messages": lambda: _union("Message", "t"),
    "events": lambda: _union("Event", "e"),
}


def renewed(page: str) -> str:
    return _BLOCK.sub(lambda block: block[1] + _TABLES[block[2]]() + block[3], page)


if __name__ == "__main__":
    for path in ROOT.glob("docs/*.md"):
        path.write_text(renewed(path.read_text("utf-8")), "utf-8")
