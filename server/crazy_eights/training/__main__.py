"""Trains both networks from nothing, and writes them where Expert reads them."""

from pathlib import Path

import click

from crazy_eights.bots import expert
from crazy_eights.bots.expert.network import to_text
from crazy_eights.training.course import COURSES, train


@click.command(context_settings={"show_default": True})
@click.option("--seed", default=1, type=click.IntRange(0))
@click.option("--lessons", type=click.IntRange(1), help="Instead of each course's own number.")
@click.option(
    "--out",
    type=click.Path(exists=True, file_okay=False, writable=True, path_type=Path),
    default=Path(expert.__file__).parent,
    help="The directory for the weights.",
)
def main(seed: int, lessons: int | None, out: Path) -> None:
    """Train Expert's networks. Each lesson prints its wins against Medium, exploration included."""
    for style, full in COURSES.items():
        course = full._replace(lessons=lessons or full.lessons)
        for number, report in enumerate(train(style, course, seed), 1):
            wins = (
                f"{preset} at {seats} seats {won:.1%}"
                for (preset, seats), won in zip(course.tables, report.wins, strict=True)
            )
            click.echo(f"{style} {number}/{course.lessons}: {', '.join(wins)}")
        (out / f"{style}.txt").write_text(to_text(report.policy), "ascii")


if __name__ == "__main__":
    main()
