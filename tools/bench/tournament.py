"""How long `tournament` takes beside `arena`, for the same two simple bots and as many rounds."""

import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

import click

from crazy_eights.load.processes import clean_environment
from tools.harness.serving import PROGRAM

RUNS = 3
ROUNDS = (100, 2000)  # the two commands' defaults; the first mostly times their start
_BOT = """from crazy_eights_protocol import legal_moves

def strategy(sight, chance):
    return chance.choice(legal_moves(sight))
"""


def measure(runs: int, sizes: tuple[int, ...] = ROUNDS) -> list[dict[str, float]]:
    with tempfile.TemporaryDirectory() as folder:
        for name in ("one", "two"):
            Path(folder, f"{name}.py").write_text(_BOT)
        return [_compared(folder, rounds, runs) for rounds in sizes]


def markdown(results: list[dict[str, float]]) -> str:
    row = "| {rounds:,} | {arena_s:.2f} s | {tournament_s:.2f} s | {ratio:.2f} |\n"
    head = "\n## Tournaments\n\n| Rounds | `arena` | `tournament` | Ratio |\n|---|---|---|---|\n"
    return head + "".join(row.format(**each) for each in results) if results else ""


def _compared(folder: str, rounds: int, runs: int) -> dict[str, float]:
    commands = [["arena", "one:strategy", "two:strategy"], ["tournament", "."]]
    # In pairs, so that a change in the machine's load falls on both alike.
    pairs = [[_timed(folder, command, rounds) for command in commands] for _ in range(runs)]
    arena_s, tournament_s = map(median, zip(*pairs, strict=True))
    ratio = median(slow / quick for quick, slow in pairs)
    return {"rounds": rounds, "arena_s": arena_s, "tournament_s": tournament_s, "ratio": ratio}


def _timed(folder: str, command: list[str], rounds: int) -> float:
    flags = [f"--rounds={rounds}", "--seed=0", "--jobs=1"]
    began = time.monotonic()
    subprocess.check_output([PROGRAM, *command, *flags], cwd=folder, env=clean_environment())
    return time.monotonic() - began


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option(
    "--runs", type=click.IntRange(1, 25), default=RUNS, help="Of which to take the median."
)
@click.option("--rounds", type=click.IntRange(16, 100_000), multiple=True, default=ROUNDS)
def main(runs: int, rounds: tuple[int, ...]) -> None:
    click.echo(markdown(measure(runs, rounds)), nl=False)


if __name__ == "__main__":
    main()
