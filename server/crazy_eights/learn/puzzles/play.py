"""A puzzle at the table. The unseen cards lie as badly as they can, so no guess is lucky."""

from collections import Counter
from functools import cache, lru_cache
from importlib.resources import files
from itertools import chain

from msgspec.structs import replace

from crazy_eights.game.powers import powers_of
from crazy_eights.game.state import Game
from crazy_eights.game.view import game_view
from crazy_eights.learn.puzzles.prover import Outcome, Prover
from crazy_eights.learn.puzzles.puzzle import PLAYER, Puzzle
from crazy_eights.names.text import NAMELESS
from crazy_eights_protocol.events import MissedCall, Played
from crazy_eights_protocol.learn import (
    PuzzleInfo,
    PuzzleLine,
    PuzzleMoves,
    Puzzles,
    PuzzleStage,
    Standing,
)
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.settings import Settings
from crazy_eights_protocol.views import RoomView, SeatView

SHIPPED = files("crazy_eights.learn.puzzles") / "puzzles.txt"

_OPPONENTS = ("Nova", "Juno")


@cache
def shipped() -> dict[str, tuple[Puzzle, PuzzleInfo]]:
    found, in_grade = {}, Counter[int]()
    for each in map(Puzzle.read, SHIPPED.read_text("ascii").splitlines()):
        in_grade[each.grade] += 1
        about = each.preset, each.goal, each.turns, each.rival
        found[each.id] = each, PuzzleInfo(each.id, each.grade, in_grade[each.grade], *about)
    return found


def puzzle_list() -> Puzzles:
    return Puzzles(tuple(info for _, info in shipped().values()))


def puzzle_line(id: str, made: PuzzleMoves) -> PuzzleLine:
    """Searches: keep it off the event loop. The same moves always meet the same answers."""
    if id not in shipped():
        raise Refusal("not_found", "There is no such puzzle.")
    puzzle, info = shipped()[id]
    prover = _prover(puzzle)
    line = prover.starts()
    for move in made.moves:
        if prover.end_of(line[-1].layouts[0]):
            raise Refusal("wrong_phase", "The puzzle is over before the last of these moves.")
        line.append(toughest(prover, prover.after(line[-1].layouts, move)))
        while (now := line[-1].layouts)[0].turn != PLAYER and not prover.end_of(now[0]):
            line.append(toughest(prover, prover.replies(now)))
    stages = tuple(_stage(prover, outcome, step) for step, outcome in enumerate(line, 1))
    best = None
    if stages[-1].standing == "open":
        best = replace(next(prover.forcing_moves(line[-1].layouts)), step=len(line))
    return PuzzleLine(info, _room(puzzle), stages, best)


def toughest(prover: Prover, outcomes: list[Outcome]) -> Outcome:
    """One that beats the player if there is any, and soonest. Otherwise the most natural."""

    def mildness(outcome: Outcome) -> tuple[bool | int, ...]:
        end = prover.end_of(outcome.layouts[0])
        return (
            prover.can_force(outcome.layouts),
            end != "failed",
            any(isinstance(event, MissedCall) for event in outcome.events),
            not isinstance(outcome.events[0], Played),
            -len(outcome.layouts),
        )

    return min(outcomes, key=mildness)


_prover = lru_cache(maxsize=32)(Prover)


def _stage(prover: Prover, outcome: Outcome, step: int) -> PuzzleStage:
    round = outcome.layouts[0]
    end = prover.end_of(round)
    game = game_view(Game(step, 1, 1, (0,) * len(round.hands), round), prover.puzzle.rules, PLAYER)
    if end:
        game = replace(game, phase="round_over", turn=None, legal=None, result=None)
    standing: Standing = end or ("open" if prover.can_force(outcome.layouts) else "slipped")
    unseen = tuple(sorted(chain(round.stock, *round.hands[1:])))
    return PuzzleStage(outcome.events, game, unseen, prover.turns_left(round), standing)


def _room(puzzle: Puzzle) -> RoomView:
    opponents = _OPPONENTS[: len(puzzle.counts)]
    seats = (
        SeatView(NAMELESS, None, False, True, False, False),
        *(SeatView(name, "expert", False, True, False, False) for name in opponents),
    )
    return RoomView(
        person=0,
        code=puzzle.id,
        kind="puzzle",
        phase="playing",
        host=PLAYER,
        hosting=True,
        you=PLAYER,
        seats=seats,
        watchers=(),
        settings=Settings(puzzle.preset, puzzle.rules, len(seats), private=True),
        tally=(0,) * len(seats),
        hints=True,
        powers=powers_of(puzzle.rules).in_force,
    )
