"""Results as Markdown."""

from tools.bench.cases import OURS
from tools.bench.headlines import headlines

# Heading, figure, format.
COLUMNS = (
    ("CPU µs/move", "cpu_us_per_move", ",.0f"),
    ("of it Redis", "redis_cpu_us_per_move", ",.0f"),
    ("moves/s", "moves_per_s", ",.0f"),
    ("p50 ms", "p50_ms", ",.1f"),
    ("p99 ms", "p99_ms", ",.1f"),
    ("bytes/move/seat", "payload_bytes_per_move_per_seat", ",.0f"),
    ("KiB/seat connected", "rss_kib_per_seat_connected", ",.1f"),
    ("KiB/seat after play", "rss_kib_per_seat_after_play", ",.1f"),
    ("server cores", "server_cores", ".2f"),
    ("driver cores", "driver_cores", ".2f"),
    ("stalled", "stalled_rooms", "d"),
)
COMPARED = [column for column in COLUMNS[:8] if column[1] != "redis_cpu_us_per_move"]


def markdown(machine, results, stored):
    parts = [
        ", ".join(f"{name}: {value}" for name, value in machine.items()),
        _headlines(results, stored),
        results and _figures(results),
        _ratios(results),
        *(_memory(run) for result in results for run in result["runs"] if "memory" in run),
        "\n".join(note for result in results for note in _notes(result)),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def _headlines(results, stored):
    rows = [
        [name, f"{measured:,.{digits}f}"] for name, measured, digits in headlines(results, stored)
    ]
    return rows and _table(["figure", "measured"], rows)


def _figures(results):
    rows = [
        [
            _title(result),
            result["server"],
            len(result["runs"]),
            *(_cell(result["median"].get(name), style) for _, name, style in COLUMNS),
            sum(result["median"]["notices"].values()),
        ]
        for result in results
    ]
    return _table(["case", "server", "runs", *(column[0] for column in COLUMNS), "errors"], rows)


def _ratios(results):
    ours = {_title(result): result["median"] for result in results if result["server"] == OURS}
    rows = [
        [
            _title(peer),
            peer["server"],
            *(_ratio(ours[_title(peer)][name], peer["median"][name]) for _, name, _ in COMPARED),
        ]
        for peer in results
        if peer["server"] != OURS and _title(peer) in ours
    ]
    return rows and _table(["case", "ours divided by", *(column[0] for column in COMPARED)], rows)


def _memory(run):
    rows = [
        [
            f"{sample['seconds']:.0f}",
            f"{sample['rooms_ended']:,}",
            f"{sample['server_mib']:.1f}",
            f"{sample['redis_mib']:.1f}",
        ]
        for sample in run["memory"]
    ]
    return _table(["seconds", "rooms ended", "server MiB", "Redis MiB"], rows)


def _notes(result):
    figures, who = result["median"], f"- {_title(result)}, {result['server']}:"
    if moves := figures.get("expert_room_moves"):
        yield (
            f"{who} {moves:,.0f} moves at the Experts' tables, which count only towards CPU per "
            f"move; {figures['bot_fallbacks']:,.0f} searches skipped as the pool was full."
        )
    if conflicts := figures.get("conflicts"):
        yield f"{who} {conflicts:,.0f} commits lost a race between nodes and were decided again."
    for notice, count in figures["notices"].items():
        yield f"{who} {notice} ({count:,} times)"


def _title(result):
    load = result["workload"]
    synced = ", every write synced" if load["fsync"] == "always" else ""
    return f"{result['case']}: {load['rooms']:,} rooms, {load['think_ms']:,} ms{synced}"


def _cell(value, style):
    return "" if value is None else format(value, style)


def _ratio(ours, theirs):
    return f"{ours / theirs:.2f}" if theirs > 0 else ""


def _table(headings, rows):
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)
