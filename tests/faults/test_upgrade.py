"""The released server and the released client, as real processes beside this one."""

import asyncio
import secrets

import pytest

from crazy_eights.node.clock import Clock
from tests.support.released import released_program
from tests.support.site import Site
from tools.harness.player import Player, new_token, sensible_move
from tools.harness.serving import Serving, fetch


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    return released_program(tmp_path_factory.mktemp("released"))


async def until_step(step, *players):
    await asyncio.gather(
        *(each.play_until(lambda e=each: e.game["step"] >= step) for each in players)
    )


def cards_played(player):
    return [event["card"] for event in player.events if event["e"] == "played"]


async def test_a_rolling_upgrade_loses_nothing(redis_url, released):
    prefix, token = f"{secrets.token_hex(4)}:", new_token()
    settings = {"seats": 2, "rules": {"hand_size": 8, "target": None}}
    with Serving("--redis", redis_url, "--key-prefix", prefix, program=released) as old:
        async with Site(redis_url, nodes=1, clock=Clock(), key_prefix=prefix) as site:
            headers = {"Authorization": f"Bearer {token}"}
            code = fetch(f"{old.url}/api/rooms", "POST", headers=headers, json=settings).json()[
                "code"
            ]
            ann = await (await Player.connect(old.url, code, token)).hello()
            bob = await (await Player.connect(old.url, code, name="Bob")).hello()
            await ann.do("start")
            await bob.until(lambda: bob.game)
            await until_step(6, ann, bob)
            assert "kind" not in ann.room

            # A move on the old node races with the first commit of the new one.
            mover = ann if ann.game["legal"] else bob
            arrival = asyncio.create_task(site.join(code, "Ann", token))
            await mover.send(**sensible_move(mover.game))
            new_ann = await arrival
            assert [await ann.closed(), await bob.closed()] == [1012, 1012]
            new_bob = await site.join(code, "Bob", bob.token)
            assert (new_ann.room["kind"], new_bob.room["you"]) == ("friends", 1)
            assert new_bob.game["step"] >= bob.game["step"]

            await asyncio.gather(new_ann.play_to("match_over"), new_bob.play_to("match_over"))
            record = (await site.request("GET", f"/api/rooms/{code}/rounds/1")).json()
    recorded = [move["cards"][0] for move in record["moves"] if move["move"] == "play"]
    assert recorded == cards_played(new_bob)
    assert cards_played(bob) and recorded[: len(cards_played(bob))] == cards_played(bob)


async def test_the_released_client_plays_a_match_on_this_server(site, released):
    (ann,) = await site.table("Ann", start=False, seats=2, rules={"target": 30})
    bot = await asyncio.create_subprocess_exec(
        released, "bot", f"{site.url}/r/{ann.code}", "--strategy", "medium"
    )
    try:
        await ann.until(lambda: ann.seat(1))
        await ann.do("start")
        await ann.do("pause")
        await ann.do("resume")
        await ann.play_to("match_over")
        assert ann.game["result"]["players"] == ["person", "agent"]
    finally:
        bot.kill()
        await bot.wait()
