"""Every command of the socket, until it is answered, at a table that has watchers."""

from typing import get_args

from crazy_eights_protocol.commands import Command
from tools.bench.cases import RunFailed
from tools.bench.waits.stage import Stage
from tools.harness.player import Player, new_token, sensible_move

_WATCHERS = 9
_RULES = {"voluntary_draw": True, "keep_drawn": True, "auto_pass": False, "draw_limit": 1}


async def time_socket(stage: Stage) -> None:
    async def do(player: Player, t: str, **fields: object) -> None:
        await player.caught_up()
        async with stage.timing(t):
            await player.do(t, **fields)

    async def mover() -> Player | None:
        for player in players:
            await player.caught_up()
        return next((player for player in players if player.game["legal"]), None)

    players = ann, bob, *_ = await stage.table(new_token(), seats=5)
    for _ in range(_WATCHERS * stage.scale):
        async with stage.timing("hello"):
            watcher = await stage.join(ann.code, watch=True)
    await do(watcher, "sit")
    await do(watcher, "stand")
    await do(ann, "ping")
    await do(ann, "rename", name="Ann")
    await do(ann, "configure", settings={"rules": _RULES})
    await do(ann, "set_seat", seat=4, bot=None)
    await do(ann, "swap_seats", seat=2, **{"with": 3})
    await do(ann, "remove", person=watcher.room["person"], may_return=True)
    await do(ann, "lock", locked=True)
    await do(ann, "start", fill=False)
    await do(ann, "pause")
    await do(ann, "resume")
    await do(ann, "react", reaction="wow")
    await do(ann, "say", text="ü" * 200)
    first = await mover()
    for t in ("draw", "pass"):
        await do(first, t, step=first.game["step"])
    while player := await mover():
        await do(player, **sensible_move(player.game))
    await do(ann, "ready", round=1)
    await do(ann, "to_lobby")
    await do(ann, "make_host", person=bob.room["person"])
    async with stage.timing("leave"):
        await ann.send("leave")
        await ann.closed()

    alone = await _dealt(stage, bots="easy", bot_delay_ms=0, seats=2)
    await alone.until(lambda: alone.game["legal"])
    async with stage.timing("hint"):
        await alone.send("hint", step=alone.game["step"])
        await alone.until(lambda: any(each["t"] == "hint" for each in alone.messages))
    await do(await _dealt(stage, seats=2, here=[{"seat": 1, "name": "Bob"}]), "look", seat=0)
    if missed := {each.__struct_config__.tag for each in get_args(Command)} - set(stage.laps):
        raise RunFailed(f"These commands are not timed: {sorted(missed)}")


async def _dealt(stage: Stage, **settings: object) -> Player:
    token = new_token()
    player = await stage.join(await stage.open_room(token, private=True, **settings), token)
    await player.do("start")
    return player
