"""The kinds of player. Each user is one person, with at most one socket."""

import secrets
from collections import deque
from collections.abc import Iterator, MutableSequence
from contextlib import contextmanager
from itertools import count
from math import inf
from random import Random
from typing import Any, TypeVar

from locust import FastHttpUser, constant, task
from locust.env import Environment
from locust.runners import LocalRunner, WorkerRunner

from crazy_eights.load.visit import visiting
from crazy_eights_protocol.links import read_link
from crazy_eights_protocol.rules import PRESETS

T = TypeVar("T")

LEVELS = ("easy", "medium", "medium", "hard", "expert")
USUAL_BOT_DELAY_MS = 800

# Links that friends have sent one another. Each locust worker has its own.
_invitations: deque[tuple[str, int, int]] = deque()
_on_show: list[str] = []
_arrivals = count()


class Person(FastHttpUser):
    abstract = True
    host = "http://127.0.0.1:8888"
    insecure = False
    wait_time = constant(1)

    def __init__(self, environment: Environment) -> None:
        assert isinstance(environment.runner, LocalRunner | WorkerRunner)
        self.host = self.server = read_link(self.host).server
        super().__init__(environment)
        self.token = secrets.token_urlsafe(24)
        self.chance = Random(f"{environment.runner.worker_index}:{next(_arrivals)}")

    def ask(self, name: str, method: str, path: str, **options: Any) -> Any:
        """The answer, or None after a failure, which is counted."""
        # Visits are minutes apart, and no server keeps an idle connection for so long.
        headers = {"Authorization": f"Bearer {self.token}", "Connection": "close"}
        with self.rest(method, path, name=name, headers=headers, **options) as answer:
            if answer.status_code in (200, 201):
                return answer.js
            if answer.status_code == 429:
                answer.failure("rate limited: start the server with --no-rate-limits")
        return None

    def create_room(self, **settings: Any) -> str | None:
        delay_ms = min(USUAL_BOT_DELAY_MS, self.environment.parsed_options.think_ms)
        room = self.ask("create", "POST", "/api/rooms", json=settings | {"bot_delay_ms": delay_ms})
        return room["code"] if room else None

    def create_game(self, seats: int) -> str | None:
        choose = self.chance.choice
        return self.create_room(seats=seats, preset=choose(list(PRESETS)), bots=choose(LEVELS))

    def play_alone(self, code: str, rounds: int) -> None:
        with visiting(self, code) as visit:
            visit.join()
            visit.gather(people=1)
            visit.play(rounds)


class Solo(Person):
    """Plays a few rounds against bots."""

    weight = 6

    @task
    def play_the_computer(self) -> None:
        if code := self.create_game(seats=self.chance.randint(2, 4)):
            self.play_alone(code, rounds=self.chance.randint(1, 3))


class Daily(Person):
    """Plays today's deal, and looks at the standings before and after."""

    weight = 3

    @task
    def play_the_daily(self) -> None:
        self.token = secrets.token_urlsafe(24)  # Only a person's first attempt is ranked.
        self.ask("daily", "GET", "/api/daily/today")
        if code := self.create_room(daily="today"):
            self.play_alone(code, rounds=1)
            self.ask("standings", "GET", "/api/daily/today")


class Friend(Person):
    """Takes up an invitation, or else opens a table and invites one to three others."""

    weight = 6

    @property
    def drop_every_s(self) -> float:
        return inf

    @task
    def play_with_friends(self) -> None:
        if _invitations:
            code, people, rounds = _invitations.popleft()
            with visiting(self, code) as visit:
                visit.join()
                visit.gather(people)
                visit.play(rounds, self.drop_every_s)
        elif new_code := self.create_game(seats=4):
            self.host_table(new_code, self.chance.randint(2, 4), self.chance.randint(1, 3))

    def host_table(self, code: str, people: int, rounds: int) -> None:
        with visiting(self, code) as visit:
            visit.join()
            with _listed(_invitations, (code, people, rounds), times=people - 1):
                visit.gather(people)
            with _listed(_on_show, code):
                visit.play(rounds, self.drop_every_s)


class Phone(Friend):
    """A friend whose connection keeps dropping, and who comes back to the same seat."""

    weight = 3

    @property
    def drop_every_s(self) -> float:
        return float(self.environment.parsed_options.drop_seconds)


class Stranger(Person):
    """Asks for a quick match, and is polite before it and after."""

    weight = 5

    @task
    def play_online(self) -> None:
        if table := self.ask("quick match", "POST", "/api/matches", json={"seats": 4}):
            with visiting(self, table["code"]) as visit:
                visit.join()
                visit.await_a_seat()
                visit.say("good_luck")
                visit.play(rounds=1)
                visit.say("good_game")


class Watcher(Person):
    """Watches some friends' table for a while."""

    weight = 2

    @task
    def watch(self) -> None:
        if _on_show:
            with visiting(self, self.chance.choice(_on_show), watch=True) as visit:
                visit.join()
                visit.gather(people=0)
                visit.watch(seconds=self.chance.uniform(10, 60))


@contextmanager
def _listed(entries: MutableSequence[T], entry: T, times: int = 1) -> Iterator[None]:
    entries.extend([entry] * times)
    try:
        yield
    finally:
        while entry in entries:
            entries.remove(entry)
