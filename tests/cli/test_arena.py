import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from crazy_eights.cli.arena import arena
from crazy_eights.cli.strategies import find_strategy

STRATEGIES = """
from crazy_eights_protocol import Pass, Play, legal_moves

answer = 42

def first(sight, chance):
    return legal_moves(sight)[0]

def raises(sight, chance):
    return {}["hearts"]

def forgets(sight, chance):
    pass

def passes(sight, chance):
    return Pass(sight.game.step)

def misspells(sight, chance):
    return Play(sight.game.step, "10H")

def stale(sight, chance):
    return Pass(0)

def quits(sight, chance):
    raise SystemExit(0)

async def waits(sight, chance):
    pass

def chatters(sight, chance):
    print("Hmm.")
    return first(sight, chance)
"""


@pytest.fixture(autouse=True)
def workshop(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(STRATEGIES)
    (tmp_path / "broken.py").write_text("import not_installed_anywhere")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    find_strategy.cache_clear()
    sys.modules.pop("mine", None)


def run(words):
    return CliRunner().invoke(arena, [*words.split(), "--jobs", "1"])


def outcome(words):
    return json.loads(run(f"{words} --json").stdout)


def test_it_reports_shares_intervals_and_lengths():
    lines = run("Medium --rounds 20").stdout.splitlines()
    assert lines[:2] == ["Medium   50.0% ± 0.0", "medium   50.0% ± 0.0"]
    assert lines[3] == "Shares of 20 rounds (0 drawn) with 95% intervals, seed 0."
    assert lines[4].startswith("A round took")


def test_the_seed_fixes_the_outcome():
    once = outcome("easy normal --rounds 40 --seed 3")
    assert once == outcome("easy normal --rounds 40 --seed 3")
    assert once["turns_per_round"] != outcome("easy normal --rounds 40")["turns_per_round"]


def test_rules_and_seats_are_read_as_people_type_them():
    played = outcome(
        "hard easy --seats 3 --matches 16 --preset BASIC --rule Stack-Twos --rule skip_rank=j "
        "--rule action_cards=True --rule hand_size=null --rule target=20 --rule blocked=nobody"
    )
    assert [player["name"] for player in played["players"]] == ["hard", "easy", "easy"]
    assert sum(player["wins"] for player in played["players"]) == played["games"] == 18
    changed = {"stack_twos": True, "skip_rank": "J", "action_cards": True, "hand_size": None}
    assert played["rules"].items() >= (changed | {"target": 20, "reshuffle": False}).items()


def installed(words):
    command = [Path(sys.executable).with_name("crazy-eights"), "arena", *words.split()]
    return subprocess.run(command, capture_output=True, text=True)


def test_an_outside_strategy_fares_the_same_on_several_cores():
    several = installed("mine:first easy --rounds 120 --jobs 2 --json")
    assert json.loads(several.stdout) == outcome("mine:first easy --rounds 120")


def test_the_seed_also_fixes_a_strategys_own_libraries(tmp_path):
    (tmp_path / "dice.py").write_text(
        "import random, numpy\nfrom crazy_eights_protocol import legal_moves\n"
        "def roll(sight, chance):\n    moves = legal_moves(sight)\n"
        "    return moves[(numpy.random.randint(9) + random.randrange(9)) % len(moves)]\n"
    )
    one, two = (installed(f"dice:roll easy --rounds 120 --jobs {n} --json") for n in (1, 2))
    assert json.loads(one.stdout) == json.loads(two.stdout)


def test_a_fault_on_another_core_is_told_as_clearly():
    failed = installed("mine:raises --jobs 2")
    assert failed.returncode == 1
    assert failed.stderr.startswith("Error: The strategy raised KeyError")
    assert 'mine.py", line 10, in raises' in failed.stderr


@pytest.mark.parametrize("file", ["./mine.py", "{0}/mine.py", "../{0.name}/mine.py", "~/mine"])
def test_a_file_name_stands_for_its_module(file, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    assert outcome(f"{file.format(tmp_path)}:first --rounds 16")["games"] == 16


def test_what_a_strategy_prints_stays_out_of_the_json(tmp_path):
    (tmp_path / "mine.py").write_text(STRATEGIES + "print('Loaded.')")
    result = run("mine:chatters --rounds 16 --json")
    assert json.loads(result.stdout)["games"] == 16
    assert result.stderr.startswith("Loaded.\nHmm.\n")


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("wizard", "'wizard' is neither a level (easy, normal,"),
        ("absent:first", "There is no module 'absent'"),
        ("mine:last", "The module 'mine' has no function 'last'"),
        ("mine:answer", "has no function 'answer'"),
        ("broken:first", "No module named 'not_installed_anywhere'"),
        ("mine:raises", "The strategy raised KeyError: 'hearts'\nIt held "),
        ("mine:quits", "The strategy raised SystemExit"),
        ("mine:waits", "'waits' is async"),
        ("mine:forgets", "returned None, which is not a move"),
        ("mine:passes", "not legal. You must play or draw, not pass."),
        ("mine:misspells", "card must be a card: rank A23456789TJQK"),
        ("mine:stale", "Its step must be sight.game.step"),
        ("easy --rule trumps=2", "Unknown key 'trumps'"),
        ("easy --rule hand_size=20", "hand_size must be a whole number from 3 to 8"),
        ("easy --preset one_draw --matches 20", "A match needs a target"),
        ("easy --rounds 20 --matches 20", "not both"),
        ("easy easy easy --seats 2", "3 players do not fit 2 seats"),
    ],
)
def test_mistakes_are_named(words, complaint):
    result = run(words)
    assert result.exit_code in (1, 2)
    assert complaint in result.stderr
