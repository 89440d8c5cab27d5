"""A bot's process, as the referee holds it."""

import contextlib
import multiprocessing
import os
import signal
import socket
import sys
from typing import Self

import msgspec

from crazy_eights.tournament import channel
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
        self._link, theirs = socket.socketpair()
        arguments = theirs, self._entrant.source, self._terms.rules, self._terms.memory_mib
        with theirs:
            self._process = _CONTEXT.Process(target=answer_questions, args=arguments)
            self._process.start()
        self._link.settimeout(LOAD_WITHIN_S)
        self._receive("to import")
        self._link.settimeout(self._terms.move_s)

    def begin_round(self, seed: bytes) -> None:
        self.load()
        self._seed, self._events_told = seed, 0

    def choose(self, sight: Sight) -> Move:
        """A well-formed move. Whether it is legal is for the rules to say."""
        question = Question(sight.seat, sight.game, sight.events[self._events_told :], self._seed)
        self._seed, self._events_told = None, len(sight.events)
        move = self._receive("over a move", question)
        assert not isinstance(move, Loaded)
        return move

    def _receive(self, task: str, question: Question | None = None) -> Move | Loaded:
        answer: Answer
        try:
            if question:
                channel.send(self._link, _encode(question))
            answer = _decode(channel.receive(self._link))
        except TimeoutError:
            answer = Failed("timeout", f"It took more than {self._link.gettimeout():g} s {task}.")
        except (EOFError, OSError):
            answer = Failed("exit", self._how_it_ended())
        if not isinstance(answer, Failed):
            return answer
        if answer.cause in STOPPING:
            self._stop()
        raise Forfeit(answer.cause, answer.reason)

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
        self._link.close()
