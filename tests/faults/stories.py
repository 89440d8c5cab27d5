"""What the stories of faults say again and again."""

import asyncio

from tools.harness.player import sensible_move
from tools.soak.judge import judge

WAITING = {"t": "waiting"}
# Under these rules the seat on turn may always draw, and keeps the turn.
FREE_DRAW = {"preset": "free_draw"}


def errors(player):
    return [message["code"] for message in player.messages if message["t"] == "error"]


async def draw(player):
    """Sends a draw, and waits for nothing."""
    await player.send("draw", step=player.game["step"])


async def all_see(players, condition):
    for player in players:
        await player.until(lambda player=player: condition(player))


async def play_on(player):
    """Plays to the end of the round. Like the browser, it sends its move again after a sync."""

    def moment():
        return player.game["step"], player.syncs

    while not player.game.get("result"):
        acted_at = moment()
        if player.game["legal"]:
            await player.send(**sensible_move(player.game))
        await player.until(lambda acted_at=acted_at: moment() != acted_at)


async def objections(fleet, node, *players):
    """The judge's verdict on a table whose first round has ended."""
    record = await fleet.http.get(f"{node.url}/api/rooms/{players[0].code}/rounds/1")
    return judge([player.witness for player in players], [record.content])


async def finish_round(*players):
    await asyncio.gather(*map(play_on, players))
    assert all(player.game["result"] == players[0].game["result"] for player in players)
