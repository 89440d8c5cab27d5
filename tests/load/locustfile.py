"""A crowd of players, for locust. See docs/load-testing.md."""

import logging
from argparse import ArgumentTypeError

from locust import events
from locust.runners import WorkerRunner

from crazy_eights_protocol.links import read_link
from crowd.users import Daily, Friend, Phone, Solo, Watcher

__all__ = ["Daily", "Friend", "Phone", "Solo", "Watcher"]


def _whole_number(least, most):
    def read(text):
        if not (text.strip().isdecimal() and least <= int(text) <= most):
            raise ArgumentTypeError(f"takes a whole number from {least} to {most}")
        return int(text)

    return read


@events.init_command_line_parser.add_listener
def add_options(parser):
    parser.set_defaults(num_users=200, spawn_rate=20, run_time="60s")
    parser.add_argument(
        "--think-ms",
        type=_whole_number(0, 15_000),
        default=2000,
        help="How long a person takes over a move, on average",
    )
    parser.add_argument(
        "--drop-seconds",
        type=_whole_number(1, 3600),
        default=10,
        help="How long a phone keeps its connection, on average",
    )
    parser.add_argument(
        "--stall-seconds",
        type=_whole_number(1, 600),
        default=10,
        help="How long the server may keep a table waiting before that is a failure",
    )


@events.init.add_listener
def refuse_a_bad_host(environment, **_):
    try:
        if environment.host:
            read_link(environment.host)
    except ValueError:
        raise SystemExit("--host takes a server's address, such as http://localhost:8888") from None


@events.quitting.add_listener
def fail_if_nobody_moved(environment, **_):
    judged_here = environment.parsed_options.headless and not isinstance(
        environment.runner, WorkerRunner
    )
    if judged_here and ("move to update", "WS") not in environment.stats.entries:
        logging.error("Nobody made a move, so this run shows nothing.")
        environment.process_exit_code = 1
