import asyncio
import json
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from crazy_eights.features.history.history import History
from crazy_eights.features.history.results import result_for
from crazy_eights.features.history.store import Histories
from crazy_eights.features.people.devices import hash_token
from crazy_eights.features.people.record import PLAYER_LIFETIME_MS
from crazy_eights.features.people.tables import Tables
from crazy_eights.rooms.effects import MatchEnded
from crazy_eights.rooms.state import Player
from crazy_eights.rooms.stored.finished import record_json
from crazy_eights_protocol.codes import CODE_ALPHABET
from crazy_eights_protocol.rules import Rules
from crazy_eights_protocol.settings import Settings
from tests.faults.stored_forms import FOLDER, restore
from tests.features.people.calls import call, delete, game, refusal, stored_bytes, stored_keys
from tests.support.site import eventually
from tools.harness.player import new_token

RELEASED = (FOLDER / "format-1.json").read_text()
ONE_ROUND = {"rules": {"target": None}}


def ended(number, *players, winner=0, kind="friends", against=None):
    """`players` are (token, name), or a bot's level."""
    seats = tuple(
        Player(None, "Nova", each, None)
        if isinstance(each, str)
        else Player(hash_token(each[0]), each[1], "person", None)
        for each in players
    )
    code = "".join(Random(number).choices(CODE_ALPHABET, k=6))
    settings, scores = Settings(rules=Rules(target=None)), (57,) * len(seats)
    at_ms = 1_790_000_000_000 + number // 2
    return MatchEnded(code, 1, 1, kind, settings, seats, scores, winner, against, at_ms)


async def finish(*players):
    await asyncio.gather(*(player.play_to("match_over") for player in players))


async def test_a_game_is_open_and_then_finished_for_each_player(site):
    ann, bob = await site.table("Ann", "Bob", seats=2, rules_name="Ours", **ONE_ROUND)
    watcher = await site.join(ann.code, "Cat", watch=True)
    for player, other in ((ann, "Bob"), (bob, "Ann")):
        (listed,) = (await call(site, "GET", "/me/games", player.token, node=1))["open"]
        assert (listed["code"], listed["your_turn"]) == (ann.code, bool(player.game["legal"]))
        assert [each["name"] for each in listed["players"]] == [other]
        assert listed["game"] == {"preset": "classic", "house_rules": False, "rules_name": "Ours"}

    await finish(ann, bob)
    winner = ann.game["result"]["match_winner"]
    for seat, player in enumerate((ann, bob)):
        games = await call(site, "GET", "/me/games", player.token)
        (result,) = games["finished"]
        assert (games["open"], games["next"], result["code"]) == ([], None, ann.code)
        assert (result["you"], result["winner"], result["rules"]) == (
            seat,
            winner,
            {"target": None},
        )
        assert result["outcome"] == ("win" if seat == winner else "loss")
        assert result["rules_name"] == "Ours"
        assert [each["name"] for each in result["players"]] == ["Ann", "Bob"]
        assert result["replay"] and result["scores"] == ann.game["scores"]
        assert hash_token(ann.token) not in str(games)
    await call(site, "GET", f"/rooms/{ann.code}/rounds/{result['round']}", None)
    nothing = {"open": [], "finished": [], "next": None}
    assert await call(site, "GET", "/me/games", watcher.token) == nothing


async def test_a_stranger_from_a_listed_table_is_never_shown_a_name_meant_for_friends(site):
    ann, bob = await site.table("Ann", "Bob", seats=2, listed=True, **ONE_ROUND)
    await finish(ann, bob)
    among_friends = ended(1, (bob.token, "Uncle Bob"), (new_token(), "Cat"))
    await site.nodes[0].context[History].count(among_friends)
    (result,) = (await call(site, "GET", "/me/games", ann.token))["finished"]
    assert [each["name"] for each in result["players"]] == ["Ann", "Bob"]
    assert (await call(site, "GET", "/me/form", ann.token))["rivals"] == []


async def test_a_solo_game_counts_once_though_the_device_reports_it_too(site):
    (ann,) = await site.table("Ann", private=True, bots="easy", **ONE_ROUND)
    await call(site, "POST", "/me/recovery", ann.token)
    await finish(ann)
    reported = {"games": [game(f"{ann.code}-{ann.game['round']}")]}
    assert await call(site, "POST", "/me/records", ann.token, reported) == {"added": 0}
    (record,) = (await call(site, "GET", "/me/records", ann.token))["games"]
    assert (record["level"], record["opponents"]) == ("easy", 3)


async def test_a_first_result_lengthens_the_life_of_the_phrase(site):
    ann = new_token()
    await call(site, "POST", "/me/recovery", ann)
    await site.nodes[0].context[History].count(ended(1, (ann, "Ann"), "easy"))
    for key in await stored_keys(site):
        assert await site.redis.pttl(site.config.key_prefix + key) > PLAYER_LIFETIME_MS - 60_000


async def test_a_result_is_counted_once_whichever_node_fails(site):
    ann, bob = await site.table("Ann", "Bob", seats=2, **ONE_ROUND)
    reached = []
    for node in site.nodes:
        histories = node.context[Histories]

        async def fails_for_bob(identity, *more, add=histories.add_result):
            reached.append(identity)
            if identity == hash_token(bob.token) and reached.count(identity) == 1:
                raise ConnectionError
            return await add(identity, *more)

        histories.add_result = fails_for_bob
    await finish(ann, bob)

    async def counts():
        answers = [await call(site, "GET", "/me/games", each.token) for each in (ann, bob)]
        return [len(answer["finished"]) for answer in answers]

    async def both_have_it():
        site.clock.advance(6)
        return await counts() == [1, 1]

    assert await counts() == [1, 0]
    await eventually(both_have_it)
    assert reached.count(hash_token(ann.token)) > 1


async def test_pages_and_head_to_head(site):
    ann, bob, cat = ((new_token(), name) for name in ("Ann", "Bob", "Cat"))
    matches = [ended(n, ann, bob, cat, winner=(0, 0, 1, 2, None)[n % 5]) for n in range(25)]
    matches.append(ended(40, ann, bob, winner=1))
    for match in matches + matches[:3]:
        await site.nodes[0].context[History].count(match)

    first = await call(site, "GET", "/me/games", ann[0])
    await site.nodes[0].context[History].count(ended(50, ann, "hard"))
    second = await call(site, "GET", f"/me/games?before={first['next']}", ann[0])
    listed = first["finished"] + second["finished"]
    assert (len(first["finished"]), second["next"]) == (20, None)
    assert not any(each["replay"] for each in listed)
    assert sorted(each["code"] for each in listed) == sorted(match.code for match in matches)
    assert [each["at_ms"] for each in listed] == sorted((m.at_ms for m in matches), reverse=True)
    for query in ("before=yesterday", "limit=0", "limit=101", "limit=²"):
        assert await refusal(site, "GET", f"/me/games?{query}", ann[0]) == (400, "bad_message")

    form = await call(site, "GET", "/me/form", ann[0])
    rivals = [(r["player"]["name"], r["games"], r["wins"], r["losses"]) for r in form["rivals"]]
    assert rivals == [("Bob", 26, 10, 6), ("Cat", 25, 10, 5)]
    assert [point["outcome"] for point in form["games"][-2:]] == ["loss", "win"]


@pytest.mark.parametrize(("friends", "most_bytes"), [(0, 22_000), (3, 28_000)])
async def test_what_200_games_cost(site, friends, most_bytes):
    ann, others = new_token(), [(new_token(), "Bob")] * friends or ["hard"] * 3
    context = site.nodes[0].context
    await call(site, "PATCH", "/me", ann, {"name": "Ann", "preferences": {"setup": "x" * 600}})
    for number in range(200):
        kind, against = ("friends", None) if friends else ("solo", "hard")
        match = ended(number, (ann, "Ann"), *others, kind=kind, against=against)
        await context[Tables].note(hash_token(ann), match.code, match.at_ms - 1)
        await context[History].count(match)
    own = [key for key in await stored_keys(site) if hash_token(ann) in key]
    sizes = [await site.redis.memory_usage(site.config.key_prefix + key, 0) for key in own]
    print(f"{sum(sizes)} bytes:", {key[42:]: size for key, size in zip(own, sizes, strict=True)})
    assert sum(sizes) < most_bytes


async def test_deleting_takes_the_name_from_tables_rounds_and_other_histories(site):
    ann, bob = await site.table("Annabel", "Bob", seats=2, **ONE_ROUND)
    await finish(ann, bob)
    (host,) = await site.table("Cat", start=False)
    await site.join(host.code, "Annabel", ann.token, watch=True)
    (dan,) = await site.table("Dan", start=False, seats=2, bot_delay_ms=3000)
    playing = await site.join(dan.code, "Annabel", ann.token, node=1)
    await dan.do("start")
    await playing.do("pause")
    held = await call(site, "GET", "/me/export", ann.token)
    assert {table["code"] for table in held["tables"]} == {ann.code, host.code, dan.code}
    assert [each["code"] for each in held["games"]] == [ann.code]

    await delete(site, ann.token)
    await playing.closed()
    record = await call(site, "GET", f"/rooms/{ann.code}/rounds/1", bob.token)
    assert record["names"] == ["Player", "Bob"]
    (result,) = (await call(site, "GET", "/me/games", bob.token))["finished"]
    assert [each["name"] for each in result["players"]] == [None, "Bob"]
    for code in (ann.code, host.code, dan.code):
        assert b"Annabel" not in msgspec.msgpack.encode((await site.stored(code)).room)
    assert "Annabel" not in await stored_bytes(site)
    await dan.until(lambda: dan.seat(1)["bot"])


async def test_the_releases_rooms_are_listed_and_lose_a_deleted_name(site):
    left = json.loads(RELEASED)
    await restore(site, left["keys"])
    paused, finished = left["rooms"]["paused mid-round"], left["rooms"]["finished"]

    async def is_listed():
        games = await call(site, "GET", "/me/games", paused["people"][0]["token"])
        return paused["code"] in [each["code"] for each in games["open"]]

    await eventually(is_listed)
    path, person = f"/rooms/{finished['code']}/rounds/1", finished["people"][0]
    before = await call(site, "GET", path, person["token"])
    await delete(site, person["token"])
    names = ["Player" if name == person["name"] else name for name in before["names"]]
    after = await site.nodes[0].services.store.rooms.record(finished["code"], 1)
    assert json.loads(record_json(after)) == before | {"names": names} != before


async def test_a_result_is_known_by_its_room_and_match_and_not_by_its_bytes(site):
    ann, history = new_token(), site.nodes[0].context[History]
    first = replace(ended(1, (ann, "Ann"), "easy"), match=1, round=3)
    played_again = replace(first, round=4, at_ms=first.at_ms + 9)  # after Redis lost its end
    for match in (first, played_again, replace(first, match=2, round=5)):
        await history.count(match)
    assert [game["round"] for game in (await call(site, "GET", "/me/games", ann))["finished"]] == [
        5,
        3,
    ]
    kept_by_0_2 = replace(result_for(0, first), match=None)
    assert result_for(0, first).is_repeat_of(kept_by_0_2)
