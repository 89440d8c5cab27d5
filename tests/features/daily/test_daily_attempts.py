"""Which attempt is ranked, and what it does to the standings and the streak."""

import asyncio

import pytest

from tests.support.dailies import (
    deal_daily,
    history,
    known_deal,
    par_line,
    play_line,
    standings,
    stock_deals,
    win_daily,
)
from tools.harness.player import new_token

TODAY, DAY_S = "2026-06-15", 86_400
PAR = known_deal(TODAY).par


@pytest.fixture(autouse=True)
async def deals(site):
    await stock_deals(site, "2026-06-14", TODAY, "2026-06-16", "2026-06-17")


def ranking(player):
    return player.room["attempt"]["ranking"]


async def own_result(site, token):
    (result,) = (await history(site, token))["results"]
    return result["ranked"], result["turns"], result["best"], result["solved"]


async def test_equal_moves_give_equal_games_on_any_node(site):
    ann, bob = await win_daily(site), await win_daily(site, node=1)
    assert ann.events == bob.events
    assert ranking(ann) == ranking(bob) == "ranked"
    assert await standings(site, node=1) == (2, 2, {PAR: 2})
    assert await own_result(site, ann.token) == ("won", PAR, PAR, True)


async def test_a_second_win_in_the_same_room_or_another_is_not_counted(site):
    ann = await win_daily(site)
    await ann.do("ready", round=1)
    await play_line(ann, par_line(ann))
    elsewhere = await win_daily(site, token=ann.token, node=1)
    assert ranking(ann) == ranking(elsewhere) == "retry"
    assert await standings(site) == (1, 1, {PAR: 1})


async def test_leaving_is_a_loss_and_a_later_win_keeps_the_streak(site):
    ann = await deal_daily(site)
    await ann.send("leave")
    await ann.closed()
    assert await standings(site) == (1, 0, {})
    await win_daily(site, token=ann.token)
    assert await standings(site) == (1, 0, {})
    assert await own_result(site, ann.token) == ("lost", None, PAR, True)


async def test_a_room_that_was_never_dealt_is_no_attempt(site):
    token = new_token()
    await site.join(await site.create(token, daily="today"), token=token)
    assert (await history(site, token))["results"] == []
    assert ranking(await deal_daily(site, token=token)) == "ranked"


async def test_of_rooms_dealt_at_once_on_two_nodes_none_can_be_won_as_a_first_try(site):
    token = new_token()
    tabs = await asyncio.gather(*(deal_daily(site, token=token, node=n % 2) for n in range(6)))
    await asyncio.gather(*(play_line(tab, par_line(tab)) for tab in tabs))
    assert {ranking(tab) for tab in tabs} == {"retry"}
    assert await standings(site) == (1, 0, {})


@pytest.mark.parametrize(("hint", "wait_s"), [(False, 0), (True, 0), (False, DAY_S)])
async def test_dealing_a_second_copy_loses_the_first(site, hint, wait_s):
    first = await deal_daily(site)
    if hint:
        await first.move("hint")
    (result,) = (await history(site, first.token))["results"]
    assert (result["room"], result["unfinished"]) == (first.code, True)
    site.clock.advance(wait_s)
    await deal_daily(site, TODAY, first.token, node=1)
    await first.until(lambda: ranking(first) == "retry")
    await play_line(first, par_line(first))
    assert await standings(site, TODAY) == (1, 0, {})
    assert await own_result(site, first.token) == ("lost", None, PAR, True)


async def test_a_hinted_attempt_counts_among_the_players_and_not_the_winners(site):
    ann = await deal_daily(site)
    await ann.move("hint")
    await play_line(ann, par_line(ann))
    assert ranking(ann) == "hinted"
    assert await standings(site) == (1, 0, {})
    assert await own_result(site, ann.token) == ("unranked", None, PAR, True)
    (result,) = (await history(site, ann.token))["results"]
    assert (result["hinted"], result["unfinished"]) == (True, False)


async def test_a_hint_does_not_erase_a_loss(site):
    ann = await deal_daily(site)
    await site.arrange(ann.code, "KH 2C", "QH", "3C", top="5H")
    await ann.move("hint")
    await ann.move("play", card="KH")
    await ann.until(lambda: ann.game.get("result"))
    assert await standings(site) == (1, 0, {})
    assert await own_result(site, ann.token) == ("lost", None, None, False)


async def test_a_lost_archive_game_leaves_a_mark(site):
    ann = await deal_daily(site, "2026-06-14")
    await ann.do("stand")
    assert await own_result(site, ann.token) == (None, None, None, False)


async def test_an_attempt_that_ends_the_next_day_belongs_to_its_own_date(site):
    ann = await deal_daily(site)
    site.clock.advance(DAY_S * 1.5 - 1)
    await play_line(ann, par_line(ann))
    assert await standings(site, TODAY) == (1, 1, {PAR: 1})
    assert await standings(site) == (0, 0, {})
    await win_daily(site, token=ann.token)
    assert (await history(site, ann.token))["streak"] == 2


async def test_an_attempt_that_outlasts_the_next_day_is_not_ranked(site):
    ann = await deal_daily(site)
    site.clock.advance(DAY_S * 1.5)
    assert await standings(site, TODAY) == (1, 0, {})
    await play_line(ann, par_line(ann))
    assert ranking(ann) == "late"
    assert await standings(site, TODAY) == (1, 0, {})
    assert await own_result(site, ann.token) == ("unranked", None, PAR, False)


async def test_archive_play_changes_no_standings_and_no_streak(site):
    ann = await win_daily(site, "2026-06-14")
    assert ranking(ann) == "archive"
    assert await standings(site, "2026-06-14") == (0, 0, {})
    assert await own_result(site, ann.token) == (None, None, known_deal("2026-06-14").par, False)


async def test_results_follow_a_person_to_another_device(site):
    ann, phone = await win_daily(site), new_token()
    transfer = (await site.request("POST", "/api/transfers", ann.token)).json()
    await site.request("POST", f"/api/transfers/{transfer['code']}", phone, node=1)
    assert await own_result(site, phone) == ("won", PAR, PAR, True)
    assert ranking(await deal_daily(site, token=phone)) == "retry"


async def test_nobody_else_can_be_let_in_to_see_the_deal(site):
    ann = await deal_daily(site)
    await ann.ask("lock", locked=False)
    assert (await site.join(ann.code, "Bob", watch=True)).close_code == 4403


async def test_nobody_can_watch_the_deal_before_their_ranked_attempt(site):
    token = new_token()
    ann = await site.join(await site.create(token, daily="today"), token=token)
    await ann.do("stand")
    assert await ann.ask("start") == "not_seated"
    await ann.do("sit")
    await ann.do("start")
    assert (ann.room["you"], ranking(ann)) == (0, "ranked")


async def test_the_best_win_keeps_its_own_label(site):
    async def best():
        (result,) = (await history(site, ann.token))["results"]
        return result["best"], result["best_ranking"], result["best_hinted"]

    ann = await deal_daily(site)
    await ann.move("hint")
    await play_line(ann, par_line(ann))
    assert await best() == (PAR, "hinted", True)
    await ann.do("ready", round=1)
    assert not ann.room["attempt"]["hinted"]
    await ann.move("hint")
    assert (ranking(ann), ann.room["attempt"]["hinted"]) == ("retry", True)
    await win_daily(site, token=ann.token)
    assert await best() == (PAR, "retry", False)
