import json
from pathlib import Path
from typing import get_args

import pytest

from crazy_eights.features.history.results import LEVELS
from crazy_eights.features.people.access import hash_token
from crazy_eights.features.people.record import PLAYER_LIFETIME_MS, VISITOR_LIFETIME_MS
from crazy_eights_protocol.values import Level
from tests.features.people.calls import (
    call,
    delete,
    game,
    named,
    refusal,
    second_device,
    stored_bytes,
    stored_keys,
)
from tests.support.dailies import stock_deals, win_daily
from tests.support.site import eventually
from tools.harness.player import new_token

RELEASED_DEVICE = (Path(__file__).parents[2] / "browser/devices/version_1.json").read_text()


async def test_every_device_shows_the_same_profile(site):
    laptop = await named(site, "  Ann \u202e Lee ")
    phone = await second_device(site, laptop)
    change = {"face": "sailor", "preferences": {"table": {"sound": False}, "lessons": []}}
    await call(site, "PATCH", "/me", phone, change, node=1)
    await call(site, "PATCH", "/me", laptop, {"preferences": {"lessons": None, "rules": [1]}})

    profile = await call(site, "GET", "/me", phone)
    assert profile == await call(site, "GET", "/me", laptop, node=1)
    assert (profile["name"], profile["face"], profile["devices"]) == ("Ann Lee", "sailor", 2)
    assert profile["preferences"] == {"table": {"sound": False}, "rules": [1]}


async def test_a_bad_change_is_refused_whole(site):
    ann = await named(site, "Ann")
    await call(site, "PATCH", "/me", ann, {"preferences": {"first": "x" * 20_000}})
    before = await call(site, "GET", "/me", ann)
    for change, expected in [
        ({"face": "<b>"}, (400, "bad_message")),
        ({"colour": 1}, (400, "bad_message")),
        ({"preferences": {"No Good": 1}}, (400, "bad_message")),
        ({"preferences": {"deep": json.loads("[" * 50 + "]" * 50)}}, (400, "bad_message")),
        ({"preferences": {"second": "x" * 20_000}}, (413, "profile_full")),
        ({"preferences": {f"t{n}": n for n in range(24)}}, (413, "profile_full")),
        ({"preferences": {"first": "x" * 40_000}}, (413, "too_large")),
    ]:
        assert await refusal(site, "PATCH", "/me", ann, {"name": "Bob"} | change) == expected
    assert await call(site, "GET", "/me", ann) == before


async def test_a_change_to_a_version_that_has_passed_is_refused(site):
    ann = await named(site, "Ann")
    change = {"face": "sailor", "version": (await call(site, "GET", "/me", ann))["version"]}
    await call(site, "PATCH", "/me", ann, change)
    assert await refusal(site, "PATCH", "/me", ann, change | {"face": ""}) == (409, "stale")
    assert (await call(site, "GET", "/me", ann))["face"] == "sailor"


async def test_records_from_two_devices_count_once(site):
    released = json.loads(RELEASED_DEVICE)["records"]["data"]
    laptop = new_token()
    phone = await second_device(site, laptop)
    offers = [(laptop, released), (phone, [*released, game("NEW", 2**45), game("NEW", 2**45)])]
    added = [await call(site, "POST", "/me/records", t, {"games": games}) for t, games in offers]

    assert added == [{"added": len(released)}, {"added": 1}] and released
    kept = await call(site, "GET", "/me/records", laptop)
    assert kept == {"games": [*released, game("NEW", 2**45)]}
    for bad in ([game("A", outcome="tie")], [game(str(n)) for n in range(1001)]):
        assert (await refusal(site, "POST", "/me/records", phone, {"games": bad}))[0] == 400


def test_stored_levels_cover_the_wire():
    assert set(LEVELS) == set(get_args(Level))


@pytest.mark.parametrize(
    ("path", "body"), [("/me/records", {"games": [game("A")]}), ("/me/recovery", None)]
)
async def test_a_visitor_costs_nothing_for_long_and_a_game_or_a_phrase_is_kept(site, path, body):
    async def lifetimes():
        prefix = site.config.key_prefix
        return [await site.redis.pttl(prefix + key) for key in await stored_keys(site)]

    ann = new_token()
    for page in ("/me", "/me/records", "/me/export", "/me/circles"):
        await call(site, "GET", page, ann)
    assert not await stored_keys(site)

    await call(site, "PATCH", "/me", ann, {"name": "Ann"})
    await call(site, "POST", "/circles", await second_device(site, ann), {"name": "Us"})
    assert all(0 < each <= VISITOR_LIFETIME_MS for each in await lifetimes())

    await call(site, "POST", path, ann, body)
    assert all(0 <= PLAYER_LIFETIME_MS - each < 60_000 for each in await lifetimes())


async def test_export_gives_all_and_delete_removes_it(site):
    await stock_deals(site, "2026-06-15")
    ann = await named(site, "Annabel")
    await call(site, "PATCH", "/me", ann, {"preferences": {"table": {"felt": "plum"}}})
    await call(site, "POST", "/me/records", ann, {"games": [game("A")]})
    await call(site, "POST", "/circles", ann, {"name": "Cousins"})
    phrase = await call(site, "POST", "/me/recovery", ann)
    await (await win_daily(site, token=ann)).drop()

    async def exported():
        return await call(site, "GET", "/me/export", ann)

    async def daily_is_counted():
        return [each["ranked"] for each in (await exported())["dailies"]] == ["won"]

    await eventually(daily_is_counted)
    held = await exported()
    assert held["profile"]["name"] == "Annabel" and held["access"]["has_phrase"]
    assert held["profile"]["preferences"] == {"table": {"felt": "plum"}}
    assert game("A") in held["records"] and held["circles"][0]["name"] == "Cousins"

    await delete(site, ann)
    left = {f"person:{{{hash_token(ann)}}}", f"alias:{hash_token(ann)}"}
    assert await stored_keys(site) <= left and "Annabel" not in await stored_bytes(site)
    await delete(site, ann)
    blank = await call(site, "GET", "/me/export", new_token())
    assert await exported() | {"access": blank["access"]} == blank
    assert await refusal(site, "POST", "/recoveries", new_token(), phrase) == (404, "wrong_phrase")


async def test_deleting_tells_the_other_devices_to_forget_their_copy(site):
    laptop = await named(site, "Ann")
    phone = await second_device(site, laptop)
    await call(site, "DELETE", "/me", phone)
    profile = await call(site, "GET", "/me", laptop)
    assert (profile["signed_out"], profile["name"]) == (True, None)
