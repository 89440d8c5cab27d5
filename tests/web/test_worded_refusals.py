"""The client has its own words for every refusal that a player can meet."""

import ast
import re
from pathlib import Path

from crazy_eights_protocol.refusals import Close

ROOT = Path(__file__).parents[2]
SERVER = ROOT / "server/crazy_eights"
CLIENT = (ROOT / "client/src/platform/net/refusals.ts").read_text()

# The client offers only the moves that the server lists as legal, and admins read English.
NOT_FOR_PLAYERS = (
    "game/legal.py",
    "features/moderation/moderating.py",
    "features/moderation/admin_",
    "cli/",
    "tournament/",
)
# The functions that take a cause by position, and where.
CAUSE_AT = {"rate_limited": 0, "_refusal": 0, "check": 1, "require": 1}
# The client goes home after the first, and reconnects after the others.
UNEXPLAINED = {Close.LEFT, Close.FAULT, Close.RESTART, Close.TRY_LATER}


def causes_in(source):
    tree = ast.parse(source)
    named = {
        ast.unparse(target): node.value
        for node in ast.walk(tree)
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value
        for target in getattr(node, "targets", None) or [node.target]
    }

    def texts(expression, followed=()):
        for node in ast.walk(expression):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield node.value
            elif isinstance(node, ast.Name) and node.id in named and node.id not in followed:
                yield from texts(named[node.id], (*followed, node.id))

    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        given = [keyword.value for keyword in call.keywords if keyword.arg == "cause"]
        if (at := CAUSE_AT.get(ast.unparse(call.func).split(".")[-1])) is not None:
            given += call.args[at : at + 1]
        for expression in given:
            yield from texts(expression)


def keys_of(table):
    body = re.search(rf"const {table}\b.*?\n}};", CLIENT, re.DOTALL)[0]
    return set(re.findall(r"^  (\w+):", body, re.MULTILINE))


def test_the_client_words_every_cause_and_no_other():
    causes = {
        cause
        for path in SERVER.rglob("*.py")
        if not path.relative_to(SERVER).as_posix().startswith(NOT_FOR_PLAYERS)
        for cause in causes_in(path.read_text())
    }
    causes |= set(causes_in((ROOT / "protocol/crazy_eights_protocol/shorthand.py").read_text()))
    assert causes == keys_of("BY_CAUSE")


def test_the_client_words_every_final_close():
    assert keys_of("BY_CLOSE") == {str(code.value) for code in set(Close) - UNEXPLAINED}
