"""Steps a second of the PettingZoo environment, beside RLCard's UNO and OpenSpiel's Crazy Eights.

A step is one random legal action, with the observation and the legal actions that come before it.
Deals are part of the time. A library that is not installed is left out.
"""

from collections.abc import Callable
from importlib.util import find_spec
from random import Random
from statistics import median
from time import process_time

import click

from crazy_eights.env import env

OURS = "crazy-eights"
RUNS, SECONDS = 100, 0.05
SEATS = 2  # as in RLCard's UNO
# Plays one round, and returns its steps.
PlayRound = Callable[[], int]


def ours(chance: Random) -> PlayRound:
    table = env(seats=SEATS)
    table.reset(seed=0)

    def play_round() -> int:
        table.reset()
        steps = 0
        for _ in table.agent_iter():
            _, _, over, _, info = table.last()
            table.step(None if over else chance.choice(info["legal_actions"]))
            steps += not over
        return steps

    return play_round


def rlcard_uno(chance: Random) -> PlayRound:
    import rlcard

    table = rlcard.make("uno", {"seed": 0})

    def play_round() -> int:
        (state, _), steps = table.reset(), 0
        while not table.is_over():
            state, _ = table.step(chance.choice(list(state["legal_actions"])))
            steps += 1
        return steps

    return play_round


def open_spiel(chance: Random) -> PlayRound:
    import pyspiel

    game = pyspiel.load_game("crazy_eights", {"players": SEATS})

    def play_round() -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(chance.choice(state.chance_outcomes())[0])
                continue
            state.observation_tensor()
            state.apply_action(chance.choice(state.legal_actions()))
            steps += 1
        return steps

    return play_round


LIBRARIES = {
    OURS: ("crazy_eights", ours),
    "RLCard uno": ("rlcard", rlcard_uno),
    "OpenSpiel crazy_eights": ("pyspiel", open_spiel),
}


def steps_per_cpu_s(play_round: PlayRound, seconds: float) -> float:
    began, steps = process_time(), 0
    while process_time() - began < seconds:
        steps += play_round()
    return steps / (process_time() - began)


def measure(runs: int, seconds: float = SECONDS) -> dict[str, float]:
    """The median of each library's steps a CPU second."""
    tables = {
        name: prepare(Random(0))
        for name, (module, prepare) in LIBRARIES.items()
        if find_spec(module)
    }
    # Short and interleaved, so that a change in the machine's load falls on all alike.
    rates = [[steps_per_cpu_s(table, seconds) for table in tables.values()] for _ in range(runs)]
    return dict(zip(tables, map(median, zip(*rates, strict=True)), strict=True))


def markdown(rates: dict[str, float]) -> str:
    rows = [
        f"| {name} | {rate:,.0f} | {rates[OURS] / rate:.2f} |\n" for name, rate in rates.items()
    ]
    head = "\n## The environment\n\n| | Steps a CPU second | Ours divided by it |\n|---|---|---|\n"
    return head + "".join(rows) if rows else ""


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option(
    "--seconds", type=click.FloatRange(0.01, 60), default=SECONDS, help="Of CPU, for a run."
)
@click.option(
    "--runs", type=click.IntRange(1, 1000), default=RUNS, help="Of which to take the median."
)
def main(seconds: float, runs: int) -> None:
    rates = measure(runs, seconds)
    click.echo(markdown(rates), nl=False)
    if len(rates) < len(LIBRARIES):
        click.echo("For the others: pip install rlcard open_spiel", err=True)


if __name__ == "__main__":
    main()
