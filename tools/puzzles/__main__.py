"""Finds a set of puzzles, and writes it over the one that is shipped."""

import argparse
from pathlib import Path
from random import Random

from crazy_eights.learn.puzzles.play import SHIPPED
from tools.puzzles.finder import find
from tools.puzzles.recipes import RECIPES


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.puzzles", description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="the same seed finds the same set")
    parser.add_argument("--out", type=Path, default=Path(str(SHIPPED)))
    options = parser.parse_args()
    lines = []
    for recipe in RECIPES:
        found = find(recipe, Random(f"{options.seed} {recipe.grades[0]}"))
        lines += [puzzle.line() + "\n" for puzzle in found]
        print(f"{len(lines)} puzzles", flush=True)
    options.out.write_text("".join(lines), "ascii")


main()
