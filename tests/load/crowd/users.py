"""The kinds of player. Each user is one person, with at most one socket."""

import secrets
from collections import deque
from contextlib import contextmanager
from itertools import count
from math import inf
from random import Random

from locust import FastHttpUser, constant, task

from crazy_eights_protocol.links import read_link
from crowd.visit import visiting

PRESETS = ("classic", "free_draw", "basic", "one_draw")
LEVELS = ("easy", "medium", "medium", "hard", "expert")
USUAL_BOT_DELAY_MS = 800

# Links that friends have sent one another. Each locust worker has its own.
_invitations = deque()
_on_show = []
_arrivals = count()


class Person(FastHttpUser):
    abstract = True
    host = "http://127.0.0.1:8888"
    insecure = False
    wait_time = constant(1)

    def __init__(self, environment):
        self.host = read_link(self.host).server
        super().__init__(environment)
        self.token = secrets.token_urlsafe(24)
        self.chance = Random(f"{environment.runner.worker_index}:{next(_arrivals)}")

    def ask(self, name, method, path, **options):
        """The answer, or None after a failure, which is counted."""
        # Visits are minutes apart, and no server keeps an idle connection for so long.
        headers = {"Authorization": f"Bearer {self.token}", "Connection": "close"}
        with self.rest(method, path, name=name, headers=headers, **options) as answer:
            if answer.status_code in (200, 201):
                return answer.js
            if answer.status_code == 429:
                answer.failure("rate limited: start the server with --no-rate-limits")
        return None

    def create_room(self, **settings):
        delay_ms = min(USUAL_BOT_DELAY_MS, self.environment.parsed_options.think_ms)
        room = self.ask("create", "POST", "/api/rooms", json=settings | {"bot_delay_ms": delay_ms})
        return room and room["code"]

    def create_game(self, seats):
        choose = self.chance.choice
        return self.create_room(seats=seats, preset=choose(PRESETS), bots=choose(LEVELS))

    def play_alone(self, code, rounds):
        with visiting(self, code) as visit:
            visit.join()
            visit.gather(people=1)
            visit.play(rounds)


class Solo(Person):
    """Plays a few rounds against bots."""

    weight = 6

    @task
    def play_the_computer(self):
        if code := self.create_game(seats=self.chance.randint(2, 4)):
            self.play_alone(code, rounds=self.chance.randint(1, 3))


class Daily(Person):
    """Plays today's deal, and looks at the standings before and after."""

    weight = 3

    @task
    def play_the_daily(self):
        self.token = secrets.token_urlsafe(24)  # Only a person's first attempt is ranked.
        self.ask("daily", "GET", "/api/daily/today")
        if code := self.create_room(daily="today"):
            self.play_alone(code, rounds=1)
            self.ask("standings", "GET", "/api/daily/today")


class Friend(Person):
    """Takes up an invitation, or else opens a table and invites one to three others."""

    weight = 6
    drop_every_s = inf

    @task
    def play_with_friends(self):
        if _invitations:
            code, people, rounds = _invitations.popleft()
            with visiting(self, code) as visit:
                visit.join()
                visit.gather(people)
                visit.play(rounds, self.drop_every_s)
        elif code := self.create_game(seats=4):
            self.host_table(code, self.chance.randint(2, 4), self.chance.randint(1, 3))

    def host_table(self, code, people, rounds):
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
    def drop_every_s(self):
        return self.environment.parsed_options.drop_seconds


class Watcher(Person):
    """Watches some friends' table for a while."""

    weight = 2

    @task
    def watch(self):
        if _on_show:
            with visiting(self, self.chance.choice(_on_show), watch=True) as visit:
                visit.join()
                visit.gather(people=0)
                visit.watch(seconds=self.chance.uniform(10, 60))


@contextmanager
def _listed(entries, entry, times=1):
    entries.extend([entry] * times)
    try:
        yield
    finally:
        while entry in entries:
            entries.remove(entry)
