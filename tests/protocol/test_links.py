import pytest

from crazy_eights_protocol.links import read_link


@pytest.mark.parametrize(
    ("typed", "socket"),
    [
        ("http://localhost:8888/r/K7M2QX", "ws://localhost:8888/ws/K7M2QX"),
        ("  localhost:8888/r/k7m-2qx/ ", "ws://localhost:8888/ws/K7M2QX"),
        (
            "HTTPS://cards.test/games/eights/r/K7M2QX/tv?a#b",
            "wss://cards.test/games/eights/ws/K7M2QX",
        ),
        ("http://cards.test/r/old/r/K7M2QX", "ws://cards.test/r/old/ws/K7M2QX"),
        ("http://[::1]:8888/r/K7M2QX/replay/2", "ws://[::1]:8888/ws/K7M2QX"),
    ],
)
def test_a_pasted_link_leads_to_its_room(typed, socket):
    assert read_link(typed).socket == socket


def test_a_link_may_name_only_a_server():
    assert read_link("https://cards.test/eights/") == ("https://cards.test/eights", None)


@pytest.mark.parametrize(
    "typed", ["", "K7M2QX", "ftp://cards.test", "http://", "localhost:port", "localhost/r/K7M"]
)
def test_anything_else_is_refused_with_an_example(typed):
    with pytest.raises(ValueError, match="is not a link such as http"):
        read_link(typed)
