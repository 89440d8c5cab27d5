"""The page that --find-capacity writes. It needs no network and no script."""

from html import escape
from pathlib import Path

import pygal
from pygal.style import Style

from crazy_eights.load.steps import Step, Strain, verdict

_COLUMNS = (
    "Players",
    "Moves",
    "p50 (ms)",
    "p99 (ms)",
    "Failures",
    "Node: cores",
    "Node: lag (ms)",
    "Redis: commit (ms)",
    "Generator: cores",
    "Generator: lag (ms)",
)
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Crazy Eights: capacity</title>
<style>
body {{ font: 16px/1.5 system-ui; max-width: 56rem; margin: 2rem auto; padding: 0 1rem }}
table {{ border-collapse: collapse; width: 100% }}
td, th {{ text-align: right; padding: .3rem .6rem; border-bottom: 1px solid #ccc }}
</style>
<h1>Capacity</h1>
{verdict}
{chart}
<table>{rows}</table>
<p>A move is timed from sending it to seeing it made, and a player thinks for about {think_ms} ms
over each. Cores, lag and commit time are means over a step, of the busiest process of each kind.
The limit is whichever used 90% of a core, or else whichever kept moves waiting longest.
Plan on half the players that a node holds, so that it can take in those of a node that is lost.</p>
</html>
"""


def write_report(path: str, steps: list[Step], target_ms: int, think_ms: int) -> None:
    rows = [_row("th", _COLUMNS), *(_row("td", _cells(step)) for step in steps)]
    page = _PAGE.format(
        verdict="".join(f"<p><b>{escape(line)}</b></p>" for line in verdict(steps, target_ms)),
        chart=_chart(steps, target_ms),
        rows="\n".join(rows),
        think_ms=think_ms,
    )
    Path(path).write_text(page, encoding="utf-8")


def _chart(steps: list[Step], target_ms: int) -> str:
    colours = ("#b3261e", "#1d6b45", "#777777")
    chart = pygal.XY(
        x_title="Players",
        y_title="Move to update (ms)",
        height=360,
        include_x_axis=True,
        legend_at_bottom=True,
        legend_at_bottom_columns=3,
        style=Style(background="transparent", colors=colours, font_family="system-ui"),
        js=[],
        disable_xml_declaration=True,
    )
    chart.add("99th percentile", [(step.players, step.p99_ms) for step in steps])
    chart.add("Median", [(step.players, step.p50_ms) for step in steps])
    chart.add("Target", [(step.players, target_ms) for step in steps], show_dots=False)
    return str(chart.render(is_unicode=True))


def _cells(step: Step) -> tuple[str, ...]:
    counts = (step.players, step.moves, step.p50_ms, step.p99_ms, step.failures)
    return (*(f"{count:,}" for count in counts), *_strain(step.node), *_strain(step.generator)[:2])


def _strain(strain: Strain | None) -> tuple[str, ...]:
    return ("–",) * 3 if strain is None else tuple(f"{figure:.2f}" for figure in strain)


def _row(tag: str, cells: tuple[str, ...]) -> str:
    return "<tr>" + "".join(f"<{tag}>{cell}</{tag}>" for cell in cells) + "</tr>"
