import asyncio
import re

from examples import train_agent


async def test_the_example_learns_to_beat_easy_and_plays_a_live_match(site, capsys):
    policy = train_agent.greedy(train_agent.train(rounds=600, seed=0))
    assert train_agent.share_won(policy, rounds=800, seed=1) > 0.55

    [ann] = await site.table("Ann", start=False, seats=2, rules={"target": None})
    playing = asyncio.create_task(train_agent.play_at(f"{site.url}/r/{ann.room['code']}", policy))
    await ann.until(lambda: ann.seat(1))
    await ann.do("start")
    await ann.play_to("match_over")
    await playing
    assert f"Final scores: {tuple(ann.game['scores'])}" in capsys.readouterr().out


def test_the_documented_programs_run(pytestconfig, capsys):
    page = (pytestconfig.rootpath / "docs/training-agents.md").read_text("utf-8")
    names = {}
    for program in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(program, names)
    assert " wins:" in capsys.readouterr().out
    assert (names["over"], abs(names["reward"])) in [(True, 1), (True, 1 / 3)]
