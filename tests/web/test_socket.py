"""Bad frames get their named refusal, change nothing and harm nobody else."""

import asyncio
import socket

import msgpack
import pytest

from crazy_eights.node.limits import Limits
from tests.support.site import Site, eventually
from tools.harness.player import new_token

pack = msgpack.packb
BAD_FRAMES = [
    ("ping", "binary"),
    (b"", "one msgpack map"),
    (b"\xc1", "one msgpack map"),
    (pack({"t": "ping"}) * 2, "one msgpack map"),
    (b"\x91" * 4000, "one msgpack map"),
    (b"\xdd\xff\xff\xff\xff", "one msgpack map"),
    (b"\x81\xa1t\xa2\xff\xfe", "one msgpack map"),
    (pack({1: 2}), "one msgpack map"),
    (pack({"t": "draw", "step": msgpack.ExtType(1, b"x")}), "one msgpack map"),
    (pack([]), "whose t is one of"),
    (pack({"t": "shout"}), "whose t is one of"),
    (pack({"t": "draw"}), "step is missing"),
    (pack({"t": "draw", "step": True}), "step must be a whole number"),
    (pack({"t": "draw", "step": 1.0}), "step must be a whole number"),
    (pack({"t": "draw", "step": float("nan")}), "step must be a whole number"),
    (pack({"t": "draw", "step": 2**53}), "step must be a whole number"),
    (pack({"t": "ping", "id": "x"}), "id must be"),
    (pack({"t": "play", "step": 1, "card": "8H\n"}), "card must be a card"),
    (pack({"t": "play", "step": 1, "card": b"8H"}), "card must be a card"),
    (pack({"t": "play", "step": 1, "card": "8H", "suit": "X"}), 'suit must be "C" or'),
    (pack({"t": "configure", "settings": {"colour": 1}}), "'settings.colour'"),
    (pack({"t": "hello", "protocol": 1, "token": "t" * 22, "name": ""}), "already said hello"),
]


async def test_bad_frames_are_refused_by_name(site):
    ann, bob = await site.table("Ann", "Bob")
    version, told_bob = ann.v, len(bob.messages)
    for frame, cause in BAD_FRAMES:
        await ann.socket.send(frame)
        await ann.caught_up()
        assert ann.messages[-2]["code"] == "bad_message", frame
        assert cause in ann.messages[-2]["message"], frame
    assert ((await site.stored(ann.code)).version, len(bob.messages)) == (version, told_bob)


async def test_a_malformed_command_still_gets_its_id_back(site):
    (ann,) = await site.table("Ann")
    await ann.ask("play", id=41)
    assert ann.messages[-2]["id"] == 41


@pytest.mark.parametrize(
    ("hello", "cause"),
    [
        ({"protocol": 2}, "protocol must be 1"),
        ({"token": "short"}, "token must be 22 to 128"),
        ({"token": "x" * 22 + "\n"}, "token must be 22 to 128"),
        ({"name": 5}, "name must be text"),
    ],
)
async def test_a_bad_hello_is_closed_with_its_cause(site, hello, cause):
    ann = await site.connect(await site.create(new_token()))
    await ann.hello(**hello)
    assert (ann.close_code, cause in ann.socket.close_reason) == (4400, True)


async def test_the_first_frame_must_be_a_hello_within_ten_seconds(site):
    code = await site.create(new_token())
    rude, silent, slow = [await site.connect(code) for _ in range(3)]
    await rude.send("start")
    assert await rude.closed() == 4400
    site.clock.advance(9)
    await slow.hello()
    site.clock.advance(1)
    assert await silent.closed() == 4400
    await slow.caught_up()


async def test_commands_sent_right_behind_the_hello_are_carried_out_in_order(site):
    token = new_token()
    ann = await site.connect(await site.create(token), token=token)
    await ann.send("hello", protocol=1, token=token, name="Ann")
    for seconds in range(5, 205):
        await ann.send("configure", settings={"turn_seconds": seconds})
    await ann.caught_up()
    clocks = [each["room"]["settings"]["turn_seconds"] for each in ann.messages[1:-1]]
    assert clocks == list(range(5, 205))


async def test_a_code_is_read_as_people_type_it(site):
    code = await site.create(new_token())
    typed = f"{code[:3].lower()}%20-{code[3:]}"
    assert (await site.join(typed)).room["code"] == code
    assert [(await site.join(wrong)).close_code for wrong in ("222222", "{x}")] == [4404, 4404]


async def test_a_frame_may_be_4_kib_and_in_fragments(site):
    (ann,) = await site.table("Ann")
    frame = pack({"t": "ping", "padding": "x" * 4077})
    assert len(frame) == 4096
    await ann.socket.send([frame[:9], frame[9:]])
    await ann.until(lambda: ann.messages[-1] == {"t": "pong"} == ann.messages[-2])
    await ann.socket.send(frame + b"x")
    assert await ann.closed() == 1009


async def test_a_flood_is_refused_and_then_closed_while_others_play_on(redis_url):
    async with Site(redis_url, nodes=1, limits=Limits(messages_per_minute=20)) as site:
        ann, bob = await site.table("Ann", "Bob", start=False)
        for _ in range(60):
            await bob.send("ping")
        assert await bob.closed() == 4429
        answers = [each.get("code", each["t"]) for each in bob.messages[1:]]
        assert answers == sorted(answers) and set(answers) == {"pong", "rate_limited"}

        await ann.do("set_seat", seat=1, bot="easy")
        await ann.do("configure", settings={"rules": {"target": 300}})
        await ann.do("start")
        await ann.play_until(lambda: ann.game["step"] > 150)  # Moves are not counted.


async def test_reactions_are_limited_for_a_person_not_a_socket(redis_url):
    async with Site(redis_url, nodes=1, limits=Limits(reactions_per_minute=2)) as site:
        (ann,) = await site.table("Ann")
        tab = await site.rejoin(ann)
        answers = [await each.ask("react", reaction="wow") for each in (ann, ann, tab)]
        assert answers == [None, None, "rate_limited"]


async def test_guessing_codes_is_stopped_but_ones_own_seat_is_not(redis_url):
    async with Site(redis_url, nodes=1, limits=Limits(wrong_codes_per_minute=2)) as site:
        (ann,) = await site.table("Ann")
        guesses = [(await site.join(code)).close_code for code in ("222222",) * 3 + (ann.code,)]
        assert guesses == [4404, 4404, 4429, 4429]
        assert (await site.rejoin(ann)).room["you"] == 0


async def test_the_oldest_silent_socket_and_the_oldest_tab_make_way(redis_url):
    limits = Limits(silent_sockets=2, sockets_per_person=2)
    async with Site(redis_url, nodes=1, limits=limits) as site:
        (ann,) = await site.table("Ann")
        oldest, _ = [await site.connect(ann.code) for _ in range(2)]
        tabs = [await site.rejoin(ann) for _ in range(2)]
        assert [await oldest.closed(), await ann.closed()] == [1013, 4429]
        assert [tab.close_code for tab in tabs] == [None, None]


async def test_thirty_people_behind_one_address_all_reconnect_at_once(redis_url):
    async with Site(redis_url, nodes=1, limits=Limits()) as site:
        (ann,) = await site.table("Ann", start=False, seats=8)
        family = [ann, *await asyncio.gather(*(site.join(ann.code, f"P{n}") for n in range(29)))]
        for _ in range(2):
            await asyncio.gather(*(player.drop() for player in family))
            family = await asyncio.gather(*map(site.rejoin, family))
            assert [player.close_code for player in family] == [None] * 30


async def test_a_reader_that_falls_behind_is_closed_and_holds_up_nobody(redis_url):
    async with Site(redis_url, nodes=1, limits=Limits(False, outbox_bytes=2048)) as site:
        (ann,) = await site.table("Ann", start=False)
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        narrow.connect(("127.0.0.1", site.nodes[0].port))
        bob = await (await site.connect(ann.code, "Bob", sock=narrow)).hello()
        for wire in site.nodes[0].server.server_state.connections:
            outgoing = wire.transport.get_extra_info("socket")
            outgoing.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        bob.socket.transport.pause_reading()

        for pace in range(3000):
            await ann.do("configure", settings={"bot_delay_ms": pace})
            if not ann.seat(1)["connected"]:
                break
        bob.socket.transport.resume_reading()
        assert await bob.closed() == 1013
        await eventually(lambda: site.nodes[0].node.admission.sockets == 1)
