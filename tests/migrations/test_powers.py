"""Release 0.2.0 ignored `answer` and `cards` on any card but a draw. It wrote this fixture."""

import json
from base64 import b64decode
from pathlib import Path

from crazy_eights.game.playability import check_rules
from crazy_eights.migrations.rooms import upgraded_entry
from crazy_eights.migrations.rounds import upgraded_round
from crazy_eights.records.check import play_through
from crazy_eights.records.read import read_record
from crazy_eights.rooms.stored.finished import record_json
from crazy_eights.rooms.stored.snapshot import read_room
from crazy_eights_protocol.rules import Power

STORED = json.loads(Path(__file__).with_name("answered-skips-0.2.0.json").read_text())


def test_a_room_in_play_has_plain_skips_and_rules_that_can_still_be_played():
    room = read_room([upgraded_entry(b64decode(entry)) for entry in STORED["entries"]]).room
    assert list(map(list, room.game.round.hands)) == STORED["hands"]
    powers = room.settings.rules.powers
    assert (powers["8"], powers["2"]) == (Power(does="skip"), Power(does="draw", answer="same"))
    check_rules(room.settings.rules, 3)


def test_its_finished_round_and_its_record_are_the_same_round_as_then():
    written = json.loads(record_json(upgraded_round(b64decode(STORED["finished"]))))
    assert (written["moves"], written["result"]) == tuple(
        STORED["record"][part] for part in ("moves", "result")
    )
    then, now = (read_record(json.dumps(each).encode()) for each in (STORED["record"], written))
    assert play_through(then) == play_through(now)
