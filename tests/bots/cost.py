"""Benchmark: CPU time for a decision. Run it with `python -m tests.bots.cost`.

Each level is timed on the positions that it meets against Medium where it has a choice. A
position counts with the best of a few passes, which leaves out what other programs cost it. Each
pass goes through every cell, so that a slow spell of the machine cannot fall on one cell alone.
"""

from functools import partial
from random import Random
from statistics import median, quantiles
from time import thread_time_ns

from msgspec.structs import replace

from crazy_eights.bots.arena import play_deal
from crazy_eights.bots.built_in import BUILT_IN
from crazy_eights.bots.levels import ponder, wants_to_ponder
from crazy_eights_protocol import legal_moves
from crazy_eights_protocol.rules import PRESETS, Rules

DECISIONS = 300
PONDERS = 20
PASSES = 3
TABLES = {
    **{name: (rules, 2) for name, rules in PRESETS.items()},
    "8 seats, house rules": (Rules(action_cards=True, stack_twos=True, multi_play=True), 8),
}
LEVELS = ("easy", "normal", "medium", "hard", "crazy", "expert-policy")
SAMPLED = {
    "classic": (Rules(), 2),
    "free_draw": (PRESETS["free_draw"], 2),
    "pesten": (PRESETS["pesten"], 2),
    "basic, 3 seats": (PRESETS["basic"], 3),
    "3 seats, house rules": (TABLES["8 seats, house rules"][0], 3),
}


def sights_met(level, rules, seats, wanted, keep):
    sights, rules = [], replace(rules, target=None)

    def watched(sight, chance):
        if keep(sight):
            sights.append(replace(sight, events=list(sight.events)))
        return BUILT_IN[level](sight, chance)

    for number in range(wanted):
        if len(sights) < wanted:
            play_deal([watched] + [BUILT_IN["medium"]] * (seats - 1), rules, 0, number)
    return sights


def microseconds(cells):
    passes = [{key: one_pass(*cell) for key, cell in cells.items()} for _ in range(PASSES)]
    return {key: list(map(min, *(each[key] for each in passes))) for key in cells}


def one_pass(decide, sights):
    times = []
    for sight in sights:
        start = thread_time_ns()
        decide(sight)
        times.append((thread_time_ns() - start) / 1000)
    return times


def main():
    chance, cells = Random(0), {}
    for level in LEVELS:
        for name, table in TABLES.items():
            sights = sights_met(level, *table, DECISIONS, lambda s: len(legal_moves(s)) > 1)
            cells[level, name] = lambda sight, level=level: BUILT_IN[level](sight, chance), sights
    for name, table in SAMPLED.items():
        sights = sights_met("expert-policy", *table, PONDERS, partial(wants_to_ponder, "expert"))
        cells["sampling", name] = lambda sight: ponder(sight, 0), sights
    times = microseconds(cells)

    print(f"| µs: median, p99 | {' | '.join(TABLES)} |\n|{'---|' * (len(TABLES) + 1)}")
    for level in LEVELS:
        row = [times[level, name] for name in TABLES]
        figures = (f"{median(cell):.0f}, {quantiles(cell, n=100)[98]:.0f}" for cell in row)
        print(f"| {level} | {' | '.join(figures)} |")
    print()
    for name in SAMPLED:
        cell = times["sampling", name]
        print(f"Sampling, {name}: median {median(cell) / 1e3:.1f} ms, most {max(cell) / 1e3:.1f}")


if __name__ == "__main__":
    main()
