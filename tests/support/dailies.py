"""Known dailies, and people who play them."""

from datetime import date
from functools import cache
from itertools import count

import msgspec

from crazy_eights.features.daily.deal import DailyDeal, candidate_seed, open_daily
from crazy_eights.features.daily.solver import solve
from crazy_eights.features.daily.store import DailyStore
from crazy_eights.rooms.kinds.attempt import DAILY_RULES
from tools.harness.player import new_token

SECRET = b"a deployment's secret"


@cache
def known_deal(day, secret=SECRET):
    """The deal that 0ccec18 and c716c76 stored: the first that can be won at all."""
    seeds = (candidate_seed(secret, date.fromisoformat(day), number) for number in count())
    solved = ((seed, solve(open_daily(seed)[0], DAILY_RULES)) for seed in seeds)
    return next(DailyDeal(seed, *par) for seed, par in solved if par)


async def stock_deals(site, *days):
    """Stores these dates' deals, which spares a test the solver's process."""
    for day in days:
        await site.nodes[0].context[DailyStore].keep_deal(date.fromisoformat(day), known_deal(day))


async def deal_daily(site, day="today", token=None, node=0):
    token = token or new_token()
    player = await site.join(await site.create(token, node, daily=day), token=token, node=node)
    await player.do("start")
    return player


def par_line(player):
    return msgspec.to_builtins(known_deal(player.room["settings"]["daily"]).par_line)


async def play_line(player, line):
    """Makes these moves, each when its turn comes, and waits for the turn after or the end."""
    for move in [*line, None]:
        await player.until(lambda: player.game["legal"] or player.game.get("result"))
        if move:
            await player.do(**move | {"step": player.game["step"]})


async def follow_hints(player):
    """Plays the round out by its hints, and returns them."""
    while player.game["legal"]:
        await player.send("hint", step=player.game["step"])
        await player.until(lambda: player.messages[-1]["t"] == "hint")
        await play_line(player, [player.messages[-1]["move"]])
    return [message["move"] for message in player.messages if message["t"] == "hint"]


async def win_daily(site, day="today", token=None, node=0):
    player = await deal_daily(site, day, token, node)
    await play_line(player, par_line(player))
    assert player.game["result"]["winner"] == 0
    return player


async def standings(site, day="today", node=0):
    """Players, winners and the histogram."""
    daily = (await site.request("GET", f"/api/daily/{day}", node=node)).json()
    wins = {row["turns"]: row["players"] for row in daily["histogram"]}
    return daily["players"], daily["won"], wins


async def history(site, token, node=0):
    return (await site.request("GET", "/api/me/dailies", token, node)).json()
