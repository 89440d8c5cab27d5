"""Runs an arena's deals on several cores, and sums them up."""

import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stdout
from functools import partial
from multiprocessing import get_context
from zlib import crc32

import click
from msgspec import Struct

from crazy_eights.bots.arena import Tally, play_deal, share
from crazy_eights.cli.strategies import complaint, find_strategy
from crazy_eights.tournament.seeding import seed_libraries
from crazy_eights_protocol.rules import Rules
from crazy_eights_protocol.strategy import StrategyError

_DEALS_PER_TASK = 25


class Standing(Struct, frozen=True):
    """`margin` is half the width of the 95% interval round `share`."""

    name: str
    wins: int
    share: float
    margin: float


class Outcome(Struct, frozen=True):
    """A game is a round, or a match if the rules have a target."""

    rules: Rules
    seed: int
    games: int
    drawn: int
    turns_per_round: float
    moves_per_round: float
    players: list[Standing]


def hold_contest(
    names: Sequence[str],
    rules: Rules,
    deals: int,
    seed: int,
    jobs: int,
    on_game: Callable[[int], None],
) -> Outcome:
    """The outcome does not depend on `jobs`. `on_game` is told how many more games have ended."""
    tallies: list[Tally] = []
    for tally in play_deals(names, rules, range(deals), seed, jobs):
        tallies.append(tally)
        on_game(len(names))
    players = [
        Standing(name, sum(tally.wins[index] for tally in tallies), *share(tallies, index))
        for index, name in enumerate(names)
    ]
    games, rounds = deals * len(names), sum(tally.rounds for tally in tallies)
    return Outcome(
        rules,
        seed,
        games,
        drawn=games - sum(player.wins for player in players),
        turns_per_round=sum(tally.turns for tally in tallies) / rounds,
        moves_per_round=sum(tally.moves for tally in tallies) / rounds,
        players=players,
    )


def play_deals(
    names: Sequence[str], rules: Rules, deals: range, seed: int, jobs: int
) -> Iterator[Tally]:
    play = partial(_play, names, rules, seed)
    if jobs == 1:
        yield from map(play, deals)
        return
    # Ctrl-C reaches every process of the terminal, and is the parent's to answer.
    pool = ProcessPoolExecutor(
        jobs, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    try:
        yield from pool.map(play, deals, chunksize=_DEALS_PER_TASK)
    except BrokenProcessPool:
        raise click.ClickException("A process died while it was playing.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _play(names: Sequence[str], rules: Rules, seed: int, number: int) -> Tally:
    try:
        with redirect_stdout(sys.stderr):  # what a strategy prints must not spoil --json
            players = [find_strategy(name) for name in names]
            seed_libraries(crc32(f"{seed} {number}".encode()))
            return play_deal(players, rules, seed, number)
    except StrategyError as error:
        raise complaint(error) from None
