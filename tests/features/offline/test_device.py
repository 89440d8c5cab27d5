"""The browser's server, on this Python. tests/browser/test_offline.py has it on Pyodide."""

import ast
import gzip
import io
import zipfile

import pytest

from crazy_eights.features.offline.files import rules
from crazy_eights.web.pages import ENGINE
from tests.support.device import OfflinePlayer

# Compiled into Pyodide, and so in no archive.
BUILT_IN = {"array", "cmath", "itertools", "math", "sys", "unicodedata", "zlib"}
# Their functions, and what those import, are for strangers, the oldest rooms and programs.
ONLY_ON_A_SERVER = {
    *("crazy_eights.names.obscenities", "crazy_eights.names.disguises"),
    *("crazy_eights.names.real_names", "crazy_eights.migrations.logs"),
    "crazy_eights_protocol",
}


def archive(packed):
    return zipfile.ZipFile(io.BytesIO(gzip.decompress(packed)))


def modules_in(each):
    names = (name.partition(".")[0].removesuffix("/__init__") for name in each.namelist())
    return {name.replace("/", ".") for name in names}


def test_all_that_the_browser_can_come_to_import_is_sent_to_it():
    """If this fails, add a module of the standard library to client/tools/trim_pyodide.py."""
    ours = archive(rules().archive)
    given = [archive(path.read_bytes()) for path in ENGINE.glob("*/*.zip.gz")]
    sent = BUILT_IN.union(["collections.abc"], *map(modules_in, (ours, *given)))
    own, reached, left = modules_in(ours), set(), ["crazy_eights.browser.device"]
    while left:
        name = left.pop()
        if name in reached:
            continue
        reached.add(name)
        if name not in own:
            continue
        path = name.replace(".", "/")
        file = f"{path}.py" if f"{path}.py" in ours.namelist() else f"{path}/__init__.py"
        tree = ast.parse(ours.read(file))
        for node in tree.body if name in ONLY_ON_A_SERVER else ast.walk(tree):
            if isinstance(node, ast.Import):
                left += [each.name for each in node.names]
            elif isinstance(node, ast.ImportFrom):
                left += [node.module, *own & {f"{node.module}.{each.name}" for each in node.names}]
        left += own & {name.rpartition(".")[0]}
    assert len(reached) > 100 and reached - sent == set()


def test_a_saved_game_goes_on_from_where_it_was_on_an_engine_started_afresh():
    before, after = OfflinePlayer().deal(seats=3), OfflinePlayer("another")
    before.send("draw", step=before.game["step"])
    after.saved = before.saved
    after.open()
    assert after.game == before.game
    assert after.finish_match()["code"] == before.code


def test_a_finished_round_has_its_replay_at_once():
    ann = OfflinePlayer().deal(seats=2, rules={"target": None})
    ann.finish_match()
    status, replay = ann.request("GET", f"api/rooms/{ann.code}/rounds/1/replay")
    assert (status, replay["frames"][-1]["hands"]) == (200, ann.game["result"]["hands"])
    assert ann.request("GET", f"api/rooms/{ann.code}/rounds/2")[0] == 404


@pytest.mark.parametrize("lesson", ["matching", "eights", "drawing"])
def test_a_lesson_is_dealt_and_reported_to_nobody(lesson):
    ann = OfflinePlayer()
    ann.request("POST", "api/rooms", {"lesson": lesson})
    ann.open()
    ann.send("start")
    with pytest.raises(IndexError):
        ann.finish_match()
    assert ann.game["result"]["winner"] == 0


@pytest.mark.parametrize("settings", [{}, {"daily": "today"}, {"private": True, "slow": True}])
def test_a_room_that_needs_a_server_is_refused(settings):
    ann = OfflinePlayer(now_ms=1_800_000_000_000)
    assert ann.request("POST", "api/rooms", settings)[1]["error"]["cause"] == "needs_server"


def test_a_room_on_a_device_cannot_be_opened_to_others():
    ann = OfflinePlayer().deal()
    ann.send("lock", locked=False)
    ann.send("configure", settings={"listed": True})
    assert [message["cause"] for message in ann.messages[-2:]] == ["needs_server"] * 2
