"""`make sim`: runs one seed after another until there have been enough faults."""

import contextlib
import gc
import itertools
import logging
import time
from collections import Counter

import click

from tools.sim.planted import BUGS, planted
from tools.sim.restores import simulate_restore
from tools.sim.run import simulate


@click.command()
@click.option("--seed", default=0, help="The first seed. One seed gives one history.")
@click.option("--faults", default=1_000_000, help="Stop after this many.")
@click.option("--plant", type=click.Choice(list(BUGS)), help="A bug that it should find.")
def main(seed: int, faults: int, plant: str | None) -> None:
    logging.getLogger("crazy_eights").setLevel(logging.ERROR)
    gc.freeze()
    gc.disable()  # A history is kept whole until it has been judged.
    made: Counter[str] = Counter()
    matches = strangers = households = cups = clubs = commits = 0
    with planted(plant) if plant else contextlib.nullcontext():
        for each in itertools.count(seed):
            history = simulate(each)
            history.objections.extend(simulate_restore(each))
            history.faults["restore from a backup"] += 1
            gc.collect()
            made += history.faults
            matches, commits = matches + history.matches, commits + history.commits
            strangers, households = strangers + history.strangers, households + history.households
            cups, clubs = cups + history.cups, clubs + history.clubs
            for kind, detail in history.objections[:5]:
                click.echo(f"seed {each}: {kind}: {detail}")
            click.echo(f"seed {each}: {made.total():,} faults so far", err=True)
            if history.objections or made.total() >= faults:
                break
    for name, count in made.most_common():
        click.echo(f"{count:>9,} {name}")
    click.echo(
        f"Seeds {seed} to {each}: {made.total():,} faults, {commits:,} commits, {matches:,} "
        f"matches among friends, {strangers:,} strangers seated, {households:,} people deleted or "
        f"signed out, {cups:,} cups, {clubs:,} seasons and {len(history.objections)} objections, "
        f"in {time.process_time():.0f} s of CPU."
    )
    raise SystemExit(bool(history.objections))


main()
