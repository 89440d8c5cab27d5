"""A port for a program that cannot pick its own."""

import socket


def free_port() -> int:
    """On loopback. For about a minute it goes only to a listener that asks for it by number.

    A closed connection is left waiting on it, or the system might give it away before it is used.
    """
    with socket.create_server(("127.0.0.1", 0)) as listener:
        host, port = listener.getsockname()
        with socket.create_connection((host, port)):
            listener.accept()[0].close()  # The side that closes first is the one that waits.
    return int(port)
