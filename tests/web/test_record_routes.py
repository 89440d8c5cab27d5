import asyncio

from click.testing import CliRunner

from crazy_eights.cli.replay import replay
from crazy_eights.node.pool import Pool
from crazy_eights.records.check import play_through
from crazy_eights.records.read import read_record
from crazy_eights.store import rooms
from tests.support.records import long_round
from tools.harness.player import new_token

ENDED = ("round_over", "match_over")


async def finished_round(site, **settings):
    (ann,) = await site.table("Ann", seats=3, **settings)
    await ann.play_to(*ENDED)
    return ann, f"/api/rooms/{ann.code}/rounds/1"


async def run_replay(link):
    return await asyncio.to_thread(CliRunner().invoke, replay, [link])


async def test_a_round_has_a_record_once_it_ends_that_keeps_the_promise_made_at_the_deal(site):
    (ann,) = await site.table("Ann", seats=3, rules={"action_cards": True, "stack_twos": True})
    path = f"/api/rooms/{ann.code.lower()}/rounds/1"
    for route in (path, f"{path}/replay"):
        assert (await site.request("GET", route, ann.token)).status_code == 404
    await ann.play_to(*ENDED)
    record = read_record((await site.request("GET", path, node=1)).content)
    assert record.names == ("Ann", "Nova", "Juno")
    assert record.commitment == ann.events[0]["commitment"]
    assert record.seed == ann.game["result"]["seed"]
    frames = (await site.request("GET", f"{path}/replay", node=1)).json()["frames"]
    assert len(frames) == len(play_through(record))
    assert frames[0]["hands"][0] == ann.events[0]["hand"]
    assert frames[-1]["hands"] == ann.game["result"]["hands"]


async def test_a_private_tables_rounds_are_for_its_players(site):
    ann, path = await finished_round(site, private=True)
    for token in (None, new_token()):
        for route in (path, f"{path}/replay"):
            assert (await site.request("GET", route, token)).status_code == 403
    assert (await site.request("GET", path, ann.token)).status_code == 200
    refused = await run_replay(f"{site.url}/r/{ann.code}/replay/1")
    assert "answered 403. This table is private" in refused.stderr


async def test_the_command_checks_a_round_from_the_link_to_its_replay(site):
    ann, _ = await finished_round(site)
    result = await run_replay(f"{site.url}/r/{ann.code}/replay/1?seat=0")
    assert result.exit_code == 0
    assert f"SHA-256 of the seed is {ann.events[0]['commitment']}" in result.stdout


async def test_a_room_keeps_only_its_latest_records(site, monkeypatch):
    monkeypatch.setattr(rooms, "RECORDS_KEPT", 2)
    (ann,) = await site.table("Ann", seats=2, rules={"target": 1000})
    await ann.play_until(lambda: ann.game["round"] == 4)
    answers = [await site.request("GET", f"/api/rooms/{ann.code}/rounds/{n}") for n in range(1, 5)]
    assert [answer.status_code for answer in answers] == [404, 200, 200, 404]


async def test_what_is_no_round_number_is_not_found(site):
    ann, _ = await finished_round(site)
    for number in ("0", "-1", "one", "9" * 5000):
        answer = await site.request("GET", f"/api/rooms/{ann.code}/rounds/{number}")
        assert answer.json()["error"]["code"] == "not_found"


async def test_a_replay_is_refused_when_too_many_are_being_made(site):
    _, path = await finished_round(site)
    site.nodes[0].services.replays = Pool(1, max_jobs=0)
    answer = await site.request("GET", f"{path}/replay")
    assert (answer.status_code, answer.headers["Retry-After"]) == (503, "1")


async def test_only_a_long_record_is_written_off_the_loop(site):
    ann, short = await finished_round(site)
    services, long = site.nodes[0].services, f"/api/rooms/{ann.code}/rounds/2"
    await services.store.rooms.add_records(ann.code, {2: long_round(1000, [None] * 3)})
    assert len(read_record((await site.request("GET", long)).content).moves) > 1000

    await services.replays.close()
    services.replays = Pool(1, max_jobs=0)
    assert [(await site.request("GET", path)).status_code for path in (short, long)] == [200, 503]
