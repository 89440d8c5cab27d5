"""A bot's process, as the referee holds it."""

import contextlib
import multiprocessing
import os
import signal
import socket
import sys
from collections.abc import Sequence
from typing import Self

import msgspec
from msgspec.structs import astuple

from crazy_eights.tournament.bot_side import (
    Answer,
    Cause,
    Failed,
    Loaded,
    Question,
    answer_questions,
)
from crazy_eights.tournament.channel import TOO_SLOW, Channel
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


class BotProcess:
    """Use it with `with`."""

    def __init__(self, entrant: Entrant, terms: Terms) -> None:
        self._entrant, self._terms = entrant, terms
        self._process: multiprocessing.process.BaseProcess | None = None
        self._seed: bytes | None = None
        self._events_told = 0
        self._questions: list[Question] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def load(self) -> Failed | None:
        """Starts the process, unless it is running."""
        if self._process:
            return None
        ours, theirs = socket.socketpair()
        arguments = theirs, self._entrant.source, self._terms.rules, self._terms.memory_mib
        with theirs:
            self._process = _CONTEXT.Process(target=answer_questions, args=arguments)
            self._process.start()
        self._channel = Channel(ours)
        self._channel.limit_waits(LOAD_WITHIN_S)
        if isinstance(answer := self._receive("to import", LOAD_WITHIN_S), Failed):
            return answer
        self._channel.limit_waits(self._terms.move_s)
        return None

    def begin_round(self, seed: bytes) -> Failed | None:
        self._seed, self._events_told = seed, 0
        return self.load()

    def show(self, sight: Sight) -> None:
        """Adds a question to those that `answers` will put."""
        events = sight.events[self._events_told :]
        self._questions.append(Question(sight.seat, astuple(sight.game), events, self._seed))
        self._seed, self._events_told = None, len(sight.events)

    def answers(self) -> list[Move | Failed]:
        """Well-formed moves, as far as its first failure. The rules must say if they are legal."""
        questions, self._questions = self._questions, []
        answers: list[Move | Failed] = []
        for _ in questions:
            answer = self._receive("over a move", self._terms.move_s, () if answers else questions)
            assert not isinstance(answer, Loaded)
            answers.append(answer)
            if type(answer) is Failed:
                break
        return answers

    def _receive(self, task: str, within_s: float, questions: Sequence[Question] = ()) -> Answer:
        answer: Answer
        try:
            if questions:
                self._channel.send(_encode(questions))
            answer = _decode(self._channel.receive())
        except TOO_SLOW:
            answer = Failed("timeout", f"It took more than {within_s:g} s {task}.")
        except (EOFError, OSError):
            answer = Failed("exit", self._how_it_ended())
        if type(answer) is Failed and answer.cause in STOPPING:
            self._stop()
        return answer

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
        self._channel.link.close()
