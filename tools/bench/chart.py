"""Latency against load, as an SVG picture with no script."""

import pygal
from pygal.style import Style

_COLOURS = ("#0b6b4b", "#b4500f", "#3556b0", "#7a3d9a", "#555555")
_FONT_SIZE = 13


def latency_svg(results):
    """A solid line for each server's p99, and a dashed one for its median."""
    servers = list(dict.fromkeys(result["server"] for result in results))
    sized = ("label", "major_label", "legend", "title")
    chart = pygal.XY(
        width=720,
        height=400,
        explicit_size=True,
        js=[],
        no_prefix=True,
        title=f"From a move to its update, {results[0]['workload']['rooms']:,} rooms",
        x_title="Moves per second",
        y_title="Milliseconds",
        include_x_axis=True,
        xrange=(0, 1.05 * max(result["median"]["moves_per_s"] for result in results)),
        max_scale=8,
        value_formatter="{:,g}".format,
        x_value_formatter="{:,g}".format,
        legend_at_bottom=True,
        legend_at_bottom_columns=len(servers),
        truncate_legend=-1,
        truncate_label=-1,
        style=Style(
            background="white",
            plot_background="white",
            font_family="sans-serif",
            colors=_COLOURS[: len(servers)],
            **{f"{part}_font_size": _FONT_SIZE for part in sized},
        ),
    )
    for figure, name, dashes in (("p99_ms", "p99", "none"), ("p50_ms", "median, dashed", "6 5")):
        for server in servers:
            figures = [result["median"] for result in results if result["server"] == server]
            points = [(round(each["moves_per_s"]), round(each[figure], 1)) for each in figures]
            chart.add(f"{server}: {name}", points, stroke_style={"width": 2, "dasharray": dashes})
    return chart.render(is_unicode=True)
