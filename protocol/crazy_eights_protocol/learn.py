"""A round's review, practice from one of its positions, and the puzzles."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.events import Event
from crazy_eights_protocol.refusals import Values
from crazy_eights_protocol.rules import PowerMap, Preset, Rules
from crazy_eights_protocol.values import Card, Integer, Seat
from crazy_eights_protocol.views import GameView, RoomView

MAX_PUZZLE_MOVES = 40

# `cards`: lost, though well played. `choices`: lost, with turning points. `unclear`: lost, with
# neither. `undecided`: nobody won, or the seat was not dealt in.
Verdict: TypeAlias = Literal["won", "undecided", "cards", "choices", "unclear"]
Goal: TypeAlias = Literal["go_out", "stop_them"]
# While a puzzle is `open` the goal can still be forced. Once it has `slipped`, play may go on.
Standing: TypeAlias = Literal["open", "slipped", "solved", "failed"]


class TurningPoint(Struct, frozen=True, omit_defaults=True):
    """The replay's move `frame`, and a better one. `game` and `events` are what the seat had seen.

    The chances of winning after each move are estimates in percent, and `margin` is half the width
    of the 95% interval of their difference. `reason`, `cause` and `values` are as in a hint.
    """

    frame: int
    game: GameView
    events: tuple[Event, ...]
    played: Move
    better: Move
    played_chance: int
    better_chance: int
    margin: int
    reason: str
    cause: str
    values: Values | None = None


class Review(Struct, frozen=True):
    """`GET /api/rooms/{code}/rounds/{n}/review`. It holds no card that `seat` was not shown.

    `accuracy`, from 0 to 100, is how well its `choices` were made, and null if it had none.
    """

    round: int
    seat: int
    names: tuple[str, ...]
    rules: Rules
    powers: PowerMap
    choices: int
    accuracy: int | None
    verdict: Verdict
    turning_points: tuple[TurningPoint, ...]


class PracticeWanted(Struct, frozen=True, forbid_unknown_fields=True):
    """`POST /api/rooms/{code}/rounds/{n}/practice`: make the replay's move `frame` again."""

    frame: Integer


class RoundAccuracy(Struct, frozen=True):
    """How well a person played one round, of a game that ended at `at_ms`."""

    code: str
    round: int
    seat: Seat
    at_ms: int
    accuracy: int


class Accuracies(Struct, frozen=True):
    """`GET /api/me/accuracy`: the latest rounds in which the person had a choice, oldest first."""

    rounds: tuple[RoundAccuracy, ...]


class PuzzleInfo(Struct, frozen=True):
    """Go out within `turns` of your own, or let nobody go out until seat `rival` has had so many.

    `grade` runs from 1, the easiest, to 5. `number` counts within the grade.
    """

    id: str
    grade: int
    number: int
    preset: Preset
    goal: Goal
    turns: int
    rival: int


class Puzzles(Struct, frozen=True):
    """`GET /api/puzzles`, easiest first."""

    puzzles: tuple[PuzzleInfo, ...]


class PuzzleMoves(Struct, frozen=True, forbid_unknown_fields=True):
    """`POST /api/puzzles/{id}`: all the player's moves so far."""

    moves: Annotated[tuple[Move, ...], Meta(max_length=MAX_PUZZLE_MOVES)] = ()


class PuzzleStage(Struct, frozen=True):
    """The table at the start or after anybody's move. `unseen` lie in other hands or the stock."""

    events: tuple[Event, ...]
    game: GameView
    unseen: tuple[Card, ...]
    turns_left: int
    standing: Standing


class PuzzleLine(Struct, frozen=True):
    """What comes of some moves. `best` is a next move that forces the goal, if there is one."""

    puzzle: PuzzleInfo
    room: RoomView
    stages: tuple[PuzzleStage, ...]
    best: Move | None


REQUESTS = (PracticeWanted, PuzzleMoves)
ANSWERS = (Review, Accuracies, Puzzles, PuzzleLine)
