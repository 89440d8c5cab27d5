import pytest

from crazy_eights.names.text import clean_name
from crazy_eights.rooms.names import BOT_NAMES, bot_name, unique_name

FAMILY = "👨\u200d👩\u200d👧\u200d👦"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann   Marie ", "Ann Marie"),
        ("", "Player"),
        (" \t\n", "Player"),
        ("\u200d\u3164\u2800", "Player"),
        ("A\x00n\x1bn\x85", "Ann"),
        ("\u202eAnn\u2066", "Ann"),
        ("An\u2060n\xad", "Ann"),
        ("<b>Ann</b>", "<b>Ann</b>"),
        ("مریم\u200cبیگم", "مریم\u200cبیگم"),
        ("おばあちゃん", "おばあちゃん"),
        ("Zoe\u0308", "Zoë"),
        (FAMILY * 24, FAMILY * 24),
        (FAMILY * 25, FAMILY * 24),
        ("x" * 23 + " y", "x" * 23),
        ("x" + "\u0316" * 500, "x" + "\u0316" * 15),
    ],
)
def test_clean_name(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    ("name", "taken", "given"),
    [
        ("Ann", ["Bob"], "Ann"),
        ("Ann", ["ANN"], "Ann 2"),
        ("Ann\u200d", ["Ann"], "Ann\u200d 2"),
        ("Ann", ["A\ufe0fnn", "\uff21nn 2"], "Ann 3"),
        ("Ann", ["Ann", "Ann 2"], "Ann 3"),
        ("x" * 24, ["x" * 24], "x" * 22 + " 2"),
    ],
)
def test_a_repeated_name_gets_a_number(name, taken, given):
    assert unique_name(name, taken) == given


def test_a_bot_takes_no_name_that_is_in_use():
    assert bot_name(["nova"]) == "Juno"
    assert bot_name(list(BOT_NAMES)) == "Nova 2"
