"""A game over days goes on with no socket open, and outlives its nodes."""

from tests.support.site import eventually

DAY_S = 86_400


async def test_the_clock_and_the_bots_move_after_every_node_was_replaced(site):
    ann, bob = await site.table("Ann", "Bob", seats=3, slow=True, turn_seconds=DAY_S)
    await site.arrange(ann.code, "KH 2C", "QH 3C", "JH 4C", top="5H")
    await ann.move("play", card="KH")
    for player in (ann, bob):
        await player.drop()
    while site.nodes:
        await site.nodes.pop().stop()
    await site.add_node()

    async def top_is_the_bots_card():
        return (await site.stored(ann.code)).room.game.round.discards[-1] == "JH"

    site.clock.advance(DAY_S)
    await eventually(top_is_the_bots_card)
    await eventually(lambda: not site.nodes[0].node.rooms)
    ann = await site.rejoin(ann)
    played = [(each["card"], each.get("auto")) for each in ann.events if each["e"] == "played"]
    assert played == [("KH", None), ("QH", True), ("JH", None)]
    assert (ann.game["turn"], ann.game["clock_ms"]) == (0, DAY_S * 1000)
