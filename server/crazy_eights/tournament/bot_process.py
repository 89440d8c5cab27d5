"""A bot's process, as the referee holds it."""

import contextlib
import multiprocessing
import os
import select
import signal
import sys
from typing import Self

import msgspec

from crazy_eights.tournament.bot_side import (
    Answer,
    Cause,
    Failed,
    Loaded,
    Question,
    answer_questions,
)
from crazy_eights.tournament.terms import LOAD_WITHIN_S, Entrant, Terms
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.views import Sight

# After these the process is ended, and a new one has to load the bot again.
STOPPING: frozenset[Cause] = frozenset(["import", "timeout", "exit", "memory"])

# A fork server starts a process in milliseconds, and has none of the referee's cards in memory.
if sys.platform == "win32":
    _CONTEXT = multiprocessing.get_context("spawn")
else:
    _CONTEXT = multiprocessing.get_context("forkserver")

_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(Answer).decode


class Forfeit(Exception):
    def __init__(self, cause: Cause, reason: str) -> None:
        super().__init__(reason)
        self.cause, self.reason = cause, reason


class BotProcess:
    """Use it with `with`. Its methods raise Forfeit."""

    def __init__(self, entrant: Entrant, terms: Terms) -> None:
        self._entrant, self._terms = entrant, terms
        self._process: multiprocessing.process.BaseProcess | None = None
        self._seed: bytes | None = None
        self._events_told = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def load(self) -> None:
        """Starts the process, unless it is running."""
        if self._process:
            return
        self._pipe, theirs = _CONTEXT.Pipe()
        arguments = theirs, self._entrant.source, self._terms.rules, self._terms.memory_mib
        with theirs:
            self._process = _CONTEXT.Process(target=answer_questions, args=arguments)
            self._process.start()
        self._receive(LOAD_WITHIN_S, "to import")

    def begin_round(self, seed: bytes) -> None:
        self.load()
        self._seed, self._events_told = seed, 0

    def choose(self, sight: Sight) -> Move:
        """A well-formed move. Whether it is legal is for the rules to say."""
        question = Question(sight.seat, sight.game, sight.events[self._events_told :], self._seed)
        self._seed, self._events_told = None, len(sight.events)
        with contextlib.suppress(OSError):  # The answer will show that the process has gone.
            self._pipe.send_bytes(_encode(question))
        move = self._receive(self._terms.move_s, "over a move")
        assert not isinstance(move, Loaded)
        return move

    def _receive(self, within_s: float, task: str) -> Move | Loaded:
        answer: Answer
        try:
            if self._has_answered(within_s):
                answer = _decode(self._pipe.recv_bytes())
            else:
                answer = Failed("timeout", f"It took more than {within_s:g} s {task}.")
        except (EOFError, OSError):
            answer = Failed("exit", self._how_it_ended())
        if not isinstance(answer, Failed):
            return answer
        if answer.cause in STOPPING:
            self._stop()
        raise Forfeit(answer.cause, answer.reason)

    def _has_answered(self, within_s: float) -> bool:
        if sys.platform == "win32":
            return self._pipe.poll(within_s)
        # `poll` builds a selector for each call, which costs as much as a move does.
        return bool(select.select([self._pipe], [], [], within_s)[0])

    def _how_it_ended(self) -> str:
        assert self._process
        self._process.join(1)
        status = self._process.exitcode
        if status is not None and status < 0:
            return f"Its process crashed: {signal.strsignal(-status)}."
        return f"Its process exited with status {status}."

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process is None:
            return
        if sys.platform != "win32" and process.pid:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.join()
        process.close()
        self._pipe.close()
