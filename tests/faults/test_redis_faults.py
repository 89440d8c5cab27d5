"""Redis, or the way to it, fails under two running nodes."""

import shutil

import pytest

from tests.faults.stories import FREE_DRAW, WAITING, all_see, draw, errors, finish_round, objections
from tools.harness.player import new_token
from tools.soak.fleet import KEYS, until
from tools.soak.judge import Witness
from tools.soak.relay import Connection

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_while_redis_is_down_tables_wait_and_then_resume_by_themselves(fleet):
    ann, bob = players = await fleet.table(*fleet.nodes, **FREE_DRAW)
    await ann.move("draw")
    before = ann.game

    fleet.redis.kill()
    await all_see(players, lambda player: WAITING in player.messages)
    for node in fleet.nodes:
        await node.until_status(503)
        assert (await fleet.http.get(f"{node.url}/healthz")).status_code == 200
    assert await ann.ask("draw", step=before["step"]) == "unavailable"
    assert (await fleet.create(fleet.nodes[0], new_token())).status_code == 503
    assert (await fleet.rejoin(fleet.nodes[1], ann)).close_code == 1013

    seen = {player: player.syncs for player in players}
    await fleet.redis.start()
    await all_see(players, lambda player: player.syncs > seen[player])
    assert (ann.game, bob.game["step"]) == (before, before["step"])
    for node in fleet.nodes:
        await node.until_status(200)
    await finish_round(ann, bob)
    assert all(seat["connected"] for seat in ann.room["seats"])
    assert await objections(fleet, fleet.nodes[0], ann, bob) == []


async def test_a_bot_whose_turn_fell_in_an_outage_moves_after_it(fleet):
    (ann,) = await fleet.table(fleet.nodes[0], bot_delay_ms=300, preset="one_draw")
    await ann.play_until(lambda: ann.game["turn"] == 1)
    fleet.redis.freeze()
    await ann.until(lambda: WAITING in ann.messages)
    fleet.redis.wake()
    await ann.until(lambda: ann.syncs > 1 and ann.game["turn"] != 1)


async def test_somebody_who_leaves_during_an_outage_is_shown_away_after_it(fleet):
    ann, bob = await fleet.table(*fleet.nodes)
    fleet.redis.kill()
    await bob.until(lambda: WAITING in bob.messages)
    await bob.drop()
    await fleet.redis.start()
    await ann.until(lambda: not ann.seat(1)["connected"])


@pytest.mark.parametrize("harm", [Connection.cut, Connection.silence])
async def test_a_move_whose_reply_is_lost_is_made_once(fleet, harm):
    ann, bob = await fleet.table(*fleet.nodes, **FREE_DRAW)
    step, held = ann.game["step"], len(ann.game["hand"])
    lost = fleet.nodes[0].relay.lose_reply(harm)
    await draw(ann)
    await lost
    await all_see((ann, bob), lambda player: player.game["step"] > step)
    assert await ann.ask("draw", step=step) == "stale"
    assert (ann.game["step"], len(ann.game["hand"])) == (step + 1, held + 1)
    assert [event["e"] for event in bob.events].count("drew") == 1


async def test_a_commit_that_arrives_after_its_node_gave_up_changes_nothing(fleet):
    ann, bob = await fleet.table(*fleet.nodes, **FREE_DRAW)
    relay, before = fleet.nodes[0].relay, ann.game
    held = relay.hold_commit()
    await draw(ann)
    await ann.until(lambda: ann.syncs > 1)
    assert (errors(ann), ann.game) == (["unavailable"], before)
    await relay.deliver(await held)
    await ann.move("draw")
    assert ann.game["step"] == before["step"] + 1
    await finish_round(ann, bob)


async def test_a_deal_that_is_refused_for_want_of_redis_is_followed_by_a_sync(fleet):
    node, token = fleet.nodes[0], new_token()
    code = (await fleet.create(node, token, daily="today")).json()["code"]
    ann = await fleet.join(node, code, Witness(token))
    # Only the claim to the day's first attempt fails, so the node's heartbeat notices nothing.
    node.relay.spoil(Connection.cut, lambda connection: b":attempts" in connection.last_request)
    assert await ann.ask("start") == "unavailable"
    node.relay.mend()
    await ann.until(lambda: ann.syncs > 1)
    await ann.do("start")
    assert ann.room["attempt"]["ranking"] == "ranked"


@pytest.mark.parametrize("harm", [Connection.cut, Connection.silence])
async def test_a_move_made_while_the_subscriber_link_is_down_arrives_unasked(fleet, harm):
    ann, bob = await fleet.table(*fleet.nodes, **FREE_DRAW)
    relay = fleet.nodes[1].relay
    relay.spoil_subscriber(harm)
    await ann.move("draw")
    await bob.until(lambda: bob.game["step"] == ann.game["step"])
    relay.mend()
    await finish_round(ann, bob)
    assert WAITING not in bob.messages


async def test_a_node_with_no_subscriber_link_learns_of_a_guest_on_another(fleet):
    (ann,) = await fleet.table(fleet.nodes[0], start=False)
    fleet.nodes[0].relay.spoil_subscriber(Connection.cut)
    await fleet.join(fleet.nodes[1], ann.code, name="Bob")
    await ann.until(lambda: ann.seat(1))


async def test_when_redis_goes_back_in_time_tables_resync_and_play_on(fleet, tmp_path):
    ann, bob = players = await fleet.table(*fleet.nodes, **FREE_DRAW)
    before = ann.game
    shutil.copytree(fleet.redis.data, tmp_path / "earlier")
    for _ in range(3):
        await ann.move("draw")
    await bob.until(lambda: bob.v == ann.v)
    late = await fleet.join(fleet.nodes[1], ann.code, name="Cy")

    fleet.redis.kill()
    shutil.rmtree(fleet.redis.data)
    shutil.copytree(tmp_path / "earlier", fleet.redis.data)
    await fleet.redis.start()
    await all_see(players, lambda player: player.game["step"] == before["step"])
    assert ann.game == before
    assert await late.closed() == 1012  # Redis has forgotten that they came.
    await finish_round(ann, bob)
    # This is the promise's one exception, and the judge sees it for what it is.
    assert "lost" in {each.kind for each in await objections(fleet, fleet.nodes[0], ann, bob)}


async def test_a_room_with_the_same_version_and_another_past_is_told_apart(fleet):
    ann, bob = await fleet.table(*fleet.nodes, **FREE_DRAW)
    redis, key, before = fleet.redis.client, KEYS.room(ann.code), ann.game
    earlier = await redis.dump(key)
    await ann.move("draw")
    await bob.until(lambda: bob.v == ann.v)
    version, drawn = ann.v, ann.game

    await redis.restore(key, 0, earlier, replace=True)
    fleet.nodes[0].relay.spoil_subscriber(Connection.silence)
    await bob.do("react", reaction="wow")
    assert bob.v == version
    assert await ann.ask("draw", step=drawn["step"]) == "stale"
    assert (ann.v, ann.game) == (version, before)


async def test_a_room_that_redis_has_lost_is_closed_as_unknown(fleet):
    ann, _ = await fleet.table(*fleet.nodes, **FREE_DRAW)
    await fleet.redis.client.delete(KEYS.room(ann.code))
    await draw(ann)
    assert await ann.closed() == 4404


async def test_a_full_redis_refuses_cleanly_and_play_resumes_when_there_is_room(fleet):
    ann, bob = await fleet.table(*fleet.nodes, **FREE_DRAW)
    before, node = ann.game, fleet.nodes[0]
    await fleet.redis.client.config_set("maxmemory", 1)
    try:
        assert await ann.ask("draw", step=before["step"]) == "unavailable"
        await all_see((ann, bob), lambda player: WAITING in player.messages)
        await node.until_status(503)
        refusal = await fleet.create(node, new_token())
        assert (refusal.status_code, refusal.json()["error"]["code"]) == (503, "unavailable")
    finally:
        await fleet.redis.client.config_set("maxmemory", 0)
    await all_see((ann, bob), lambda player: player.syncs > 1)
    assert ann.game == before
    await finish_round(ann, bob)


async def test_a_room_of_a_newer_format_is_never_written(fleet):
    ann, bob = await fleet.table(*fleet.nodes, **FREE_DRAW)
    redis, key = fleet.redis.client, KEYS.room(ann.code)
    head = (ann.v + 1).to_bytes(8) + b"upgraded"
    newer = b"\xff\xff" + head + b"what a later release wrote"
    await redis.hset(key, mapping={"head": head, "room": newer})

    await draw(ann)  # One node finds out by a commit, the other by the channel.
    assert await ann.closed() == 1012
    await redis.spublish(key, newer)
    assert await bob.closed() == 1012
    assert (await fleet.rejoin(fleet.nodes[0], ann)).close_code == 1012
    await until(lambda: holds_no_rooms(fleet))
    assert await redis.hgetall(key) == {b"head": head, b"room": newer}


async def test_a_damaged_room_is_reported_and_let_go_and_harms_no_other(fleet):
    node = fleet.nodes[0]
    (ann,), (bob,) = await fleet.table(node, **FREE_DRAW), await fleet.table(node)
    redis, key = fleet.redis.client, KEYS.room(ann.code)
    damaged = (await redis.hget(key, "room"))[:40]
    await redis.hset(key, mapping={"head": b"damaged", "room": damaged})
    await draw(ann)
    assert await ann.closed() == 1013
    await finish_round(bob)
    await bob.drop()
    await until(lambda: holds_no_rooms(fleet))
    assert await redis.hget(key, "room") == damaged
    assert all(ann.code in line for line in fleet.errors_logged()) and fleet.errors_logged()
    node.log.write_text("")


async def holds_no_rooms(fleet):
    metrics = [await fleet.http.get(f"{node.url}/metrics") for node in fleet.nodes]
    return all("\ncrazy_eights_rooms 0.0\n" in each.text for each in metrics)
