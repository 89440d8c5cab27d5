import asyncio

import pytest

from crazy_eights.features.history.history import History
from crazy_eights.features.moderation.actions import Ban, Delete, Unban
from crazy_eights.features.moderation.moderating import carry_out
from crazy_eights.features.moderation.reports import Reports
from crazy_eights.features.people.access import hash_token
from crazy_eights.features.people.departures import Departures
from crazy_eights.features.people.devices import Devices
from crazy_eights.rooms.seating.arrivals import Caller, arrive
from crazy_eights.store.agenda import LEASE_MS
from crazy_eights_protocol.commands import Hello
from crazy_eights_protocol.refusals import Close
from tests.features.history.test_history import ended
from tests.features.online.tables import quick_match, seek
from tests.features.people.calls import (
    call,
    delete,
    game,
    named,
    refusal,
    second_device,
    stored_bytes,
    stored_keys,
    swept,
)
from tools.harness.player import new_token


def operator(site, action):
    return carry_out(site.nodes[0].context, "Olga", action)


async def test_an_effect_that_is_retried_does_not_bring_a_deleted_person_back(site):
    ann, bob = await named(site, "Annabel"), new_token()
    await delete(site, ann)
    before = await stored_keys(site)
    await site.nodes[1].context[History].count(ended(1, (ann, "Annabel"), (bob, "Bob")))
    assert {key for key in await stored_keys(site) if hash_token(bob) not in key} == before
    (result,) = (await call(site, "GET", "/me/games", bob))["finished"]
    assert [each["name"] for each in result["players"]] == [None, "Bob"]


async def test_a_hello_that_was_under_way_leaves_no_name(site):
    (host,), ann = await site.table("Cat", start=False), await named(site, "Annabel")
    node, identity = site.nodes[0].node, hash_token(ann)
    await delete(site, ann)
    caller = Caller(identity, identity, Hello(1, ann, "Annabel"))
    await node.change(host.code, lambda room: arrive(room, caller, "x", 8, node.services.moment()))
    await site.nodes[1].context[Departures].run_those_due()
    await swept(site)
    room = (await site.stored(host.code)).room
    assert "Annabel" not in repr(room) and room.seat_of(identity) is None


@pytest.mark.parametrize("by_operator", [False, True])
async def test_a_page_cannot_hand_its_copy_to_the_next_generation(site, by_operator):
    laptop, (host,) = await named(site, "Annabel"), await site.table("Cat", start=False)
    if by_operator:
        phone = laptop
        await operator(site, Delete(hash_token(laptop)))
    else:
        phone = await second_device(site, laptop)
        await delete(site, laptop)

    async def as_page(generation):
        asked = [("PATCH", "", {"name": "Annabel"}), ("POST", "/records", {"games": [game("A")]})]
        headers = {"Generation": generation}
        return [
            (
                await site.request(how, f"/api/me{path}", phone, json=body, headers=headers)
            ).status_code
            for how, path, body in asked
        ]

    assert await as_page("first") == [401, 401]
    socket = await site.connect(host.code, "Annabel", phone)
    await socket.send("hello", protocol=1, token=phone, name="Annabel", generation="first")
    await socket.closed()
    assert socket.close_code == Close.SIGNED_OUT
    assert "Annabel" not in await stored_bytes(site) + repr((await site.stored(host.code)).room)

    profile = await call(site, "GET", "/me", phone)
    assert (profile["signed_out"], profile["records"]) == (True, 0)
    assert await as_page(profile["id"]) == [200, 200]


async def test_a_ban_follows_each_device_until_it_ends(site):
    async def are_banned(*tokens):
        answers = [await site.request("POST", "/api/matches", token) for token in tokens]
        return [each.status_code == 403 for each in answers]

    laptop, other = await named(site, "Bob"), await named(site, "Ann")
    phone = await second_device(site, laptop)
    await operator(site, Ban(hash_token(laptop), days=2))
    for _ in range(12):
        await delete(site, laptop)
    await call(site, "POST", "/recoveries", phone, await call(site, "POST", "/me/recovery", other))
    assert await are_banned(laptop, phone) == [True, True]
    site.clock.advance(2 * 86_400)
    assert await are_banned(laptop, phone) == [False, False]


@pytest.mark.parametrize("ending", ["/me", "/me/devices"])
async def test_a_device_that_came_back_after_a_sign_out_is_shut_out_again(site, ending):
    laptop = await named(site, "Bob")
    phone = await second_device(site, laptop)
    await call(site, "DELETE", "/me/devices", laptop)
    await call(site, "POST", "/recoveries", phone, await call(site, "POST", "/me/recovery", laptop))
    await swept(site)
    await operator(site, Ban(hash_token(laptop)))
    await call(site, "DELETE", ending, laptop)
    assert (await call(site, "GET", "/me", phone))["signed_out"]
    assert await refusal(site, "POST", "/matches", phone) == (403, "banned")


async def test_a_report_outlasts_both_people_and_can_still_lead_to_a_ban(site):
    ann, bob = await site.table("Ann", "Bob")
    await bob.do("say", text="Boo")
    await call(
        site, "POST", f"/rooms/{ann.code}/reports", ann.token, {"person": bob.room["person"]}
    )
    for each in (ann, bob):
        await delete(site, each.token)
    await call(site, "GET", "/me", bob.token)

    (report,) = await site.nodes[0].context[Reports].all()
    assert (report.by.name, report.about.name, report.talk[0].text) == ("Ann", "Bob", "Boo")
    await operator(site, Ban(report.about.id))
    assert await refusal(site, "POST", "/matches", bob.token) == (403, "banned")
    await operator(site, Unban(report.about.id))
    assert await seek(site, bob.token)


@pytest.mark.parametrize("blocker_first", [True, False])
async def test_a_block_follows_the_device_until_it_is_lifted(site, blocker_first):
    ann, bob = await site.table("Ann", "Bob")
    await call(site, "POST", f"/rooms/{ann.code}/blocks", ann.token, {"person": bob.room["person"]})
    for _ in range(2):
        await delete(site, bob.token)
    await call(site, "GET", "/me", bob.token)

    async def tables(seats):
        seekers = (ann, bob) if blocker_first else (bob, ann)
        return {await seek(site, each.token, seats=seats) for each in seekers}

    assert len(await tables(seats=2)) == 2
    (block,) = (await call(site, "GET", "/me/blocks", ann.token))["blocks"]
    assert block["name"] == ""
    await call(site, "DELETE", f"/me/blocks/{block['id']}", ann.token)
    assert len(await tables(seats=3)) == 1


async def test_deleting_in_a_rated_match_is_leaving_it(site):
    ann, bob = await quick_match(site, "Annabel", "Bob")
    await delete(site, ann.token)
    rating = await call(site, "GET", "/me/rating", bob.token)
    assert rating["matches"] == 1 and rating["rating"] > 1500
    assert not [key for key in await stored_keys(site) if f"{hash_token(ann.token)}}}:" in key]


async def test_deleting_keeps_the_lifetimes_of_rooms(site):
    ann, _ = await site.table("Annabel", "Bob", start=False)
    for each in site.players:
        await each.drop()
    while any(node.node.rooms for node in site.nodes):  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    key = site.nodes[0].services.store.keys.room(ann.code)
    await site.redis.expire(key, 1000)
    await delete(site, ann.token)
    assert "Annabel" not in repr((await site.stored(ann.code)).room)
    assert 900 < await site.redis.ttl(key) <= 1000


async def test_another_node_finishes_a_deletion_whose_node_died(site):
    ann, bob = await site.table("Annabel", "Bob")
    circle = await call(site, "POST", "/circles", ann.token, {"name": "Us"})
    await call(site, "POST", f"/circles/{circle['code']}/members", bob.token)
    dead = site.nodes[0].context[Departures]
    dead._run = dead.run_those_due = lambda *job: asyncio.sleep(0)

    await call(site, "DELETE", "/me", ann.token)
    assert (await site.nodes[1].context[Devices].of(ann.token)).signed_out
    week = (await call(site, "GET", f"/circles/{circle['code']}", bob.token))["week"]
    assert (len(week["members"]), week["owner"]) == (1, week["you"])
    assert "Annabel" in repr((await site.stored(ann.code)).room)

    site.clock.advance(LEASE_MS / 1000)
    await site.nodes[1].context[Departures].run_those_due()
    await swept(site)
    assert "Annabel" not in repr((await site.stored(ann.code)).room)
