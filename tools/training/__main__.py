"""Trains Expert's networks, and writes them where Expert reads them."""

from pathlib import Path

import click

from crazy_eights.bots.expert.network import WEIGHTS, to_text, trained
from tools.training.course import COURSE, train, untrained


@click.command(context_settings={"show_default": True})
@click.option("--seed", default=1, type=click.IntRange(0))
@click.option("--lessons", default=COURSE.lessons, type=click.IntRange(1))
@click.option("--afresh", is_flag=True, help="Start from nothing, not from Expert's weights.")
@click.option(
    "--out",
    type=click.Path(exists=True, file_okay=False, writable=True, path_type=Path),
    default=str(WEIGHTS),
    help="The directory for policy.txt and critic.txt, which are written after every lesson.",
)
def main(seed: int, lessons: int, afresh: bool, out: Path) -> None:
    """Train Expert. Each lesson prints its wins against Medium, exploration included."""
    start = untrained(seed)
    if not afresh:
        start = {name: trained(name) for name in start}
    for number, report in enumerate(train(COURSE._replace(lessons=lessons), start, seed), 1):
        wins = (
            f"{preset} at {seats} {won:.0%}"
            for (preset, seats), won in zip(COURSE.tables, report.wins, strict=True)
        )
        click.echo(f"{number}/{lessons}: {', '.join(wins)}")
        for name, layers in report.networks.items():
            (out / f"{name}.txt").write_text(to_text(layers), "ascii")


if __name__ == "__main__":
    main()
