"""A match that was played offline comes to the server."""

import pytest

from tests.features.people.calls import delete
from tests.support.device import OfflinePlayer
from tests.support.site import Site
from tools.harness.player import new_token


@pytest.fixture
async def site(redis_url):
    async with Site(redis_url, nodes=1) as site:
        yield site


@pytest.fixture(scope="module")
def matches():
    """Two in one room, of which the first has several rounds."""
    ann = OfflinePlayer().deal(seats=2, bots="hard", rules={"target": 100})
    first = ann.finish_match()
    ann.send("ready", round=ann.game["round"])
    assert len(first["rounds"]) > 1
    return first, ann.finish_match()


async def test_each_counts_once_with_its_rounds_and_touches_nothing_else(site, matches):
    token = new_token()

    async def get(path, token=token):
        return (await site.request("GET", f"/api/{path}", token)).json()

    before = await get("me/rating"), await get("me/dailies")
    for match in (*matches, *matches):
        (await site.request("POST", "/api/me/games", token, json=match)).raise_for_status()
    games, code = await get("me/games"), matches[0]["code"]
    assert games["open"] == []
    assert [(each["scores"], each["offline"], each["replay"]) for each in games["finished"]] == [
        (match["scores"], True, True) for match in reversed(matches)
    ]
    records = (await get("me/records"))["games"]
    assert [(each["id"], each["level"]) for each in records] == [
        (f"{code}-{match['rounds'][-1]['round']}", "hard") for match in matches
    ]
    for record in (*matches[0]["rounds"], *matches[1]["rounds"]):
        assert await get(f"rooms/{code}/rounds/{record['round']}") == record
    assert (await get(f"rooms/{code}/rounds/1", new_token()))["error"]["code"] == "forbidden"
    assert (await get("me/rating"), await get("me/dailies")) == before
    cursor = (await get("me/games?limit=1"))["next"]
    assert len((await get(f"me/games?before={cursor}"))["finished"]) == 1


async def test_another_person_cannot_write_over_a_rooms_rounds(site, matches):
    ann, (first, second) = new_token(), matches
    forged = second | {"rounds": [second["rounds"][-1] | {"round": 1}]}
    await site.request("POST", "/api/me/games", ann, json=first)
    await site.request("POST", "/api/me/games", new_token(), json=forged)
    record = await site.request("GET", f"/api/rooms/{first['code']}/rounds/1", ann)
    assert record.json() == first["rounds"][0]


async def test_what_is_no_offline_match_is_refused_with_its_cause(site, matches):
    token, match = new_token(), matches[0]
    faults = {
        "code must be L": {"code": "K7M2QX"},
        "kind must be": {"kind": "public"},
        "must agree on seats": {"you": 5},
        "has been altered": {"rounds": [match["rounds"][0] | {"seed": "0" * 64}]},
        "at most 262144 bytes": {"rounds": match["rounds"] * 300},
    }
    for words, change in faults.items():
        answer = await site.request("POST", "/api/me/games", token, json=match | change)
        assert words in answer.json()["error"]["message"]
    assert (await site.request("GET", "/api/me/games", token)).json()["finished"] == []


async def test_deleting_the_person_takes_their_name_out_of_its_rounds(site, matches):
    token, match = new_token(), matches[0]
    await site.request("POST", "/api/me/games", token, json=match)
    rooms = site.nodes[0].services.store.rooms
    assert b"Ann" in await rooms.record(match["code"], 1)
    await delete(site, token)
    assert b"Ann" not in await rooms.record(match["code"], 1)
