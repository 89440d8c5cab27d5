"""What each earlier release left in Redis is shown as it was then, and can be played on from."""

import asyncio
import inspect
import json
import zlib
from base64 import b64decode
from fnmatch import fnmatchcase

import msgpack
import pytest

from crazy_eights.features.circles.keys import CircleKeys
from crazy_eights.features.daily.keys import DailyKeys
from crazy_eights.features.moderation.keys import ModerationKeys
from crazy_eights.features.online.keys import OnlineKeys
from crazy_eights.features.people.keys import PeopleKeys
from crazy_eights.features.push.keys import PushKeys
from crazy_eights.rooms.stored.snapshot import read_entry, write_snapshot
from crazy_eights.store.keys import Keys
from crazy_eights_protocol.record import RECORD_VERSION
from tests.faults.stored_forms import CURRENT, FOLDER, restore
from tests.support.dailies import par_line, play_line, standings
from tools.harness.player import new_token

REWRITE = "Raise snapshot.FORMAT if need be, and run `python -m tests.faults.stored_forms`."


@pytest.fixture(params=sorted(FOLDER.glob("*.json")), ids=lambda path: path.stem)
async def left(request, site):
    left = json.loads(request.param.read_text())
    await restore(site, left["keys"])
    return left


def as_known_then(now, then):
    """`now` without the fields that later releases have added."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_known_then(now[key], then[key]) for key in now.keys() & then.keys()}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_known_then, now, then))
    return now


def inflated(entry):
    """What zlib makes of the same bytes differs between its builds."""
    body = msgpack.unpackb(entry[18:])
    return entry[:18] + zlib.decompress(body[1]) if len(body) == 2 else entry


async def come_back(site, room):
    players = []
    for each in room["people"]:
        player = await site.join(room["code"], each["name"], each["token"])
        assert as_known_then(player.messages[0], each["sync"]) == each["sync"]
        players.append(player)
    return players


def test_every_kind_of_key_is_in_a_fixture():
    stored = [key for each in FOLDER.glob("*.json") for key in json.loads(each.read_text())["keys"]]
    released = (Keys, PeopleKeys, DailyKeys, CircleKeys, ModerationKeys, OnlineKeys, PushKeys)
    kinds = [
        method
        for keys in released
        for name, method in inspect.getmembers(keys(""), inspect.ismethod)
        if name[0] != "_"
    ]
    patterns = [kind(*"*" * len(inspect.signature(kind).parameters)) for kind in kinds]
    missing = [each for each in patterns if not any(fnmatchcase(key, each) for key in stored)]
    assert patterns and missing == [], f"Store one in tests/faults/stored_forms.py. {REWRITE}"


def test_rooms_are_still_written_as_in_the_current_fixture():
    """A field that is added under the same format number would be erased by an older node."""
    stored = json.loads(CURRENT.read_text())["keys"]
    rooms = [b64decode(stored[key]["hash"]["room"]) for key in stored if key.startswith("room:")]
    read = [read_entry(None, room) for room in rooms]
    written = [write_snapshot(revision, change.facts) for revision, change in read]
    assert rooms and list(map(inflated, written)) == list(map(inflated, rooms)), REWRITE


async def test_records_standings_and_histories_read_as_they_did(site, left):
    for then in left["answers"].values():
        now = (await site.request("GET", then["path"], then["token"])).json()
        if "/rounds/" in then["path"]:  # A record is written in today's version.
            then["json"]["version"] = RECORD_VERSION
        for game in then["json"].get("finished", ()):  # Its date is open, so its replay is sealed.
            game["replay"] &= game["kind"] != "daily"
        assert as_known_then(now, then["json"]) == then["json"]


async def test_every_room_looks_as_it_did_and_plays_another_round(site, left):
    for room in left["rooms"].values():
        host, *_ = players = await come_back(site, room)
        game = host.game
        last_round = game["round"] if game else 1
        if game is None:
            await host.do("start")
        elif game.get("paused"):
            await host.do("resume")
        elif game.get("result"):
            last_round = game["round"] + 1
            for player in players:
                await player.ask("ready", round=game["round"])
        for player in players:
            await player.until(lambda p=player, n=last_round: p.game and p.game["round"] == n)
        await asyncio.gather(*(player.play_to("round_over", "match_over") for player in players))


async def test_a_daily_that_was_in_play_is_won_and_counted_once(site, left):
    before = await standings(site)
    site.clock.advance(61)
    await site.nodes[0].node.jobs.run_those_due()
    assert not await site.redis.exists(f"{site.config.key_prefix}daily:debts")
    (ann,) = await come_back(site, left["rooms"]["daily in play"])
    await play_line(ann, par_line(ann)[2:])
    assert (await standings(site))[:2] == (before[0] + 1, before[1] + 1)


async def test_a_transfer_that_was_on_offer_can_be_taken_up(site, left):
    token, offer = new_token(), left["transfer"]
    taken = await site.request("POST", f"/api/transfers/{offer['code']}", token)
    assert taken.json()["room"] == offer["room"]
    assert (await site.join(offer["room"], token=token)).room["you"] == 0
