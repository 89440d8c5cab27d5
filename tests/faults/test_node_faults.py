"""A node dies, freezes, stops or is flooded, and its tables go on."""

import asyncio

import msgpack
import psutil
import pytest

from tests.faults.stories import FREE_DRAW, finish_round, objections
from tools.soak.fleet import KEYS, until

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_after_a_kill_the_hand_is_the_same_and_the_absent_show_as_away(fleet):
    doomed, other = fleet.nodes
    ann, bob, _ = await fleet.table(doomed, other, doomed, **FREE_DRAW)
    await ann.move("draw")
    doomed.kill()
    await ann.closed()
    # Redis's own account of when the node will be missed, which no busy machine can skew.
    redis = fleet.redis.client
    lifetimes_ms = [await redis.pttl(key) for key in await redis.keys(KEYS.heartbeat("*"))]
    assert 0 < max(lifetimes_ms) <= 10_000

    again = await fleet.rejoin(other, ann)
    assert again.game == ann.game
    await again.move("draw")
    await bob.until(lambda: not bob.seat(2)["connected"])
    assert bob.seat(0)["connected"] and bob.seat(1)["connected"]


async def test_a_node_frozen_in_a_bots_turn_wakes_to_one_history(fleet):
    sleeper, other = fleet.nodes
    ann, bob = await fleet.table(other, sleeper, seats=3, preset="one_draw", bot_delay_ms=100)

    async def play_to_the_bots_turn():
        """Bob's node then has made the last commit, so the bot's move is its to make."""
        await ann.play_until(lambda: ann.game["turn"] == 1)
        await bob.until(lambda: bob.v >= ann.v)
        await bob.play_until(lambda: bob.game["turn"] != 1)

    await play_to_the_bots_turn()
    sleeper.freeze()
    await ann.until(lambda: ann.game["turn"] == 0)
    await ann.play_until(lambda: ann.game["turn"] == 1)
    sleeper.wake()

    await play_to_the_bots_turn()
    sleeper.kill()
    await ann.until(lambda: ann.game["turn"] == 0)
    await bob.closed()
    bob = await fleet.rejoin(other, bob)
    await finish_round(ann, bob)
    assert await objections(fleet, other, ann, bob) == []


async def test_a_node_that_was_taken_for_dead_brings_its_people_back(fleet):
    sleeper, other = fleet.nodes
    ann, bob = await fleet.table(other, sleeper, **FREE_DRAW)
    redis = fleet.redis.client
    sleeper.freeze()

    async def missed():  # Sooner than the heartbeat would run out. The other node renews its own.
        for key in await redis.keys(KEYS.heartbeat("*")):
            await redis.delete(key)
        return not ann.seat(1)["connected"]

    await until(missed)
    await ann.move("draw")  # Nobody tells a dead node of this.
    sleeper.wake()
    await ann.until(lambda: ann.seat(1)["connected"])
    await bob.until(lambda: bob.game["step"] == ann.game["step"])


async def test_a_rolling_restart_costs_each_player_one_reconnect_for_each_node(fleet):
    players = await fleet.table(*fleet.nodes, **FREE_DRAW)
    homes = list(fleet.nodes)
    for node, other in (fleet.nodes, fleet.nodes[::-1]):
        await players[0].move("draw")
        assert await node.stop() == 0
        for seat, player in enumerate(players):
            if homes[seat] is node:
                assert await player.closed() == 1012
                players[seat], homes[seat] = await fleet.rejoin(other, player), other
                assert players[seat].game["hand"] == player.game["hand"]
        await node.start()
    await finish_round(*players)


async def test_a_stopping_node_records_who_left(fleet):
    node, other = fleet.nodes
    ann, _ = await fleet.table(node, other)
    assert await node.stop() == 0
    watcher = await fleet.join(other, ann.code, watch=True)
    assert [seat["connected"] for seat in watcher.room["seats"]] == [False, True]


async def test_a_node_stops_when_told_to_although_redis_is_silent(fleet):
    node = fleet.nodes[0]
    (ann,) = await fleet.table(node)
    fleet.redis.freeze()
    assert await node.stop() == 0
    assert await ann.closed() == 1012


async def test_a_flood_from_one_socket_does_not_hold_up_another_table(fleet):
    node, pings = fleet.nodes[0], 4000
    (flooder,), (ann,) = await fleet.table(node), await fleet.table(node, **FREE_DRAW)
    ping = msgpack.packb({"t": "ping"})
    frame = b"\x82" + bytes([0x80 + len(ping)]) + bytes(4) + ping

    # Frozen, the node finds the whole flood waiting, and the move only behind it.
    node.freeze()
    flooder.socket.transport.write(frame * pings)
    await flooder.send("pause")
    await ann.send("draw", step=ann.game["step"])
    async with fleet.redis.client.monitor() as monitor:
        node.wake()
        async for heard in monitor.listen():
            if heard["client_type"] == "lua" and "room:" in heard["command"]:
                break
    assert ann.code in heard["command"]
    await flooder.until(lambda: flooder.game.get("paused"))
    assert flooder.messages.count({"t": "pong"}) > pings


async def test_a_bot_whose_search_never_ends_moves_without_it(fleet):
    node = fleet.nodes[0]
    (ann,) = await fleet.table(node, bots="expert", rules={"target": 500})
    playing = asyncio.create_task(ann.play_until(lambda: False))

    async def fell_back():
        for child in psutil.Process(node.process.pid).children():
            if "spawn_main" in " ".join(child.cmdline()):
                child.suspend()
        if ann.game["phase"] == "match_over":
            await ann.send("ready", round=ann.game["round"])
        metrics = await fleet.http.get(f"{node.url}/metrics")
        return "\ncrazy_eights_bot_fallbacks_total 0.0\n" not in metrics.text

    await until(fell_back)
    playing.cancel()
    node.kill()
