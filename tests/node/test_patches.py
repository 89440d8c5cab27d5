"""Compact updates on a real socket. `CheckedRoom` holds every patch to the whole view."""

import msgpack
from websockets.asyncio.client import connect


async def test_a_compact_socket_is_sent_only_what_changed(site):
    ann, bob = await site.table("Ann", "Bob", seats=2)
    await site.arrange(ann.code, "KH 9C", "2H", top="5H", stock="3S 9H")
    hello = {"t": "hello", "protocol": 1, "token": bob.token, "name": "Bob", "compact": True}
    async with connect(f"ws{site.url[4:]}/ws/{ann.code}", proxy=None) as socket:

        async def told():
            return msgpack.unpackb(await socket.recv())

        await socket.send(msgpack.packb(hello))
        step = (await told())["game"]["step"]
        await ann.move("play", card="KH")
        update = await told()
        assert update.keys() == {"t", "v", "events", "patch"}
        assert update["patch"] == {
            "step": step + 1,
            "turn": 1,
            "top": "KH",
            "counts": [1, 1],
            "turns": [1, 0],
            "legal": {"play": ["2H"], "draw": False, "pass": False, "wild": []},
        }

        await site.in_step(bob)
        await bob.move("play", card="2H")
        update = await told()
        assert (update["patch"]["legal"], update["room_patch"]) == (None, {"phase": "round_over"})
        await ann.do("ready", round=1)
        update = await told()
        assert update["seat_patches"] == [{"ready": True}, {}] and "room_patch" not in update
    assert all("patch" not in each for each in ann.messages)
