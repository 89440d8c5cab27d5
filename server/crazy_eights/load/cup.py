"""A crowd that plays one cup, for `crazy-eights load --cup`. It runs in one locust process."""

from argparse import ArgumentParser
from time import monotonic, sleep

import gevent
from locust import events, task
from locust.exception import StopUser

from crazy_eights.load import (
    locustfile,  # noqa: F401  # for its options and checks
    users,
)
from crazy_eights.load.visit import visiting
from crazy_eights_protocol.cups import MAX_CUP_PLAYERS

CARDS = "round start to cards"
ROUNDS = 2

# As the client asks.
_TOP_ROWS = 40
_PAUSE_S = 0.25


class _Evening:
    """What the crowd knows without asking the server."""

    code: str | None = None
    has_organiser = False
    started_at = 0.0


class CupPlayer(users.Person):
    """Joins, waits to be called, plays each round, and watches the standings in between."""

    @task
    def play_the_cup(self) -> None:
        if not _Evening.has_organiser:
            _Evening.has_organiser = True
            gevent.spawn(CupPlayer(self.environment).organise)
        while _Evening.code is None:
            sleep(_PAUSE_S)
        path, played = f"/api/cups/{_Evening.code}", None
        cup = self.ask(
            "join cup", "POST", f"{path}/players?top={_TOP_ROWS}", json={"name": self.token[:8]}
        )
        while cup and cup["phase"] != "over":
            if cup["table"] != played:
                played = cup["table"]
                self._play(played)
            sleep(_PAUSE_S)
            cup = self.ask("wait for news", "GET", f"{path}?top={_TOP_ROWS}&after={cup['version']}")
        raise StopUser

    def _play(self, code: str) -> None:
        with visiting(self, code) as visit:
            visit.join()
            visit.report_cards(CARDS, since=_Evening.started_at)
            visit.play(rounds=1)

    def organise(self) -> None:
        """For one more person, who is not of the crowd and does not play."""
        wanted = {"name": "Load test", "seats": 4, "rounds": ROUNDS}
        cup = self.ask("create cup", "POST", "/api/cups", json=wanted)
        _Evening.code, crowd = cup and cup["code"], self.environment.parsed_options.num_users
        while cup and cup["phase"] != "over":
            path = f"/api/cups/{cup['code']}"
            if cup["phase"] == "between" and cup["players"] == crowd:
                sleep(2)  # for the last to have begun waiting
                _Evening.started_at = monotonic()
                cup = self.ask(
                    "start round", "POST", f"{path}/rounds", json={"round": cup["round"] + 1}
                )
            else:
                sleep(_PAUSE_S)
                cup = self.ask("wait for news", "GET", f"{path}?after={cup['version']}")
        self.environment.runner.quit()


def _set_defaults(parser: ArgumentParser) -> None:
    parser.set_defaults(num_users=MAX_CUP_PLAYERS, spawn_rate=50, run_time="15m")


events.init_command_line_parser.add_listener(_set_defaults)
