"""Ports that are picked some time before they are used."""

import socket

from crazy_eights.load.ports import free_port


def test_a_picked_port_goes_to_nobody_else_but_can_be_asked_for():
    picked, given = {free_port() for _ in range(100)}, set()
    for _ in range(2000):
        with socket.create_server(("127.0.0.1", 0)) as other:
            given.add(other.getsockname()[1])
    assert len(picked) == 100 and picked.isdisjoint(given)
    socket.create_server(("127.0.0.1", picked.pop())).close()
