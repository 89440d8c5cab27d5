"""What a row of History says of matches that were long, left, or a daily."""

from tests.features.history.test_history import ONE_ROUND, finish
from tests.features.online.tables import quick_match
from tests.features.people.calls import call
from tests.support.dailies import stock_deals, win_daily
from tests.support.site import eventually


async def games(site, player):
    return await call(site, "GET", "/me/games", player.token)


async def test_a_match_that_somebody_left_is_in_both_histories(site):
    ann, bob = await site.table("Ann", "Bob", seats=2, **ONE_ROUND)
    await bob.send("leave")
    await bob.closed()
    (so_far,) = (await games(site, bob))["finished"]
    assert (so_far["left"], so_far["outcome"], so_far["rounds"]) == ([1], "loss", [])
    assert [each["name"] for each in so_far["players"]] == ["Ann", "Bob"]
    await finish(ann)
    for player in (ann, bob):
        (row,) = (await games(site, player))["finished"]
        assert [each["name"] for each in row["players"]] == ["Ann", "Bob"]
        assert (row["left"], row["rounds"]) == ([1], [1])


async def test_somebody_who_came_back_did_not_leave(site):
    ann, bob = await site.table("Ann", "Bob", seats=2, **ONE_ROUND)
    await bob.do("stand")
    await bob.do("sit")
    await finish(ann, bob)
    assert [row["left"] for row in (await games(site, bob))["finished"]] == [[]]


async def test_each_round_of_a_match_and_of_no_other_can_be_replayed(site):
    ann, bob = await site.table("Ann", "Bob", seats=2, rules={"target": 50})
    for hands, again in ((("5H", "8C"), True), (("5H", "2C"), True), (("5H", "8C"), False)):
        await site.arrange(ann.code, *hands, top="7H")
        await ann.move("play", card="5H")
        for player in (ann, bob) if again else ():
            await player.until(lambda p=player: p.game["phase"] != "playing")
            await player.do("ready", round=player.game["round"])
    assert [row["rounds"] for row in (await games(site, ann))["finished"]] == [[2, 3], [1]]


async def test_a_dailys_row_says_which_it_was_and_offers_no_replay_too_soon(site):
    await stock_deals(site, "2026-06-15", "2026-06-17", "2026-06-18")
    ann = await win_daily(site)
    (row,) = (await games(site, ann))["finished"]
    assert (row["daily"], row["ranking"]) == ("2026-06-15", "ranked")
    assert (row["sealed"], row["replay"]) == (True, False)
    await ann.drop()
    site.clock.advance(2 * 86_400)
    (row,) = (await games(site, ann))["finished"]
    assert (row["sealed"], row["rounds"]) == (False, [1])


async def test_a_quick_match_is_no_longer_open_once_its_seat_is_lost(site):
    players = await quick_match(site, "Ann", "Bob")
    for player in players:
        await player.drop()
    await eventually(lambda: not any(each.node.rooms for each in site.nodes))
    assert len((await games(site, players[0]))["open"]) == 1
    site.clock.advance(30)
    assert (await games(site, players[0]))["open"] == []
