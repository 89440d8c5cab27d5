"""The benchmark of waits leaves out no route and no command."""

import re

from starlette.routing import Match, Route

from crazy_eights.assembly import build_server
from crazy_eights.cli.admin import admin
from crazy_eights.cli.main import SUBCOMMANDS
from crazy_eights.web.config import Config
from tools.bench.waits import commands, routes


def test_every_route_is_timed():
    served = build_server(Config("redis://127.0.0.1")).config.app.routes
    untimed = [route for route in served if isinstance(route, Route)]

    for ask in routes.SCRIPT:
        method, path = re.sub(r"\{\w+\}", "1", ask.line).partition("?")[0].split()
        scope = {"type": "http", "method": method, "path": path}
        answering = next(route for route in served if route.matches(scope)[0] is Match.FULL)
        untimed = [route for route in untimed if route is not answering]

    assert not untimed


def test_every_command_is_timed():
    offered = {*SUBCOMMANDS, *(f"admin {name}" for name in admin.commands)} - {"admin"}

    assert offered - set(map(commands.name_of, commands.SCRIPT)) == set()
