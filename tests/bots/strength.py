"""Benchmark: the table of strength in docs/bots.md. Run it with `make arena`."""

import os
from math import ceil
from pathlib import Path
from typing import NamedTuple

import click
import msgspec
from msgspec.structs import replace

from crazy_eights.bots.arena import Tally, share
from crazy_eights.bots.expert.sampling import samples_at
from crazy_eights.cli.contest import play_deals
from crazy_eights_protocol.settings import PRESETS, Rules

# Training deals from another generator, and nothing was tuned on this seed.
SEED = 2026
ROUNDS_PER_MATCH = 8
SAVE_EVERY = 250


class Row(NamedTuple):
    player: str
    against: str
    rounds: int


ROUND = Rules(target=None)
TABLES = {
    **{
        name: (replace(PRESETS[name], target=None), 2)
        for name in ("classic", "basic", "one_draw", "free_draw")
    },
    "daily": (ROUND, 3),
    "four_seats": (ROUND, 4),
    "action_cards": (replace(ROUND, action_cards=True), 2),
    "matches": (Rules(target=100), 2),
}
ROWS = {
    "normal": Row("normal", "easy", 4000),
    "medium": Row("medium", "normal", 4000),
    "hard": Row("hard", "medium", 4000),
    "crazy": Row("crazy", "hard", 20_000),
    "expert": Row("expert-policy", "crazy", 4000),
    "policy": Row("expert-policy", "medium", 20_000),
    "sampling": Row("expert", "medium", 4000),
}


def measure(row, table, jobs, keep):
    """A cell's tallies, or None where sampling would only repeat the policy."""
    (player, against, rounds), (rules, seats) = ROWS[row], TABLES[table]
    if row == "sampling" and not samples_at(rules, seats):
        return None
    names = [player] + [against] * (seats - 1)
    deals = ceil(rounds / seats / (ROUNDS_PER_MATCH if rules.target else 1))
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
    results = {row: [measure(row, table, jobs, keep) for table in tables] for row in rows}
    line("", "rounds", *tables)
    click.echo("|---" * (2 + len(tables)) + "|")
    for row, cells in results.items():
        player, against, rounds = ROWS[row]
        line(f"{player} v {against}", f"{rounds:,}", *(won(c) if c else "n/a" for c in cells))
    if "policy" in results and "sampling" in results:
        pairs = zip(results["policy"], results["sampling"], strict=True)
        line("gain from sampling", "", *(gain(*pair) if pair[1] else "n/a" for pair in pairs))
    for row in ("hard", "policy"):
        if row in results:
            line("turns a round, {} v {}".format(*ROWS[row]), "", *map(turns, results[row]))


if __name__ == "__main__":
    main()
