import asyncio
import re

from crazy_eights.features.circles.store import CircleStore
from crazy_eights.features.circles.week import MAX_CIRCLES, MAX_MEMBERS, Entrant, weekly_table
from crazy_eights_protocol.api import DailyResult
from tests.features.people.calls import call, named, refusal, stored_keys
from tests.support.dailies import deal_daily, known_deal, stock_deals, win_daily
from tests.support.site import eventually
from tools.harness.player import new_token

MONDAY = "2026-06-15"


async def circle_of(site, *names):
    tokens = [await named(site, name) for name in names]
    path = "/circles/" + (await call(site, "POST", "/circles", tokens[0], {"name": "Us"}))["code"]
    for token in tokens[1:]:
        await call(site, "POST", f"{path.lower()}/members", token, node=1)
    return path, *tokens


async def members(site, path, token):
    return {row["name"]: row for row in (await call(site, "GET", path, token))["week"]["members"]}


def test_most_wins_come_first_and_then_fewest_turns_over_par():
    def entrant(name, *days):
        outcomes = [("won", day) if isinstance(day, int) else (day, None) for day in days]
        results = [
            DailyResult(f"2026-06-{15 + n}", *each, None, False, None)
            for n, each in enumerate(outcomes)
        ]
        return Entrant(name, name, None, results)

    pars = {"2026-06-15": 8, "2026-06-16": 10}
    entrants = [
        entrant("gave up", "playing", "unranked"),
        entrant("one", 8, "lost"),
        entrant("slow", 12, 12),
        entrant("quick", 9, 10),
        entrant("as quick", 8, 11),
    ]
    table = weekly_table(entrants, pars, now_ms=2**42)
    assert [(row.place, row.name, row.wins, row.over_par) for row in table] == [
        (1, "quick", 2, 1),
        (1, "as quick", 2, 1),
        (3, "slow", 2, 6),
        (4, "one", 1, 0),
        (5, "gave up", 0, 0),
    ]
    assert table[-1].days[0].outcome == "lost"


async def test_a_circle_shows_who_has_played_and_no_card(site):
    await stock_deals(site, MONDAY)
    path, ann, bob, cat = await circle_of(site, "Ann", "Bob", "Cat")
    winner, playing = await win_daily(site, token=bob), await deal_daily(site, token=cat)
    par = known_deal(MONDAY).par

    async def counted():
        today = {name: row["days"][0] for name, row in (await members(site, path, ann)).items()}
        return today == {
            "Bob": {"outcome": "won", "turns": par, "par": par},
            "Ann": None,
            "Cat": {"outcome": "playing", "turns": None, "par": None},
        }

    await eventually(counted)
    text = (await site.request("GET", f"/api{path}", ann)).text
    assert winner.code not in text and playing.code not in text
    assert not re.search(r'"[A2-9TJQK][CDHS]"|[0-9a-f]{32}', text)

    outside = await call(site, "GET", path, new_token())
    assert (outside["name"], outside["size"], outside["week"]) == ("Us", 3, None)

    site.clock.advance(7 * 86_400)
    assert (await members(site, path, ann))["Bob"]["wins"] == 0
    assert (await members(site, f"{path}?week=2026-06-21", ann))["Bob"]["wins"] == 1
    assert (await refusal(site, "GET", f"{path}?week=soon", ann))[0] == 400


async def test_members_leave_or_are_removed(site):
    path, ann, bob, cat = await circle_of(site, "Ann", "Bob", "Cat")
    cats = f"{path}/members/{(await members(site, path, ann))['Cat']['id']}"
    assert await refusal(site, "DELETE", cats, bob) == (403, "circle_owner")

    await call(site, "DELETE", f"{path}/members/me", ann)
    await call(site, "DELETE", cats, bob)
    assert await refusal(site, "POST", f"{path}/members", cat) == (403, "circle_removed")
    assert await call(site, "GET", "/me/circles", cat) == {"circles": []}
    assert (await call(site, "POST", f"{path}/members", ann))["size"] == 2

    await call(site, "DELETE", "/me", bob)
    assert list(await members(site, path, ann)) == ["Ann"]
    await call(site, "DELETE", f"{path}/members/me", ann)
    assert await refusal(site, "GET", path, ann) == (404, "no_circle")
    assert not [key for key in await stored_keys(site) if "circle" in key]


async def test_the_limits_hold_when_all_ask_at_once(site):
    path, ann = await circle_of(site, "Ann")
    stores = [node.context[CircleStore] for node in site.nodes]
    code = path.rpartition("/")[2]
    answers = await asyncio.gather(*(stores[n % 2].join(code, f"{n:032}") for n in range(120)))
    assert answers.count("joined") == MAX_MEMBERS - 1
    assert await refusal(site, "POST", f"{path}/members", new_token()) == (403, "circle_full")

    for _ in range(MAX_CIRCLES - 1):
        await call(site, "POST", "/circles", ann, {"name": "More"})
    assert await refusal(site, "POST", "/circles", ann, {"name": "More"}) == (403, "circles")
    assert await refusal(site, "POST", "/circles", ann, {"name": " \u200b"}) == (400, "circle_name")


def test_a_late_finish_is_not_taken_for_a_hinted_one():
    late = DailyResult("2026-06-15", "unranked", None, 9, False, None)
    hinted = DailyResult("2026-06-16", "unranked", None, 9, True, None, hinted=True)
    (row,) = weekly_table([Entrant("a", "Ann", None, [late, hinted])], {}, now_ms=2**42)
    assert [day.hinted for day in row.days] == [False, True]
