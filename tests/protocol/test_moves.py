import pytest

from crazy_eights_protocol import legal_moves, play
from tests.support.sights import arranged, written


@pytest.mark.parametrize(
    ("hand", "rules", "expected"),
    [
        ("KH 5C 9S", {}, "KH 5C"),
        ("9S 2C", {}, "draw"),
        ("8S 8D 2C", {}, "8S:C 8S:D 8S:H 8S:S"),
        ("8S", {}, "8S"),
        ("KH 2C", {"voluntary_draw": True}, "KH draw"),
        ("KH KS KC 2H", {"multi_play": True}, "2H KH+KC+KS KH+KS+KC"),
        ("5C 5D 2S", {"multi_play": True}, "5D+5C 5C+5D"),
    ],
)
def test_legal_moves(hand, rules, expected):
    seen = arranged(f"{hand} / 3D", "5H", **rules)
    assert " ".join(map(written, legal_moves(seen))) == expected


def test_a_play_that_leaves_one_card_calls_it():
    seen = arranged("KH KS 2H / 3D", "5H", multi_play=True, last_card_call=True)
    assert play(seen, "KH").call
    assert not play(seen, "2H").call
