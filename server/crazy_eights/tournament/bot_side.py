"""What runs in a bot's process: it loads the strategy, then answers each question with a move."""

import multiprocessing
import os
import random
import sys
import threading
import traceback
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from inspect import iscoroutinefunction
from pathlib import Path
from socket import socket
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, get_type_hints

import msgspec
from msgspec import Struct

from crazy_eights.bots.built_in import BUILT_IN
from crazy_eights.tournament.channel import Channel
from crazy_eights.tournament.seeding import seed_libraries
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.events import Event
from crazy_eights_protocol.rules import Rules
from crazy_eights_protocol.strategy import Strategy, StrategyError, ask
from crazy_eights_protocol.views import GameView, Sight

Cause: TypeAlias = Literal["import", "exception", "illegal", "timeout", "exit", "memory"]

_MAX_REASON_LENGTH = 2000

# A GameView's fields in order, which are read back without their names or a check of each card.
if TYPE_CHECKING:
    Position: TypeAlias = tuple[Any, ...]
else:
    Position = tuple[*get_type_hints(GameView).values()]


class Question(Struct, frozen=True, array_like=True, gc=False):
    """A Sight, less what the process has been told before. A `seed` begins a round."""

    seat: int
    game: Position
    events: list[Event]
    seed: bytes | None


class Loaded(Struct, frozen=True, tag_field="t"):
    pass


class Failed(Struct, frozen=True, tag_field="t"):
    cause: Cause
    reason: str


Answer: TypeAlias = Move | Loaded | Failed

# Made once, in the fork server, and not again by each bot.
_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(list[Question]).decode


def answer_questions(link: socket, source: Path | str, rules: Rules, memory_mib: int) -> None:
    """Questions come several at a time. Those after one that it fails are not answered."""
    exit_with_parent()
    _confine(memory_mib)
    channel, strategy = Channel(link), _load(source)
    if isinstance(strategy, Failed):
        channel.send(_encode(strategy))
        return
    seed_libraries(0)  # What this imports is then not on the time of the first move.
    channel.send(_encode(Loaded()))
    chance = random.Random()
    events: list[Event] = []
    while True:
        for question in _decode(channel.receive()):
            if question.seed is not None:
                seed_libraries(seed_chance(chance, question.seed))
                events = []
            events += question.events
            game = GameView(*question.game)
            assert game.legal
            sight = Sight(question.seat, rules, game, game.legal, events)
            answer = _answer(strategy, sight, chance)
            channel.send(_encode(answer))  # At once, for each move is timed on its own.
            if type(answer) is Failed:
                break


def seed_chance(chance: random.Random, seed: bytes) -> int:
    """Gives the seed for a bot's other sources of chance."""
    chance.seed(seed)
    return chance.getrandbits(32)


def exit_with_parent() -> None:
    """So that a bot in an endless loop does not outlive a tournament that was killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _confine(memory_mib: int) -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nowhere, stream)
    if sys.platform != "win32":
        # Its own process group, so that stopping the bot stops its children too.
        os.setsid()
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (memory_mib * 2**20,) * 2)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def _load(source: Path | str) -> Strategy | Failed:
    if isinstance(source, str):
        if source.startswith("expert"):
            import_module("crazy_eights.bots.expert.sampling")  # not on its first move's time
        return BUILT_IN[source]
    seed_libraries(0)
    sys.dont_write_bytecode = True
    # Last, so that one entrant's `random.py` is not what the others import.
    sys.path.append(str(source.parent))
    spec = spec_from_file_location("entrant", source)
    assert spec and spec.loader
    module = sys.modules[spec.name] = module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException as error:
        return Failed("import", f"It would not import.\n{_traceback(error)}")
    strategy: Strategy | None = getattr(module, "strategy", None)
    if not callable(strategy):
        return Failed("import", "It has no function named strategy.")
    if iscoroutinefunction(strategy):
        return Failed("import", "Its strategy is async. A strategy is a plain function.")
    return strategy


def _answer(strategy: Strategy, sight: Sight, chance: random.Random) -> Move | Failed:
    try:
        return ask(strategy, sight, chance)
    except StrategyError as mistake:
        error = mistake.__cause__
        if error is None:
            return Failed("illegal", str(mistake).partition("\n")[0][:_MAX_REASON_LENGTH])
        if isinstance(error, MemoryError):
            return Failed("memory", "It ran out of memory.")
        if isinstance(error, SystemExit):
            return Failed("exit", f"It called exit.\n{_traceback(error)}")
        return Failed("exception", f"It raised an exception.\n{_traceback(error)}")


def _traceback(error: BaseException) -> str:
    """Without our frame that caught it, or those of the import system."""
    told = traceback.TracebackException.from_exception(error)
    told.stack[:] = [frame for frame in told.stack[1:] if not frame.filename.startswith("<frozen")]
    text = "".join(told.format()).rstrip()[-_MAX_REASON_LENGTH:]
    return text.encode(errors="replace").decode()
