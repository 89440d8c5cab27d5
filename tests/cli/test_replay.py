import json
import socket

import pytest
from click.testing import CliRunner

from crazy_eights.cli.record_source import record_url
from crazy_eights.cli.replay import replay
from tests.support.records import VERSION_1


def run(source, input=None):
    return CliRunner().invoke(replay, [str(source)], input=input, catch_exceptions=False)


def test_prints_the_round_and_what_was_checked():
    result = run(VERSION_1)
    assert result.exit_code == 0
    for line in [
        "Round 1, classic rules with action_cards=true, stack_twos=true, multi_play=true",
        "     Zoë is dealt 6C QH 2H 5D 6D\n",
        "   2 美咲 plays 8H for hearts\n",
        "  14 Nova draws 2C; Nova passes\n  16 美咲 plays 5S\n",
        "Nova wins 69 points in 9 turns.\n",
        "Commitment  ok",
        "Shuffle     ok",
        "Moves       ok  all 31 are legal\n",
    ]:
        assert line in result.stdout


def test_an_altered_card_fails_with_one_line_and_no_round():
    result = run("-", VERSION_1.read_bytes().replace(b'["AC"]', b'["8D"]', 1))
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr == (
        "Error: The record has been altered: move 5 says that seat 0 draws 8D, "
        "but by the seed and the rules seat 0 draws AC.\n"
    )


def test_a_huge_file_is_refused(tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(2**26)
    assert "too large" in run(tmp_path / "huge.json").stderr


def test_a_missing_file_is_named(tmp_path):
    assert "gone.json: No such file or directory" in run(tmp_path / "gone.json").stderr


def test_a_server_that_is_down_is_named():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        result = run(f"http://127.0.0.1:{closed.getsockname()[1]}/r/K7M2QX/replay/1")
    assert result.exit_code == 1
    assert "Cannot fetch http://127.0.0.1" in result.stderr


def test_names_cannot_command_the_terminal():
    document = json.loads(VERSION_1.read_bytes()) | {"names": ["a\x1b[2Jb", "c\nd", "e\u202ef"]}
    printed = run("-", json.dumps(document)).stdout
    assert all(f"     {name} is dealt" in printed for name in ["a?[2Jb", "c?d", "e?f"])


@pytest.mark.parametrize(
    ("pasted", "site"),
    [
        ("https://cards.example/api/rooms/K7M2QX/rounds/3", "https://cards.example"),
        ("https://cards.example/r/K7M2QX/replay/3", "https://cards.example"),
        ("HTTPS://cards.example/r/K7M2QX/replay/3/?seat=1#move=4", "https://cards.example"),
        (" <https://cards.example/r/K7M2QX/replay/3>.\n", "https://cards.example"),
        ("https://cards.example/games/8/r/K7M2QX/replay/3", "https://cards.example/games/8"),
        ("localhost:8888/r/K7M2QX/replay/3?seat=1", "http://localhost:8888"),
    ],
)
def test_a_link_as_people_paste_it_leads_to_the_record(pasted, site):
    assert record_url(pasted) == f"{site}/api/rooms/K7M2QX/rounds/3"
