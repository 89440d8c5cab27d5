"""Trains the network from nothing, and writes it where Expert reads it."""

from pathlib import Path

import click

from crazy_eights.bots.expert.network import WEIGHTS, to_text
from crazy_eights.training.course import COURSE, train


@click.command(context_settings={"show_default": True})
@click.option("--seed", default=1, type=click.IntRange(0))
@click.option("--lessons", default=COURSE.lessons, type=click.IntRange(1))
@click.option(
    "--out",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    default=str(WEIGHTS),
    help="The file for the weights, written after the last lesson.",
)
def main(seed: int, lessons: int, out: Path) -> None:
    """Train Expert's network. Each lesson prints its wins against Medium, exploration included."""
    if not out.parent.is_dir():
        raise click.BadParameter(f"There is no directory {out.parent}.", param_hint="--out")
    for number, report in enumerate(train(COURSE._replace(lessons=lessons), seed), 1):
        wins = (
            f"{preset} at {seats} seats {won:.1%}"
            for (preset, seats), won in zip(COURSE.tables, report.wins, strict=True)
        )
        click.echo(f"{number}/{lessons}: {', '.join(wins)}")
    out.write_text(to_text(report.policy), "ascii")


if __name__ == "__main__":
    main()
