"""Trains Expert's network further, and writes it where Expert reads it."""

from pathlib import Path

import click

from crazy_eights.bots.expert.network import WEIGHTS, from_text, to_text
from tools.training.course import COURSE, Network, train, untrained

FILES: dict[Network, Path] = {
    "policy": Path(str(WEIGHTS)),
    "critic": Path(__file__).with_name("critic.txt"),
}


@click.command(context_settings={"show_default": True})
@click.option("--seed", default=1, type=click.IntRange(0))
@click.option("--lessons", default=COURSE.lessons, type=click.IntRange(1))
@click.option("--afresh", is_flag=True, help="Start from nothing, not from Expert's weights.")
@click.option(
    "--out",
    type=click.Path(exists=True, file_okay=False, writable=True, path_type=Path),
    help="Write the weights in this directory, and leave Expert as it is.",
)
def main(seed: int, lessons: int, afresh: bool, out: Path | None) -> None:
    """Train Expert. Each lesson prints its wins against Medium, exploration included."""
    start = untrained(seed)
    if not afresh:
        start = {name: from_text(file.read_text("ascii")) for name, file in FILES.items()}
    for number, report in enumerate(train(COURSE._replace(lessons=lessons), start, seed), 1):
        wins = (
            f"{preset} at {seats} {won:.0%}"
            for (preset, seats), won in zip(COURSE.tables, report.wins, strict=True)
        )
        click.echo(f"{number}/{lessons}: {', '.join(wins)}")
        for name, file in FILES.items():
            (out / file.name if out else file).write_text(to_text(report.networks[name]), "ascii")


if __name__ == "__main__":
    main()
