"""A device that has a profile of its own becomes somebody else."""

import asyncio

from crazy_eights.features.history.history import History
from crazy_eights.features.people.access import hash_token
from crazy_eights.features.people.departures import Departures
from crazy_eights.store.agenda import LEASE_MS
from tests.features.history.test_history import ended
from tests.features.online.tables import quick_match
from tests.features.people.calls import call, delete, game, named, second_device, stored_keys, swept
from tests.support.dailies import deal_daily, stock_deals, win_daily
from tools.harness.player import new_token


async def recover(site, token, as_token, dies=False):
    phrase = await call(site, "POST", "/me/recovery", as_token)
    profile = await call(site, "POST", "/recoveries", token, phrase)
    if not dies:
        await swept(site)
    return profile


async def circle_of(site, owner, *members):
    code = (await call(site, "POST", "/circles", owner, {"name": "Us"}))["code"]
    for token in members:
        await call(site, "POST", f"/circles/{code}/members", token)
    return code


async def week(site, code, token):
    shown = (await call(site, "GET", f"/circles/{code}", token))["week"]
    names = {each["id"]: each["name"] for each in shown["members"]}
    return names[shown["owner"]], sorted(names.values())


async def test_the_old_profile_comes_along_and_leaves_no_ghost(site):
    await stock_deals(site, "2026-06-15")
    ann, guest, bob = [await named(site, name) for name in ("Ann", "Guest", "Bob")]
    circles = await circle_of(site, guest, bob), await circle_of(site, guest, bob, ann)
    for number, who in enumerate(((ann, "Ann"), (guest, "Guest"))):
        await site.nodes[0].context[History].count(ended(number, who, (bob, "Bob")))
    await call(site, "POST", "/me/records", guest, {"games": [game("A")]})
    await win_daily(site, token=guest)
    own, rival = await quick_match(site, "Guest", "Cy", tokens=[guest, new_token()])
    await call(site, "POST", f"/rooms/{own.code}/blocks", guest, {"person": rival.room["person"]})
    await rival.send("leave")
    await rival.closed()

    assert (await recover(site, guest, ann))["name"] == "Ann"
    for code in circles:
        assert await week(site, code, bob) == ("Ann", ["Ann", "Bob"])
    games = (await call(site, "GET", "/me/games", ann))["finished"]
    assert sorted(each["kind"] for each in games) == ["daily", "friends", "friends"]
    assert game("A") in (await call(site, "GET", "/me/records", ann))["games"]
    assert (await call(site, "GET", "/me/dailies", ann))["streak"] == 1
    assert (await call(site, "GET", "/me/rating", ann))["matches"] == 1
    assert len((await call(site, "GET", "/me/blocks", ann))["blocks"]) == 1
    seen_by_bob = (await call(site, "GET", "/me/games", bob))["finished"]
    assert [each["players"][0]["name"] for each in seen_by_bob] == ["Ann", "Ann"]
    lists = [key for key in await stored_keys(site) if f"{hash_token(guest)}}}:" in key]
    assert lists == []


async def test_the_days_ranked_attempt_is_not_given_twice(site):
    await stock_deals(site, "2026-06-15")
    guest, ann = await deal_daily(site), await named(site, "Ann")
    await recover(site, guest.token, ann)
    await win_daily(site, token=ann)
    (today,) = (await call(site, "GET", "/me/dailies", ann))["results"]
    assert (today["ranked"], today["solved"]) == ("lost", True)


async def test_a_profile_with_another_way_back_is_left_whole(site):
    ann, mum, dad = [await named(site, name) for name in ("Ann", "Mum", "Dad")]
    code = await circle_of(site, mum, dad)
    phrase, phone = await call(site, "POST", "/me/recovery", mum), await second_device(site, dad)
    for tablet in (mum, dad):
        await recover(site, tablet, ann)
    assert await week(site, code, phone) == ("Mum", ["Dad", "Mum"])
    assert (await call(site, "GET", "/me/circles", ann))["circles"] == []
    assert (await call(site, "POST", "/recoveries", new_token(), phrase))["name"] == "Mum"


async def test_a_private_game_that_came_along_can_be_replayed(site):
    (guest,) = await site.table("Guest", seats=2, private=True, rules={"target": None})
    await guest.play_to("match_over")
    ann = await named(site, "Ann")
    await recover(site, guest.token, ann)
    assert (await call(site, "GET", f"/rooms/{guest.code}/rounds/1", ann))["names"][0] == "Guest"
    stranger = await site.request("GET", f"/api/rooms/{guest.code}/rounds/1", new_token())
    assert stranger.status_code == 403


async def test_deleting_takes_the_name_from_the_old_profiles_tables_too(site):
    _, guest = await site.table("Cat", "Annabel")
    await recover(site, guest.token, await named(site, "Ann"))
    assert "Annabel" in repr((await site.stored(guest.code)).room)
    await delete(site, guest.token)
    assert "Annabel" not in repr((await site.stored(guest.code)).room)


async def test_another_node_finishes_a_merge_whose_node_died(site):
    ann, guest = await named(site, "Ann"), await named(site, "Guest")
    code, dead = await circle_of(site, guest), site.nodes[0].context[Departures]
    dead._run = dead.run_those_due = lambda *job: asyncio.sleep(0)
    await recover(site, guest, ann, dies=True)
    site.clock.advance(LEASE_MS / 1000)
    await site.nodes[1].context[Departures].run_those_due()
    assert await week(site, code, ann) == ("Ann", ["Ann"])
