import asyncio
from collections import Counter

import pytest

from crazy_eights.features.moderation.bulletin import Bulletin
from crazy_eights.features.online.matchmaker import Matchmaker
from crazy_eights.node.site import SiteSettings
from crazy_eights_protocol.online import MatchWanted
from tests.features.online.tables import quick_match, seek
from tests.support.site import Site
from tools.harness.player import new_token


async def get(site, path, token=None, node=0):
    answer = await site.request("GET", path, token, node)
    assert answer.status_code == 200, answer.text
    return answer.json()


@pytest.mark.parametrize("redis", ["redis_url", "cluster_url"])
async def test_forty_people_on_two_nodes_make_ten_tables_of_four(request, redis):
    async with Site(request.getfixturevalue(redis)) as site:
        tokens = [new_token() for _ in range(40)]
        codes = await asyncio.gather(*(seek(site, each, at % 2) for at, each in enumerate(tokens)))
        assert list(Counter(codes).values()) == [4] * 10
        joins = (site.join(codes[at], "Ann", each, at % 2) for at, each in enumerate(tokens))
        for player in await asyncio.gather(*joins):
            await player.until(lambda player=player: player.game)
            assert (player.room["kind"], player.room["host"]) == ("public", None)
            assert [seat["bot"] for seat in player.room["seats"]] == [None] * 4


async def test_a_crowd_too_large_for_one_look_still_fills_every_table(site):
    finds = (
        site.nodes[at % 2].context[Matchmaker].find(f"person {at}", MatchWanted(seats=2))
        for at in range(200)
    )
    sizes = Counter(await asyncio.gather(*finds)).values()
    assert list(sizes) == [2] * 100


async def test_somebody_who_asks_again_has_one_place(site):
    token = new_token()
    codes = await asyncio.gather(*(seek(site, token, at % 2, seats=2 + at % 3) for at in range(6)))
    last = await seek(site, token, seats=5)
    held = [(await site.stored(code)).room.public.tickets for code in {*codes, last}]
    assert sum(map(len, held)) == 1
    assert await seek(site, token, 1, seats=5) == last


async def test_somebody_in_a_match_is_sent_back_to_it(site):
    ann, _ = await quick_match(site, "Ann", "Bob")
    assert await seek(site, ann.token, 1, seats=4) == ann.code


async def test_a_seat_that_is_not_taken_up_goes_to_the_next_seeker(site):
    code = await seek(site, new_token(), seats=2)
    assert await seek(site, new_token(), seats=2) == code
    ghosts = {code, await seek(site, new_token(), seats=2)}
    site.clock.advance(8)
    assert {await seek(site, new_token(), 1, seats=2) for _ in range(4)} == ghosts


async def test_a_seeker_outlives_the_node_that_found_their_table(site):
    token = new_token()
    code = await seek(site, token, 1, seats=2)
    await site.nodes.pop().stop()
    ann = await site.join(code, "Ann", token)
    site.clock.advance(15)
    await ann.until(lambda: ann.game)
    assert await seek(site, new_token(), seats=2) == code


async def test_a_seat_that_somebody_leaves_is_offered_again(site):
    ann, bob = await quick_match(site, "Ann", "Bob")
    assert await seek(site, new_token(), seats=2) != ann.code
    await bob.send("leave")
    await ann.until(lambda: ann.seat(1)["bot"])
    site.clock.advance(8)
    assert await seek(site, new_token(), seats=2) == ann.code


async def test_a_match_is_rated_once_and_the_table_shows_who_opts_in(site):
    ann, bob = await quick_match(site, "Ann", "Bob")
    await site.arrange(ann.code, "5H", "9C 2D", top="7H")
    await ann.move("play", card="5H")
    won, lost = [await get(site, "/api/me/rating", each.token, 1) for each in (ann, bob)]
    assert won["rating"] > 1500 > lost["rating"]
    assert (won["matches"], won["history"][0]["match"]) == (1, f"{ann.code}:1")
    assert (await get(site, "/api/ratings"))["players"] == []
    await site.request("PUT", "/api/me/rating", bob.token, json={"listed": True})
    row = {"name": "Bob", "rating": lost["rating"], "uncertainty": lost["uncertainty"], "you": True}
    assert await get(site, "/api/ratings", bob.token) == {"month": "2026-06", "players": [row]}

    assert (await get(site, "/api/me/export", bob.token))["online"]["rating"]["matches"] == 1
    await site.request("DELETE", "/api/me", bob.token)
    assert (await get(site, "/api/ratings"))["players"] == []
    assert (await get(site, "/api/me/rating", bob.token))["matches"] == 0


async def test_leaving_is_a_loss_and_the_third_time_means_a_wait(site):
    token = new_token()
    for _ in range(3):
        ann, bob = await quick_match(site, "Ann", "Bob", tokens=[token, new_token()])
        for player in (ann, bob):
            await player.send("leave")
            await player.closed()
    assert (await get(site, "/api/me/rating", token))["rating"] < 1500
    answer = await site.request("POST", "/api/matches", token)
    assert (answer.json()["error"]["cause"], answer.headers["Retry-After"]) == ("left_often", "30")
    site.clock.advance(30)
    await seek(site, token)


async def test_a_block_keeps_two_people_apart_whoever_asks_first(site):
    ann, bob = await quick_match(site, "Ann", "Bob", seats=4)
    path, person = f"/api/rooms/{ann.code}/blocks", {"person": bob.room["person"]}
    assert (await site.request("POST", path, new_token(), json=person)).status_code == 403
    assert (await site.request("POST", path, bob.token, json=person)).status_code == 400
    (block,) = (await site.request("POST", path, ann.token, json=person)).json()["blocks"]
    assert block["name"] == "Bob"
    for seats, order in ((2, (ann, bob)), (3, (bob, ann))):
        assert len({await seek(site, each.token, seats=seats) for each in order}) == 2
    await site.request("DELETE", f"/api/me/blocks/{block['id']}", ann.token)
    assert await get(site, "/api/me/blocks", ann.token) == {"blocks": []}
    assert len({await seek(site, each.token, seats=5) for each in (ann, bob)}) == 1


async def test_after_a_block_the_match_is_finished_but_there_is_no_rematch(site):
    ann, bob = await quick_match(site, "Ann", "Bob")
    person = {"person": bob.room["person"]}
    await site.request("POST", f"/api/rooms/{ann.code}/blocks", ann.token, json=person)
    assert await seek(site, ann.token, seats=2) == ann.code
    await site.arrange(ann.code, "5H", "9C 2D", top="7H")
    await ann.move("play", card="5H")
    assert (ann.room["you"], ann.game["result"]["names"]) == (None, ["Ann", "Bob"])
    assert (await get(site, "/api/me/rating", ann.token))["rating"] > 1500
    assert await seek(site, ann.token, seats=2) != ann.code


async def test_an_obscene_name_never_reaches_a_stranger(site):
    ann, _ = await quick_match(site, "Scunthorpe", "Fuck you")
    assert ann.seat(0)["name"] == "Scunthorpe"
    assert "Fuck" not in repr(ann.messages)


async def test_open_tables_are_those_listed_attended_unlocked_and_not_full(site):
    (ann,) = await site.table("Ann", start=False, listed=True, preset="basic")
    await site.table("Unlisted", start=False)
    await site.table("Full", "Too", start=False, listed=True, seats=2)
    (locked,) = await site.table("Locked", start=False, listed=True)
    await locked.do("lock", locked=True)
    await site.create(new_token(), listed=True)
    (table,) = (await get(site, "/api/tables", node=1))["tables"]
    assert table | {"rules": table["rules"]["hand_size"]} == {
        "code": ann.code,
        "host": "Ann",
        "preset": "basic",
        "rules": 5,
        "rules_name": None,
        "seats": 4,
        "free": 3,
        "playing": False,
    }
    bob = await site.join(ann.code, "Bob")
    await site.request("POST", f"/api/rooms/{ann.code}/blocks", bob.token, json={"person": 0})
    assert (await get(site, "/api/tables", bob.token))["tables"] == []
    await ann.do("configure", settings={"listed": False})
    assert await get(site, "/api/tables") == {"tables": [], "next": None}


async def test_a_hosts_block_keeps_a_person_from_their_listed_tables(site):
    ann, bob = await site.table("Ann", "Bob", listed=True)
    path, person = f"/api/rooms/{ann.code}/blocks", {"person": bob.room["person"]}
    (block,) = (await site.request("POST", path, ann.token, json=person)).json()["blocks"]
    assert (await site.rejoin(bob)).room, "the game under way can be finished"

    code = await site.create(ann.token, listed=True)
    await site.join(code, "Ann", ann.token)
    info = await site.request("GET", f"/api/rooms/{code}", bob.token)
    assert (info.status_code, info.json()["error"]["cause"]) == (403, "private")
    for way in ({}, {"watch": True}, {"screen": True}):
        assert (await site.join(code, "Bob", bob.token, 1, **way)).close_code == 4403
    assert (await site.join(code, "Cy")).room
    await site.request("DELETE", f"/api/me/blocks/{block['id']}", ann.token)
    assert (await site.join(code, "Bob", bob.token)).room


async def test_a_listed_table_that_cannot_be_read_does_not_spoil_the_list(site):
    (ann,), (bob,) = [await site.table(name, start=False, listed=True) for name in ("Ann", "Bob")]
    await site.redis.hset(site.nodes[0].services.store.keys.room(bob.code), "room", b"\xc1")
    assert [table["code"] for table in (await get(site, "/api/tables"))["tables"]] == [ann.code]


async def test_open_tables_come_in_pages(site):
    hosts = [(await site.table("Ann", start=False, listed=True))[0] for _ in range(23)]
    first = await get(site, "/api/tables")
    second = await get(site, f"/api/tables?after={first['next']}")
    assert (len(first["tables"]), second["next"]) == (20, None)
    codes = [table["code"] for table in first["tables"] + second["tables"]]
    assert codes == sorted(host.code for host in hosts)
    assert (await site.request("GET", "/api/tables?after=(")).status_code == 400


async def test_those_playing_are_counted_once_and_watchers_and_bots_not_at_all(site):
    assert (await get(site, "/api/site"))["playing"] == 0
    ann, _ = await site.table("Ann", "Bob")
    await site.in_step(ann, await site.rejoin(ann, 1), await site.join(ann.code, watch=True))
    for each in (*site.nodes, site.nodes[0]):
        await each.context[Bulletin].refresh()
    assert (await get(site, "/api/site"))["playing"] == 2


@pytest.mark.parametrize(
    "body", [{"seats": 1}, {"preset": "poker"}, {"preset": "countdown"}, {"rules": {}}, []]
)
async def test_a_bad_request_for_a_match_is_refused(site, body):
    assert (await site.request("POST", "/api/matches", new_token(), json=body)).status_code == 400


async def test_a_private_install_has_no_public_play_and_says_so(redis_url):
    settings = SiteSettings("Oak Club", "cards@example.com", public_play=False)
    async with Site(redis_url, nodes=1, site=settings, root_path="/cards") as site:
        for method, path in (("POST", "matches"), ("GET", "tables"), ("GET", "ratings")):
            assert (await site.request(method, f"/api/{path}", new_token())).status_code == 403
        about = await get(site, "/api/site")
        assert (about["name"], about["contact"]) == ("Oak Club", "cards@example.com")
        assert not about["public_play"]
        robots = (await site.request("GET", "/robots.txt")).text
        assert "Disallow: /cards/admin\n" in robots
        sitemap = await site.http.get(robots.split("Sitemap: ")[1].strip())
        assert f"<loc>{site.url}/cards/how-to-play</loc>" in sitemap.text
