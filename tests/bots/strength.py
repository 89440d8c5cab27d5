"""Benchmark: the tables of strength in docs/bots.md. Run it with `make arena`."""

import os
from math import ceil
from pathlib import Path
from typing import NamedTuple

import click
import msgspec
from msgspec.structs import replace

from crazy_eights.bots.arena import Tally, share
from crazy_eights.cli.contest import play_deals
from crazy_eights_protocol.rules import PRESETS, Rules

# Training deals from another generator, and nothing was tuned on this seed.
SEED = 2026
SAVE_EVERY = 250


class Row(NamedTuple):
    player: str
    against: str
    rounds: int


class Table(NamedTuple):
    rules: Rules
    seats: int = 2
    length: int = 1  # a game here counts for so many rounds


ROUND = Rules(target=None)
LENGTHS = {"countdown": 10, "short_countdown": 4}
TABLES = {
    **{
        name: Table(replace(rules, target=None), length=LENGTHS.get(name, 1))
        for name, rules in PRESETS.items()
    },
    "daily": Table(ROUND, seats=3, length=2),
    "four_seats": Table(ROUND, seats=4, length=2),
    "matches": Table(Rules(target=100), length=8),
}
ROWS = {
    "normal": Row("normal", "easy", 2000),
    "medium": Row("medium", "normal", 4000),
    "hard": Row("hard", "medium", 2000),
    "crazy": Row("crazy", "hard", 4000),
    "expert": Row("expert-policy", "crazy", 1000),
    "policy": Row("expert-policy", "medium", 4000),
    "sampling": Row("expert", "medium", 1000),
}


def measure(row, table, jobs, keep):
    (player, against, rounds), (rules, seats, length) = ROWS[row], TABLES[table]
    names = [player] + [against] * (seats - 1)
    deals = ceil(rounds / seats / length)
    file = keep and keep / f"{row}-{table}.json"
    tallies = []
    if file and file.exists():
        tallies = msgspec.json.decode(file.read_bytes(), type=list[Tally])
    for tally in play_deals(names, rules, range(len(tallies), deals), SEED, jobs):
        tallies.append(tally)
        if file and (len(tallies) % SAVE_EVERY == 0 or len(tallies) == deals):
            file.with_suffix(".part").write_bytes(msgspec.json.encode(tallies))
            file.with_suffix(".part").replace(file)
    click.echo(f"{row} at {table}: {won(tallies)}", err=True)
    return tallies


def won(tallies, sign=""):
    mean, margin = share(tallies, 0)
    return f"{100 * mean:{sign}.1f} ± {100 * margin:.1f}"


def gain(policy, sampling):
    """Taken deal by deal, which leaves out the luck that the two have in common."""
    return won(
        [
            ours._replace(wins=[a - b for a, b in zip(ours.wins, theirs.wins, strict=True)])
            for ours, theirs in zip(sampling, policy[: len(sampling)], strict=True)
        ],
        sign="+",
    )


def turns(tallies):
    return f"{sum(tally.turns for tally in tallies) / sum(tally.rounds for tally in tallies):.0f}"


def line(*cells):
    click.echo(f"| {' | '.join(cells)} |")


@click.command()
@click.option("--row", "rows", multiple=True, type=click.Choice(ROWS), default=list(ROWS))
@click.option("--table", "tables", multiple=True, type=click.Choice(TABLES), default=list(TABLES))
@click.option("--jobs", type=click.IntRange(1), default=os.cpu_count())
@click.option(
    "--keep",
    type=click.Path(file_okay=False, path_type=Path),
    help="Save results in this directory, and go on from those in it. Empty it when a bot changes.",
)
def main(rows, tables, jobs, keep):
    if keep:
        keep.mkdir(parents=True, exist_ok=True)
    results = {table: {row: measure(row, table, jobs, keep) for row in rows} for table in tables}
    columns = {"{} v {}".format(*ROWS[row]): lambda cells, row=row: won(cells[row]) for row in rows}
    if {"policy", "sampling"} <= set(rows):
        columns["gain from sampling"] = lambda cells: gain(cells["policy"], cells["sampling"])
    for row in ("medium", "policy"):
        if row in rows:
            columns[f"turns, {ROWS[row].player}"] = lambda cells, row=row: turns(cells[row])
    line("", *columns)
    click.echo("|---" * (1 + len(columns)) + "|")
    for table, cells in results.items():
        line(table, *(column(cells) for column in columns.values()))


if __name__ == "__main__":
    main()
