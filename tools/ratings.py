"""How many rated matches put the six bot levels in order: `python -m tools.ratings`.

The levels play a pool of public matches once. Each trial then rates them from scratch, on matches
drawn from that pool, and is compared with the order of their mean places in the whole pool.
"""

from functools import partial
from itertools import combinations
from random import Random
from statistics import fmean
from typing import get_args

import click
from msgspec.structs import replace

from crazy_eights.bots.arena import play_round
from crazy_eights.bots.levels import choose
from crazy_eights.features.online.skill import Skill, rate
from crazy_eights_protocol.rules import PRESETS
from crazy_eights_protocol.values import Level

LEVELS: tuple[Level, ...] = get_args(Level)
CHECKPOINTS = (10, 30, 100, 300, 1000, 3000, 10_000)
# Two levels that are closer than this, in opponents beaten, the pool itself cannot order.
TOO_CLOSE = 0.005

Match = dict[Level, int]  # each level's place


def play_match(seats: int, chance: Random) -> Match:
    levels, rules = chance.sample(LEVELS, seats), replace(PRESETS["classic"], target=None)
    players = [partial(choose, level) for level in levels]
    ending = play_round(players, [chance] * seats, rules, chance.randbytes(32)).round.ending
    return {level: int(not ending or seat != ending.winner) for seat, level in enumerate(levels)}


def share_beaten(pool: list[Match], level: Level) -> float:
    return fmean(
        (match[level] < place) + (match[level] == place) / 2
        for match in pool
        if level in match
        for other, place in match.items()
        if other != level
    )


def share_in_order(
    pool: list[Match], pairs: list[tuple[Level, Level]], chance: Random
) -> list[float]:
    """At each checkpoint, the share of these pairs that the ratings have the right way up."""
    skills, played, found = dict.fromkeys(LEVELS, Skill()), 0, []
    for each in CHECKPOINTS:
        while played < each * len(LEVELS):
            match = chance.choice(pool)
            after = rate([skills[level] for level in match], list(match.values()))
            skills.update(zip(match, after, strict=True))
            played += len(match)
        found.append(fmean(skills[low].mu < skills[high].mu for low, high in pairs))
    return found


@click.command(help=__doc__)
@click.option("--seats", default=4, type=click.IntRange(2, 6), show_default=True)
@click.option("--pool", "size", default=30_000, type=click.IntRange(100), show_default=True)
@click.option("--trials", default=40, type=click.IntRange(1), show_default=True)
@click.option("--seed", default=8, show_default=True)
def main(seats: int, size: int, trials: int, seed: int) -> None:
    chance = Random(seed)
    pool = [play_match(seats, chance) for _ in range(size)]
    beaten = {level: share_beaten(pool, level) for level in LEVELS}
    order = sorted(LEVELS, key=beaten.__getitem__)
    click.echo("Opponents beaten: " + ", ".join(f"{each} {beaten[each]:.1%}" for each in order))
    pairs = [
        (low, high)
        for low, high in combinations(order, 2)
        if beaten[high] - beaten[low] > TOO_CLOSE
    ]
    click.echo(f"{len(pairs)} of the 15 pairs are far enough apart to have an order.")
    results = [share_in_order(pool, pairs, chance) for _ in range(trials)]
    click.echo("Matches each  Pairs in order  Trials with every pair right")
    for matches, found in zip(CHECKPOINTS, zip(*results, strict=True), strict=True):
        click.echo(f"{matches:12}  {fmean(found):14.0%}  {found.count(1) / trials:28.0%}")


if __name__ == "__main__":
    main()
