"""A table, driven with no node."""

import subprocess
import sys
from random import Random

import msgspec
import pytest

from crazy_eights.rooms.bot_player import Search
from crazy_eights.rooms.change import Change, Moment
from crazy_eights.rooms.opening import new_room
from crazy_eights.rooms.seating.arrivals import Caller
from crazy_eights.rooms.table import NotYet, Table, deadline_ms
from crazy_eights.rooms.updates import Viewer
from crazy_eights.rooms.view import sight_on_turn
from crazy_eights_protocol.commands import Hello, Leave, Ready, Start
from crazy_eights_protocol.refusals import Close
from crazy_eights_protocol.settings import Settings

LOADS = """
import sys
before = set(sys.modules)
import crazy_eights.rooms.table, crazy_eights.rooms.opening
print(*{name.partition(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""


class Driver:
    def __init__(self, **settings):
        self.chance, self.now_ms, self.frames, self.closed = Random(1), 0, [], []
        self.table = Table("here", "build", self.chance, pytest.fail)
        self.ann = Viewer("ann", compact=False)
        self.room = new_room("K7M2QX", Settings(**settings), "ann", self.moment())
        self.table.sync(self.room, 0, 0)
        hello = Caller("ann", "ann", Hello(1, "token", "Ann"))
        self.keep(self.table.arrive(self.room, hello, 0, self.moment()))
        self.send(self.table.admit("socket", self.ann, 1))

    def moment(self):
        return Moment(self.now_ms, lambda: self.chance.randbytes(32))

    def keep(self, change):
        self.room = change.room
        self.send(self.table.show(change, self.now_ms))

    def send(self, output):
        self.frames += [msgspec.msgpack.decode(frame) for _, frame in output.frames]
        self.closed += [(socket, why.code) for socket, why in output.dismissed]

    def do(self, command):
        self.keep(self.table.decide(self.room, self.ann, command, self.moment()))


def test_importing_it_loads_only_the_standard_library_and_msgspec():
    loaded = subprocess.check_output([sys.executable, "-c", LOADS], text=True).split()
    # msgspec takes typing_extensions if it is there.
    ours = {"crazy_eights", "crazy_eights_protocol", "msgspec"}
    assert set(loaded) - {"typing_extensions"} == ours


def test_commands_and_the_time_play_a_whole_match():
    driver, searches = Driver(seats=2, bots="expert"), 0
    table = driver.table
    driver.do(Start())
    while driver.room.phase != "match_over":
        if driver.room.phase == "round_over":
            driver.do(Ready(driver.room.game.round_number))
        due_ms = deadline_ms(driver.room, driver.now_ms)
        if due_ms is None:
            driver.do(table.bots.hint(sight_on_turn(driver.room), None).move)
            continue
        assert table.act(driver.room, driver.moment()) == NotYet(due_ms)
        driver.now_ms = due_ms
        due = table.act(driver.room, driver.moment())
        if isinstance(due, Search):
            assert table.act(driver.room, driver.moment()) is None
            table.bots.end_search()
            due, searches = table.act_on(driver.room, due, due.run(), driver.moment()), searches + 1
        assert isinstance(due, Change)
        driver.keep(due)
    assert searches and driver.frames[-1]["game"]["result"]
    assert [frame["v"] for frame in driver.frames] == list(range(1, len(driver.frames) + 1))


def test_somebody_who_leaves_is_dismissed_and_sent_no_more():
    driver = Driver()
    driver.do(Leave())
    assert (len(driver.frames), driver.closed) == (1, [("socket", Close.LEFT)])
