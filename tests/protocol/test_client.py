import asyncio
import contextlib
import socket

import msgpack
import pytest
from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from crazy_eights.bots.medium import medium
from crazy_eights_protocol import Client, Pass, Refusal, StrategyError, TurnedAway, connection
from crazy_eights_protocol import client as client_module
from crazy_eights_protocol.events import Dealt, Drew, Played, Rotated, Swapped

ONE_ROUND = {"seats": 2, "bot_delay_ms": 0, "rules": {"target": None}}


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(connection, "FIRST_RETRY_S", 0.01)
    monkeypatch.setattr(client_module, "RESEND_AFTER_S", 0.01)


class Careful:
    """Medium, which checks that it is asked once for a step, with each event of the round once."""

    def __init__(self):
        self.steps = []

    def __call__(self, sight, chance):
        assert sight.game.step not in self.steps
        self.steps.append(sight.game.step)
        dealt, *later = sight.events
        assert isinstance(dealt, Dealt)
        hand = list(dealt.hand)
        for event in later:
            if isinstance(event, Drew) and event.seat == sight.seat:
                hand += event.cards
            elif isinstance(event, Played) and event.seat == sight.seat:
                hand.remove(event.card)
            elif isinstance(event, Swapped | Rotated) and event.hand is not None:
                hand = list(event.hand)
        assert tuple(hand) == sight.game.hand
        return medium(sight)


async def test_it_follows_its_hand_through_swaps_and_rotations(site):
    powers = {rank: {"does": "swap" if rank < "6" else "rotate"} for rank in "23456789"}
    settings = ONE_ROUND | {"seats": 4, "preset": "colours", "rules": {"powers": powers}}
    async with Client(site.url, settings=settings) as client:
        assert (await client.play_match(Careful())).result.reason == "out"


async def test_it_opens_a_room_and_plays_match_after_match(site):
    settings = {"seats": 3, "bot_delay_ms": 0, "rules": {"target": 30, "last_card_call": True}}
    async with Client(site.url, "Robin", settings=settings) as client:
        assert client.url == f"{site.url}/r/{client.room.code}"
        first, second = await client.play_match(Careful()), await client.play_match(Careful())
        assert (client.room.seats[0].name, client.room.seats[0].agent) == ("Robin", True)
    assert (first.match, second.match) == (1, 2)
    assert max(first.scores) >= 30


async def test_it_waits_for_the_host_plays_on_after_a_pause_and_leaves(site):
    [ann] = await site.table("Ann", start=False, **ONE_ROUND)
    async with Client(f"{site.url}/r/{ann.code.lower()}") as client:
        playing = asyncio.create_task(client.play_match(Careful()))
        await ann.until(lambda: ann.seat(1))
        for command in ("start", "pause", "resume"):
            await ann.do(command)
        await ann.play_to("match_over")
        assert (await playing).step == ann.game["step"]
    await ann.until(lambda: ann.seat(1)["bot"])


async def test_a_latecomer_takes_a_seat_at_the_next_deal(site):
    [ann] = await site.table("Ann", seats=2, rules={"target": 1000})
    async with Client(f"{site.url}/r/{ann.code}") as client:
        assert client.room.you is None
        strategy = Careful()
        playing = asyncio.create_task(client.play_match(strategy))
        await ann.play_until(lambda: ann.game["round"] == 2 and ann.game["turns"][1] > 1)
        playing.cancel()
        assert client.room.you == 1
        assert len(strategy.steps) > 1


@pytest.mark.parametrize("mishap", ["move lost", "answer lost", "update lost", "rate_limited"])
async def test_a_bad_link_neither_loses_nor_doubles_a_move(site, mishap):
    [ann] = await site.table("Ann", start=False, **ONE_ROUND)
    moves, mishaps = [], []

    async def relay(near):
        """Passes frames on, and spoils the first try of every other move."""
        swallow = asyncio.Event()

        async def answers(far):
            async for frame in far:
                if not swallow.is_set():
                    await near.send(frame)
                elif mishap == "answer lost":
                    near.transport.abort()
                    return
                else:
                    swallow.clear()
                    await near.send(msgpack.packb(msgpack.unpackb(frame) | {"v": 10**6}))

        async with connect(f"ws{site.url[4:]}{near.request.path}", proxy=None) as far:
            answering = asyncio.create_task(answers(far))
            with contextlib.suppress(ConnectionClosed):
                async for frame in near:
                    step = msgpack.unpackb(frame).get("step")
                    if step and step not in moves:
                        moves.append(step)
                        if len(moves) % 2:
                            mishaps.append(step)
                            if mishap == "move lost":
                                break
                            if mishap == "rate_limited":
                                refusal = {"t": "error", "code": mishap, "message": "Slow down."}
                                await near.send(msgpack.packb(refusal))
                                continue
                            swallow.set()
                    await far.send(frame)
            answering.cancel()
            near.transport.abort()

    async with serve(relay, "127.0.0.1", 0) as proxy:
        port = proxy.sockets[0].getsockname()[1]
        async with Client(f"127.0.0.1:{port}/r/{ann.code}") as client:
            await ann.do("start")
            strategy = Careful()
            await asyncio.gather(client.play_match(strategy), ann.play_to("match_over"))
    made = [e for e in ann.events if e["e"] in ("played", "drew") and e["seat"] == 1]
    assert mishaps
    assert len(made) == len(strategy.steps)


async def test_it_outlasts_a_restart_of_the_server(site):
    [ann] = await site.table("Ann", start=False, **ONE_ROUND)
    node = site.nodes[1]
    async with Client(f"{node.url}/r/{ann.code}") as client:
        playing = asyncio.create_task(client.play_match(Careful()))
        await node.stop()
        await ann.do("start")
        await site.add_node(node.port)
        await ann.play_to("match_over")
        assert (await playing).phase == "match_over"


async def test_it_gives_up_on_a_server_that_stays_away(site):
    node = site.nodes[1]
    [ann] = await site.table("Ann", start=False)
    async with Client(f"{node.url}/r/{ann.code}", patience_s=0.1) as client:
        await node.stop()
        with pytest.raises(ConnectionError, match="Cannot reach ws://127"):
            await client.play_match(medium)


async def test_it_does_not_come_back_when_removed(site):
    [ann] = await site.table("Ann", start=False)
    async with Client(f"{site.url}/r/{ann.code}") as client:
        await ann.do("set_seat", seat=1, bot="easy")
        with pytest.raises(TurnedAway) as refusal:
            await client.play_match(medium)
    assert refusal.value.code == 4410


async def test_an_illegal_move_is_explained(site):
    async with Client(site.url, settings=ONE_ROUND) as client:
        with pytest.raises(StrategyError, match=r"not legal\. You must play or draw, not pass"):
            await client.play_match(lambda sight, chance: Pass(sight.game.step))


async def test_refusals_on_entry_name_their_cause(site):
    with pytest.raises(Refusal, match="seats must be a whole number from 2 to 12"):
        await Client(site.url, settings={"seats": 20}).__aenter__()
    with pytest.raises(TurnedAway) as refusal:
        await Client(f"{site.url}/r/K7M2QX").__aenter__()
    assert refusal.value.code == 4404
    with pytest.raises(ValueError, match="Settings are for a new room"):
        Client(f"{site.url}/r/K7M2QX", settings={"seats": 2})


@pytest.mark.parametrize("path", ["", "/r/K7M2QX"])
async def test_an_address_where_nobody_listens_fails_at_once(path):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        with pytest.raises(ConnectionError, match="Cannot reach"):
            await Client(f"127.0.0.1:{silent.getsockname()[1]}{path}").__aenter__()
