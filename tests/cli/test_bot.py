import asyncio
import re
import sys
from asyncio.subprocess import PIPE
from pathlib import Path

import pytest

COMMAND = Path(sys.executable).with_name("crazy-eights")
PAGE = Path(__file__).parents[2] / "docs" / "bot-authors.md"
ONE_ROUND = {"seats": 2, "rules": {"target": None}}
# As a script's `command &` does.
IGNORING_CTRL_C = ("sh", "-c", 'trap "" INT; exec "$@"', "sh")


@pytest.fixture
async def launch(tmp_path):
    """Starts a program in a directory that holds the documented bot, as my_bot.py."""
    example = re.search(r"```python\n(# my_bot.py\n.*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    (tmp_path / "my_bot.py").write_text(example[1])
    started = []

    async def launch(*words):
        process = await asyncio.create_subprocess_exec(
            *words, cwd=tmp_path, stdout=PIPE, stderr=PIPE
        )
        started.append(process)
        return process

    yield launch
    for process in started:
        if process.returncode is None:
            process.kill()
            await process.wait()


async def output(process):
    out, errors = await process.communicate()
    return process.returncode, out.decode() + errors.decode()


async def play_with_the_bot(ann):
    await ann.until(lambda: ann.seat(1))
    await ann.do("start")
    await ann.play_to("match_over")


async def test_the_documented_bot_plays_a_match(site, launch):
    [ann] = await site.table("Ann", start=False, **ONE_ROUND)
    bot = await launch(sys.executable, "my_bot.py", f"{site.url}/r/{ann.code}")
    await play_with_the_bot(ann)
    assert await output(bot) == (0, f"Final scores: {tuple(ann.game['scores'])}\n")


async def test_the_documented_strategy_beats_easy_in_the_arena(launch):
    words = ("my_bot:strategy", "easy", "--rounds", "400", "--jobs", "1")
    _, report = await output(await launch(COMMAND, "arena", *words))
    assert float(re.match(r"my_bot:strategy +([\d.]+)%", report)[1]) > 52


@pytest.mark.parametrize("shell", [(), IGNORING_CTRL_C], ids=["foreground", "background"])
async def test_the_command_plays_until_it_is_stopped_and_then_leaves(site, launch, shell):
    [ann] = await site.table("Ann", start=False, **ONE_ROUND)
    url = f"{site.url}/r/{ann.code}"
    words = ("bot", url, "--strategy", "my_bot:strategy", "--name", "Robin")
    bot = await launch(*shell, COMMAND, *words)
    await play_with_the_bot(ann)
    await ann.until(lambda: ann.seat(1)["ready"])
    bot.terminate()
    verdict = "Won" if ann.game["result"]["match_winner"] == 1 else "Did not win"
    scores = "Ann {}, Robin {}".format(*ann.game["scores"])
    told = f"Seated at {url}\n{verdict} match 1: {scores}\nLeft the table.\n"
    assert await output(bot) == (0, told)
    await ann.until(lambda: ann.seat(1)["bot"])


async def test_a_strategy_that_raises_is_shown_its_own_line(site, launch, tmp_path):
    (tmp_path / "faulty.py").write_text("def divide(sight, chance):\n    return 1 / 0\n")
    code, told = await output(await launch(COMMAND, "bot", site.url, "--strategy", "faulty:divide"))
    assert code == 1
    assert "Error: The strategy raised ZeroDivisionError" in told
    assert re.findall(r'File ".*?(\w+\.py)"', told) == ["faulty.py"]


async def test_a_wrong_link_is_named(site, launch):
    code, told = await output(await launch(COMMAND, "bot", "K7M2QX", "--strategy", "hard"))
    assert code == 2
    assert "'K7M2QX' is not a link" in told
    gone = await launch(COMMAND, "bot", f"{site.url}/r/K7M2QX", "--strategy", "hard")
    assert await output(gone) == (1, "Error: There is no such table, or it has expired.\n")
