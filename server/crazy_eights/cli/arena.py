"""`crazy-eights arena`: measure strategies against each other."""

import os
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from math import ceil

import click
import msgspec

from crazy_eights.cli import play_options as options
from crazy_eights.cli.contest import Outcome, hold_contest
from crazy_eights.cli.strategies import find_strategy
from crazy_eights_protocol.rules import Preset
from crazy_eights_protocol.values import MAX_SEATS

MAX_GAMES = 2_000_000
_DEFAULT_ROUNDS = 2000
_GAMES = click.IntRange(16, MAX_GAMES)


@click.command(context_settings={"show_default": True})
@click.argument("players", metavar="PLAYER...", nargs=-1, required=True)
@options.preset_option
@options.rule_option
@click.option("--seats", type=click.IntRange(2, MAX_SEATS), help="The last player fills the rest.")
@click.option("--rounds", type=_GAMES, help=f"Single rounds to play.  [default: {_DEFAULT_ROUNDS}]")
@click.option("--matches", type=_GAMES, help="Play matches to the rules' target instead.")
@options.seed_option
@options.jobs_option
@options.json_option
def arena(
    players: tuple[str, ...],
    preset: Preset,
    changes: tuple[str, ...],
    seats: int | None,
    rounds: int | None,
    matches: int | None,
    seed: int,
    jobs: int,
    as_json: bool,
) -> None:
    """Play bots against each other, and say how often each wins.

    A PLAYER is easy, normal, medium, hard, crazy, expert, expert-policy (Expert without sampling)
    or your own module:function. One player alone meets medium. Every deal is played once from
    each seat, so that the luck of the cards mostly cancels.
    """
    names = _seated(players, seats)
    rules = options.chosen_rules(preset, changes, len(names))
    if matches and rounds:
        raise click.UsageError("Give --rounds or --matches, not both.")
    if matches and rules.target is None:
        raise click.UsageError("A match needs a target: add --rule target=100.")
    if not matches:
        rules = msgspec.structs.replace(rules, target=None)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The cores go to the deals.
    with redirect_stdout(sys.stderr):
        for name in names:
            find_strategy(name)
    # An interval needs two deals.
    deals = max(ceil((matches or rounds or _DEFAULT_ROUNDS) / len(names)), 2)
    with options.progress_bar(deals * len(names)) as advance:
        outcome = hold_contest(names, rules, deals, seed, jobs, advance)
    click.echo(msgspec.json.encode(outcome) if as_json else _report(outcome))


def _seated(players: Sequence[str], seats: int | None) -> list[str]:
    names = [*players, "medium"] if len(players) == 1 else list(players)
    if len(names) > (seats or MAX_SEATS):
        raise click.UsageError(f"{len(names)} players do not fit {seats or MAX_SEATS} seats.")
    return names + names[-1:] * ((seats or 0) - len(names))


def _report(outcome: Outcome) -> str:
    width = max(len(player.name) for player in outcome.players)
    games = "rounds" if outcome.rules.target is None else "matches"
    return "\n".join(
        [
            *(
                f"{player.name:{width}}  {player.share:6.1%} ± {100 * player.margin:.1f}"
                for player in outcome.players
            ),
            f"\nShares of {outcome.games:,} {games} ({outcome.drawn:,} drawn) with 95% intervals, "
            f"seed {outcome.seed}.",
            f"A round took {outcome.turns_per_round:.1f} turns and "
            f"{outcome.moves_per_round:.1f} moves on average.",
        ]
    )
