"""`crazy-eights tournament` as a teacher runs it, with a class's worth of mistakes."""

import json
import subprocess

import psutil
import pytest
from click.testing import CliRunner
from playwright.sync_api import sync_playwright

from crazy_eights.cli.tournament import tournament
from tests.support.chromium import chromium_path
from tools.harness.patience import has_ended, wait_until
from tools.harness.serving import PROGRAM

HEAD = "import os, random, sys, time\nfrom crazy_eights_protocol import *\n"
ANY_MOVE = "return random.choice(sorted(legal_moves(sight), key=lambda m: hash(str(m))))"
POWERS = json.dumps({"J": {"wild": True}, "QS": {"does": "draw"}})
CLASS = {
    "chatty": f"print('thinking'); {ANY_MOVE}",
    "raises": "raise KeyError('</script><b>\\x1b[2J')",
    "cheats": "return Play(sight.game.step, sight.game.top, 'C')",
    "mute": "return None",
    "sleeps": "time.sleep(600)",
    "quits": "sys.exit(3)",
    "vanishes": "os._exit(7)",
    "crashes": "os.abort()",
    "greedy": "bytearray(2**31)",
}


def enter(folder, **bodies):
    for name, body in bodies.items():
        (folder / f"{name}.py").write_text(f"{HEAD}def strategy(sight, chance):\n    {body}\n")


def run(*words):
    done = subprocess.run([PROGRAM, "tournament", *words], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    enter(folder, **CLASS)
    (folder / "typo.py").write_text("def strategy(:\n")
    (folder / "random.py").write_text("")
    (folder / "_shared.py").write_text("from crazy_eights_protocol import legal_moves\n")
    (folder / "hard.py").write_text(
        "from _shared import legal_moves\nstrategy = lambda sight, _: legal_moves(sight)[0]\n"
    )
    return folder


@pytest.fixture(scope="module")
def ranking(folder):
    flags = ["--rounds=8", "--move-seconds=1", "--jobs=4", "--json", f"--html={folder}/out.html"]
    return {bot["name"]: bot for bot in json.loads(run(folder, "Hard", *flags))["ranking"]}


def test_bots_that_play_rank_above_those_that_fail(ranking):
    names = list(ranking)
    assert set(names[:3]) == {"chatty", "hard", "hard (built in)"}
    assert set(names[3:6]) == {"raises", "cheats", "mute"}
    assert [ranking[name]["withdrawn"] for name in names] == [False] * 6 + [True] * 7
    assert not any(ranking[name]["faults"] for name in names[:3])
    assert ranking["chatty"]["against"]["raises"] == 1


@pytest.mark.parametrize(
    ("name", "cause", "words"),
    [
        ("raises", "exception", 'raises.py", line 4, in strategy'),
        ("cheats", "illegal", "not in your hand"),
        ("mute", "illegal", "returned None"),
        ("sleeps", "timeout", "more than 1 s over a move"),
        ("quits", "exit", "SystemExit: 3"),
        ("vanishes", "exit", "status 7"),
        ("crashes", "exit", "Abort"),
        ("greedy", "memory", "out of memory"),
        ("typo", "import", "SyntaxError"),
        ("random", "import", "no function named strategy"),
    ],
)
def test_a_forfeit_says_why_and_where(ranking, name, cause, words):
    (fault,) = ranking[name]["faults"]
    assert fault["cause"] == cause
    assert words in fault["reason"]
    assert cause == "import" or len(fault["position"]["hand"]) >= 7


def test_a_bot_that_hangs_is_given_up_on(ranking):
    assert ranking["sleeps"]["forfeits"] == {"timeout": 3}


def test_the_report_steps_through_a_round(folder, ranking):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium_path()).new_page()
        page.goto((folder / "out.html").as_uri())
        assert "KeyError: '</script><b>" in page.locator("#faults").inner_text()
        page.get_by_title("chatty against hard", exact=True).click()
        assert page.locator(".card").count() == 7 + 1 + 7
        page.keyboard.press("ArrowRight")
        assert page.get_by_role("status").inner_text().startswith("1. chatty ")
        page.keyboard.press("End")
        assert page.get_by_role("status").inner_text().endswith(" wins.")


def test_a_seed_repeats_on_any_number_of_cores(tmp_path):
    enter(tmp_path, chatty=CLASS["chatty"], raises="raise ValueError('\\x1b[2J')")
    flags = [tmp_path, "easy", "--rounds=39", "--preset=pesten", f"--rule=powers={POWERS}"]

    table = run(*flags, "--seed=5", "--jobs=1")

    assert table == run(*flags, "--seed=5", "--jobs=3")
    assert table != run(*flags, "--seed=6", "--jobs=1").replace("seed 6", "seed 5")
    assert "raises forfeited 80 rounds (exception)" in table
    assert "ValueError: ?[2J\n    It held " in table


def test_a_seed_fixes_numpys_chance_from_the_first_move(tmp_path):
    (tmp_path / "dice.py").write_text(
        "import numpy\ndef strategy(sight, chance):\n    raise ValueError(numpy.random.rand())\n"
    )
    first, second = (run(tmp_path, "easy", "--rounds=2", "--seed=5") for _ in range(2))
    assert "ValueError: 0." in first
    assert first == second


def test_a_bot_is_shown_its_whole_round_and_no_deal_twice(tmp_path):
    body = """first, *rest = sight.events
    assert first.hand and not any(hasattr(event, "hand") for event in rest)
    drawn = [event for event in rest if hasattr(event, "cards")]
    assert all(bool(event.cards) == (event.seat == sight.seat) for event in drawn)
    played = sum(hasattr(event, "card") and event.seat == sight.seat for event in rest)
    assert len(sight.game.hand) == 7 + sum(len(event.cards or ()) for event in drawn) - played
    assert vars(strategy).setdefault(first.commitment, sight.seat) == sight.seat
    return legal_moves(sight)[0]"""
    enter(tmp_path, curious=body)

    ranking = json.loads(run(tmp_path, "easy", "--rounds=10", "--jobs=1", "--json"))["ranking"]

    assert [bot["faults"] for bot in ranking] == [[], []]


def test_no_bot_outlives_a_tournament_that_is_killed(tmp_path):
    enter(tmp_path, stuck=f"open({str(tmp_path / 'began')!r}, 'w'); time.sleep(600)")
    flags = ["easy", "--move-seconds=600", "--jobs=1"]
    with psutil.Popen([PROGRAM, "tournament", tmp_path, *flags]) as process:
        try:
            wait_until((tmp_path / "began").exists)
            started = process.children(recursive=True)
        finally:
            process.kill()
    wait_until(lambda: all(map(has_ended, started)))


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["easy"], "takes 2 to 200 bots, and this has 1"),
        (["easy", "best"], "'best' is not one of"),
        (["easy", "hard", "--rule=hand_size=99"], "hand_size must be"),
        (["easy", "hard", "--preset=countdown", "--rule=pack=32"], "pack has no 2"),
        (["easy", "hard", "--html=no/such/report.html"], "There is no folder no/such"),
    ],
)
def test_a_mistake_is_named_before_anything_is_played(tmp_path, words, complaint):
    result = CliRunner().invoke(tournament, [str(tmp_path), *words])
    assert result.exit_code == 2
    assert complaint in result.output


def test_no_entrant_can_know_the_seed_and_numpy_may_choose(tmp_path):
    card = "__import__('numpy').random.choice(sight.legal.play)"
    enter(
        tmp_path,
        np=f"return draw_or_pass(sight) if not sight.legal.play else play(sight, c := {card}, "
        "'H' if c in wild_cards(sight.legal) else None)",
    )
    first, second = (
        json.loads(run(tmp_path, "easy", "--rounds=2", "--jobs=1", "--json")) for _ in range(2)
    )
    assert first["seed"] != second["seed"]
    assert [bot["forfeits"] for bot in first["ranking"]] == [{}, {}]
