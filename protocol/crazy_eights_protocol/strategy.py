"""What an outside strategy is, and how its mistakes are told to its author."""

from collections.abc import Callable
from random import Random
from reprlib import repr as short_repr
from typing import TypeAlias

import msgspec

from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.validation import as_builtins, validate
from crazy_eights_protocol.views import Sight

Strategy: TypeAlias = Callable[[Sight, Random], Move]


class StrategyError(Exception):
    """A strategy raised, or its answer was no legal move."""


def ask(strategy: Strategy, sight: Sight, chance: Random) -> Move:
    """A well-formed move for this step. Whether it is legal is for the rules to say."""
    try:
        move = strategy(msgspec.structs.replace(sight, events=list(sight.events)), chance)
    except StrategyError:
        raise
    except (Exception, SystemExit) as error:
        raise _fault(sight, f"raised {type(error).__name__}: {error}") from error
    if not isinstance(move, Move):
        raise _fault(
            sight,
            f"returned {short_repr(move)}, which is not a move. Return play(sight, card), "
            "draw_or_pass(sight) or one of legal_moves(sight).",
        )
    try:
        move = validate(as_builtins(move), type(move))
    except (Refusal, TypeError) as error:
        raise illegal(sight, move, str(error)) from None
    if move.step != sight.game.step:
        raise illegal(sight, move, f"Its step must be sight.game.step, {sight.game.step}.")
    return move


def illegal(sight: Sight, move: Move, why: str) -> StrategyError:
    return _fault(sight, f"chose {move!r}, which is not legal. {why}")


def _fault(sight: Sight, what: str) -> StrategyError:
    game = sight.game
    return StrategyError(
        f"The strategy {what}\nIt held {' '.join(game.hand)}; the top card was {game.top} and the "
        f"suit {game.suit}; it could play {' '.join(sight.legal.play) or 'nothing'}."
    )
