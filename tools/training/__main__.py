"""Trains Expert's network further, and writes it where Expert reads it."""

from pathlib import Path

import click

from crazy_eights.bots.expert.network import WEIGHTS, WIDE_WEIGHTS
from tools.training.course import COURSE, WIDE_COURSE, Network, train, untrained
from tools.training.network import from_text, to_text

FILES: dict[Network, Path] = {
    "policy": Path(str(WEIGHTS)),
    "critic": Path(__file__).with_name("critic.txt"),
}
WIDE_FILES: dict[Network, Path] = {
    "policy": Path(str(WIDE_WEIGHTS)),
    "critic": Path(__file__).with_name("wide_critic.txt"),
}


@click.command(context_settings={"show_default": True})
@click.option("--seed", default=1, type=click.IntRange(0))
@click.option("--lessons", type=click.IntRange(1), show_default="the whole course")
@click.option("--wide", is_flag=True, help="Train the network for the other packs and powers.")
@click.option("--afresh", is_flag=True, help="Start from nothing, not from Expert's weights.")
@click.option(
    "--out",
    type=click.Path(exists=True, file_okay=False, writable=True, path_type=Path),
    help="Write the weights in this directory, and leave Expert as it is.",
)
def main(seed: int, lessons: int | None, wide: bool, afresh: bool, out: Path | None) -> None:
    """Train Expert. Each lesson prints its wins against Medium, exploration included."""
    course, files = (WIDE_COURSE, WIDE_FILES) if wide else (COURSE, FILES)
    course, start = course._replace(lessons=lessons or course.lessons), untrained(seed, wide)
    if not afresh:
        start = {name: from_text(file.read_text("ascii")) for name, file in files.items()}
    for number, report in enumerate(train(course, start, seed), 1):
        wins = (
            f"{preset} at {seats} {won:.0%}"
            for (preset, seats), won in zip(course.tables, report.wins, strict=True)
        )
        click.echo(f"{number}/{course.lessons}: {', '.join(wins)}")
        for name, file in files.items():
            (out / file.name if out else file).write_text(to_text(report.networks[name]), "ascii")


if __name__ == "__main__":
    main()
