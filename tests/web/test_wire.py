"""The short path for frames reads the same as websockets would, however the bytes arrive."""

import gc
import weakref
from random import Random

import pytest
from msgpack import packb
from websockets.frames import Frame, Opcode

from crazy_eights.web.wire import Wire
from tests.support.site import eventually


def frame(data, opcode=Opcode.BINARY, fin=True, mask=True):
    return Frame(opcode, data, fin).serialize(mask=mask)


def bad_command(number, size=0):
    return packb({"t": "shuffle", "id": number, "padding": "x" * size})


def wire_of(site):
    connections = site.nodes[0].server.server_state.connections
    (wire,) = (each for each in connections if isinstance(each, Wire))
    return wire


@pytest.mark.parametrize("longest_piece", [1, 7, 200, 100_000])
async def test_frames_of_every_shape_are_read_in_order(site, longest_piece):
    (ann,) = await site.table("Ann", start=False)
    chance, stream = Random(longest_piece), b""
    for number in range(150):
        data = bad_command(number, chance.choice([0, 0, 100, 101, 102, 103, 104, 105, 1000]))
        if chance.random() < 0.2:
            stream += frame(data[:5], fin=False) + frame(b"?", Opcode.PING)
            stream += frame(data[5:], Opcode.CONT)
        else:
            stream += frame(data)
    seen, wire = len(ann.messages), wire_of(site)
    while stream:
        size = chance.randint(1, longest_piece)
        wire.data_received(stream[:size])
        stream = stream[size:]
    await ann.caught_up()
    assert [each["id"] for each in ann.messages[seen:-1]] == list(range(150))


@pytest.mark.parametrize(
    ("stream", "code"),
    [
        (frame(packb({"t": "ping"}), mask=False), 1002),
        (frame(b"\x81", fin=False) + frame(packb({"t": "ping"})), 1002),
        (b"\xc2" + frame(packb({"t": "ping"}))[1:], 1002),
        (b"\x82\xff" + (2**40).to_bytes(8), 1009),
    ],
    ids=["unmasked", "inside another message", "reserved bit", "a terabyte to follow"],
)
async def test_a_frame_against_the_standard_closes_the_socket(site, stream, code):
    (ann,) = await site.table("Ann", start=False)
    seen = len(ann.messages)
    ann.socket.transport.write(stream)
    assert await ann.closed() == code
    assert ann.messages[seen:] == []


async def test_only_a_quiet_socket_is_pinged(site):
    await site.table("Ann", start=False)
    wire = wire_of(site)
    each_second = site.nodes[0].server.config.callback_notify
    await each_second()
    assert not wire.pong_timer

    quiet_since = wire.heard_at = wire.heard_at - wire.ping_interval
    await each_second()
    awaited = wire.pong_timer
    await each_second()
    assert awaited and wire.pong_timer is awaited
    await eventually(lambda: not wire.pong_timer)
    assert wire.heard_at > quiet_since + wire.ping_interval


async def test_a_shutdown_passes_over_a_socket_that_its_client_has_just_closed(site):
    (ann,) = await site.table("Ann", start=False)
    wire = wire_of(site)
    wire.data_received(frame((1000).to_bytes(2), Opcode.CLOSE))
    wire.shutdown()
    assert await ann.closed() == 1000


async def test_a_closed_socket_is_freed_without_the_cycle_collector(site):
    (ann,) = await site.table("Ann")
    gc.disable()
    try:
        wire = weakref.ref(wire_of(site))
        await ann.drop()
        await eventually(lambda: wire() is None)
    finally:
        gc.enable()
