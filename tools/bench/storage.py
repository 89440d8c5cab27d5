"""What play costs Redis in bytes. The figures do not depend on the machine's load."""

import asyncio
from statistics import fmean
from typing import Any

import redis

from tools.bench.cases import SEATS
from tools.harness.patience import wait_until
from tools.harness.player import Player, new_token, sensible_move
from tools.harness.rig import running
from tools.harness.serving import fetch

# Enough moves to take in the snapshots that are written now and then.
WINDOW_MOVES = 500
# Matches differ in length, and so in size.
MATCHES = 40
_FREE_DRAW = {"voluntary_draw": True, "draw_limit": 1, "keep_drawn": True, "auto_pass": False}


def measure(matches: int) -> dict[str, float]:
    with running(nodes=1) as rig, redis.Redis.from_url(rig.redis_url) as store:
        sizes = asyncio.run(_file_sizes_in_a_long_round(rig.urls[0], store))
        rooms = [asyncio.run(_bytes_of_a_match(rig.urls[0], store)) for _ in range(matches)]
    return {
        "long_round_moves": len(sizes) - 1,
        "aof_bytes_early": (sizes[WINDOW_MOVES] - sizes[0]) / WINDOW_MOVES,
        "aof_bytes_late": (sizes[-1] - sizes[-1 - WINDOW_MOVES]) / WINDOW_MOVES,
        "match_bytes": fmean(rooms),
    }


async def _file_sizes_in_a_long_round(url: str, store: Any) -> list[int]:
    """Before each move. Everybody draws on every turn, so the round runs to its cap on turns."""
    _, players = await _dealt(url, SEATS, rules=_FREE_DRAW)
    sizes = []
    while (seat := players[0].game["turn"]) is not None:
        sizes.append(store.info("persistence")["aof_current_size"])
        game = players[seat].game
        draw = {"t": "draw", "step": game["step"]}
        await players[seat].send(**draw if game["legal"]["draw"] else sensible_move(game))
        await _all_past(players, game["step"])
    for player in players:
        await player.drop()
    return sizes


async def play_a_match(url: str) -> str:
    """The code of a room in which one person has played a match against three bots, and gone."""
    code, (player,) = await _dealt(url, 1, bot_delay_ms=0)
    await player.play_to("match_over")
    await player.drop()
    return code


async def _bytes_of_a_match(url: str, store: Any) -> int:
    code = await play_a_match(url)
    keys = store.keys(f"*{{{code}}}*")
    await asyncio.to_thread(wait_until, lambda: not any(_has_effects(store, key) for key in keys))
    return sum(store.memory_usage(key, samples=0) or 0 for key in keys)


def _has_effects(store: Any, key: bytes) -> bool:
    """A match's are stored with it, and forgotten a moment after its end is announced."""
    return any(field.startswith(b"effects:") for field in store.hkeys(key))


async def _dealt(url: str, people: int, **settings: object) -> tuple[str, list[Player]]:
    tokens = [new_token() for _ in range(people)]
    host = {"Authorization": f"Bearer {tokens[0]}"}
    created = fetch(f"{url}/api/rooms", "POST", headers=host, json={"seats": SEATS} | settings)
    code = created.raise_for_status().json()["code"]
    players = [await (await Player.connect(url, code, token)).hello() for token in tokens]
    await players[0].do("start")
    await _all_past(players, 0)
    return code, players


async def _all_past(players: list[Player], step: int) -> None:
    for player in players:
        await player.until(lambda player=player: player.game and player.game["step"] > step)
