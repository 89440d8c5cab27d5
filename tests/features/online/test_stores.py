"""The stores for play with strangers, on Cluster, which refuses a script that crosses slots."""

import asyncio
from datetime import date

import pytest

from crazy_eights.features.moderation.blocks import BlockStore
from crazy_eights.features.moderation.census import Census, Count
from crazy_eights.features.moderation.decisions import BanInForce, Moderation, Notice
from crazy_eights.features.moderation.reports import MAX_REPORTS, Line, Named, Report, Reports
from crazy_eights.features.online.queues import MatchStore
from crazy_eights.features.online.rating_store import RatingStore, month_of
from crazy_eights.features.online.skill import Skill, rate
from crazy_eights.features.online.walkouts import Walkouts
from crazy_eights.features.people.store import People
from crazy_eights.rooms.effects import Placing
from crazy_eights_protocol.online import MatchWanted
from crazy_eights_protocol.refusals import Refusal
from tests.store.promises import open_store

NOW = 1_780_000_000_000
DAY_MS = 86_400_000


@pytest.fixture
async def store(cluster_url):
    async with open_store(cluster_url) as store:
        yield store


async def test_one_of_two_nodes_opens_the_next_table(store):
    queue, wanted = store.context[MatchStore], MatchWanted()
    seen = (await queue.look(wanted, NOW)).opened
    assert await queue.open(wanted, seen, ["A", "B"], NOW)
    assert not await queue.open(wanted, seen, ["C"], NOW)
    await queue.put_off(wanted, "A", NOW + 5)
    assert await queue.look(wanted, NOW) == (seen + 2, ["B"])
    await queue.offer(wanted, "A", NOW)
    await queue.withdraw(wanted, "B")
    assert (await queue.look(wanted, NOW)).codes == ["A"]
    assert (await queue.look(MatchWanted(seats=2), NOW)).codes == []


async def test_a_person_is_sent_to_one_table(store):
    assert await store.context[MatchStore].send("ann", None, "A") == "A"
    assert await store.context[MatchStore].send("ann", None, "B") == "A"
    assert await store.context[MatchStore].send("ann", "A", "B") == "B"


async def test_a_match_is_rated_once(store):
    placings = {"ann": Placing("Ann", 0), "bob": Placing("Bob", 1)}
    await asyncio.gather(
        *(store.context[RatingStore].count("A:1", placings, NOW) for _ in range(3))
    )
    # As if a node had died with only Ann counted.
    await store.context[People].write("bob", ("DEL", "ratings"))
    await store.context[RatingStore].count("A:1", placings, NOW)
    histories = [await store.context[RatingStore].history(each) for each in placings]
    assert [[each.skill for each in history] for history in histories] == [
        [skill] for skill in rate([Skill(), Skill()], [0, 1])
    ]


async def test_two_matches_that_end_together_both_count(store):
    def beats(other):
        return store.context[RatingStore].count(
            other, {"cy": Placing("Cy", 0), other: Placing(other, 1)}, NOW
        )

    await asyncio.gather(beats("di"), beats("ed"))
    newer, older = await store.context[RatingStore].history("cy")
    assert (newer.matches, older.matches) == (2, 1)
    assert newer.skill.rating > older.skill.rating


async def test_the_monthly_table_shows_those_who_opt_in(store):
    ratings, month = store.context[RatingStore], month_of(NOW)
    await ratings.set_listed("flo", True, NOW)
    assert await ratings.table(month) == {}
    await ratings.count("B:1", {"flo": Placing("Flo", 1), "gus": Placing("Gus", 0)}, NOW)
    assert list(await ratings.table(month)) == ["flo"]
    await ratings.set_listed("gus", True, NOW)
    assert [row.name for row in (await ratings.table(month)).values()] == ["Gus", "Flo"]
    await ratings.set_listed("flo", False, NOW + 31 * DAY_MS)
    assert list(await ratings.table(month)) == ["gus"]


async def test_a_block_works_both_ways_until_it_is_lifted(store):
    conduct = store.context[BlockStore]
    await conduct.block("ann", "bob", "Bob", NOW)
    assert (await conduct.avoids("ann"), await conduct.avoids("bob")) == ({"bob"}, {"ann"})
    await conduct.forget("bob")
    assert (await conduct.blocks("ann"))["bob"].name == ""
    assert await conduct.avoids("bob") == {"ann"}
    await conduct.unblock("ann", "bob")
    assert await conduct.avoids("ann") == await conduct.avoids("bob") == set()


async def test_a_walkout_counts_once(store):
    for _ in range(2):
        await store.context[Walkouts].note("ann", "A:1", NOW)
    assert await store.context[Walkouts].of("ann") == [NOW]


async def test_a_report_stays_until_it_is_dealt_with(store):
    ann, bob, cy = (Named(each, each.title()) for each in ("ann", "bob", "cy"))
    reports, talk = store.context[Reports], (Line(bob, "Boo"), Line(cy, "Hush"))

    def report(id, at_ms=NOW, talk=()):
        return Report(id, at_ms, "A", "public", "talk", ann, bob, talk)

    await reports.file(report("old", NOW - 400 * DAY_MS, talk))
    await asyncio.gather(*(reports.file(report(str(n))) for n in range(MAX_REPORTS - 1)))
    with pytest.raises(Refusal):
        await reports.file(report("one too many"))
    for who in ("ann", "bob", "cy"):
        await reports.forget(who)
    assert (await reports.all())[-1] == report("old", NOW - 400 * DAY_MS, talk[:1])


async def test_bans_and_notices_run_out(store):
    moderation = store.context[Moderation]
    await moderation.ban(BanInForce("bob", "rude", NOW + 10), NOW)
    await moderation.rename("bob", "Robert", NOW)
    await moderation.set_notice(Notice("Hello", NOW + 10))
    assert await moderation.sanctions("bob", NOW) == (True, "Robert")
    assert await moderation.freshly_sanctioned(NOW) == {"bob"}
    assert (len(await moderation.bans(NOW)), await moderation.notice(NOW)) == (1, "Hello")
    assert await moderation.sanctions("bob", NOW + 10) == (False, "Robert")
    assert (await moderation.bans(NOW + 10), await moderation.notice(NOW + 10)) == ([], None)


async def test_the_census_leaves_out_a_dead_node(store):
    await store.context[Census].report("one", Count(NOW, 3, 1), ["A"])
    assert await store.context[Census].report("two", Count(NOW, 4, 2), ["B"]) == Count(NOW, 7, 3)
    assert (await store.context[Census].report("two", Count(NOW + 9000, 4, 2), ["B"])).people == 4
    assert await store.context[Census].codes() == ["B"]
    days = [date(2026, 6, 1), date(2026, 6, 2)]
    for match in ("A:1", "A:2", "A:1"):
        await store.context[Census].count_match(days[0], match)
    assert await store.context[Census].matches_on(days) == [2, 0]
