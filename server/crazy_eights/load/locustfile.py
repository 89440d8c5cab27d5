"""The crowd and its options, for locust. See docs/load-testing.md."""

import logging
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable

from locust import events
from locust.env import Environment
from locust.runners import WorkerRunner

from crazy_eights.load import generators
from crazy_eights.load.users import Daily, Friend, Phone, Solo, Stranger, Watcher
from crazy_eights.load.visit import MOVE
from crazy_eights_protocol.links import read_link

__all__ = ["Daily", "Friend", "Phone", "Solo", "Stranger", "Watcher"]


def _whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.strip().isdecimal() and least <= int(text) <= most):
            raise ArgumentTypeError(f"takes a whole number from {least} to {most}")
        return int(text)

    return read


def _add_options(parser: ArgumentParser) -> None:
    parser.set_defaults(num_users=200, spawn_rate=20, run_time="60s")
    for flag, default, least, most, meaning in (
        ("--think-ms", 2000, 0, 15_000, "How long a person takes over a move, on average"),
        ("--drop-seconds", 10, 1, 3600, "How long a phone keeps its connection, on average"),
        ("--stall-seconds", 10, 1, 600, "How long the server may keep a table waiting"),
    ):
        parser.add_argument(flag, type=_whole_number(least, most), default=default, help=meaning)


def _refuse_a_bad_host(environment: Environment, **_: object) -> None:
    try:
        if environment.host:
            read_link(environment.host)
    except ValueError:
        raise SystemExit("--host takes a server's address, such as http://localhost:8888") from None


def _fail_if_nobody_moved(environment: Environment, **_: object) -> None:
    options = environment.parsed_options
    judged_here = options and options.headless and not isinstance(environment.runner, WorkerRunner)
    if judged_here and (MOVE, "WS") not in environment.stats.entries:
        logging.error("Nobody made a move, so this run shows nothing.")
        environment.process_exit_code = 1


events.init_command_line_parser.add_listener(_add_options)
events.init.add_listener(_refuse_a_bad_host)
events.init.add_listener(generators.watch)
events.quitting.add_listener(_fail_if_nobody_moved)
