"""A circle's matches by month, and what it opens for its members."""

import pytest
from msgspec.structs import replace

from crazy_eights.features.circles.store import CircleStore
from crazy_eights.features.people.devices import hash_token
from crazy_eights.features.seasons.seasons import Seasons
from crazy_eights.features.seasons.store import SeasonStore
from crazy_eights.rooms.effects import MatchEnded
from crazy_eights.rooms.state import Player
from crazy_eights_protocol.settings import Settings
from tests.features.cups.night import Night
from tests.features.people.calls import call, delete, named, refusal, stored_bytes, swept
from tests.support.site import eventually


async def circle_of(site, *names):
    tokens = [await named(site, name) for name in names]
    code = (await call(site, "POST", "/circles", tokens[0], {"name": "Cousins"}))["code"]
    for token in tokens[1:]:
        await call(site, "POST", f"/circles/{code}/members", token)
    return f"/circles/{code}", *tokens


async def beat(site, winner, *losers):
    code = await site.create(winner, seats=1 + len(losers), rules={"target": None})
    first, *_ = [await site.join(code, "Any", token) for token in (winner, *losers)]
    await first.do("start")
    await site.arrange(code, "KH", *("2C", "3C")[: len(losers)], top="5H")
    await first.move("play", card="KH")
    return code


async def table(site, circle, token):
    season = await call(site, "GET", f"{circle}/season", token)
    return [(row["place"], row["name"], row["wins"], row["played"]) for row in season["standings"]]


async def test_matches_between_members_count_and_past_winners_are_kept(site):
    circle, ann, bob, cy = await circle_of(site, "Ann", "Bob", "Cy")
    outsider = await named(site, "Di")
    await beat(site, ann, bob, outsider)
    await beat(site, cy, ann)
    await beat(site, bob, outsider)
    assert await table(site, circle, bob) == [(1, "Cy", 1, 1), (2, "Ann", 1, 2), (3, "Bob", 0, 1)]
    assert await refusal(site, "GET", f"{circle}/season", outsider) == (403, "circle_outsider")
    exported = (await call(site, "GET", "/me/export", ann))["seasons"]
    assert [(each["month"], each["wins"], each["played"]) for each in exported] == [
        ("2026-06", 1, 2)
    ]

    site.clock.advance(20 * 86_400)
    await call(site, "DELETE", f"{circle}/members/me", cy)
    season = await call(site, "GET", f"{circle}/season", ann)
    assert (season["standings"], season["winners"]) == ([], [{"month": "2026-06", "names": ["Cy"]}])

    await delete(site, cy)
    season = await call(site, "GET", f"{circle}/season", ann)
    assert season["winners"] == [{"month": "2026-06", "names": [None]}]
    months = await site.nodes[0].context[SeasonStore].months(circle.split("/")[-1])
    assert len(months["2026-06"]) == 3 and hash_token(cy) not in months["2026-06"]


def won_by_first(site, *tokens):
    players = tuple(Player(hash_token(token), "Any", "person") for token in tokens)
    scores, now_ms = (9, *[0] * len(tokens[1:])), site.clock.now_ms()
    return MatchEnded("K7M2QX", 1, 1, "friends", Settings(), players, scores, 0, None, now_ms)


async def merge(site, former, heir):
    code = (await call(site, "POST", "/transfers", heir))["code"]
    await call(site, "POST", f"/transfers/{code}", former)
    await swept(site)


def just_before(monkeypatch, kind, method, happening):
    """Only before the method's next call."""
    original = getattr(kind, method)

    async def delayed(*arguments):
        monkeypatch.setattr(kind, method, original)
        await happening()
        return await original(*arguments)

    monkeypatch.setattr(kind, method, delayed)


async def test_a_match_counts_once_by_its_id(site):
    circle, ann, bob = await circle_of(site, "Ann", "Bob")
    ended = won_by_first(site, ann, bob)
    for node, match in zip(site.nodes, (ended, replace(ended, at_ms=ended.at_ms + 1)), strict=True):
        await node.context[Seasons].count(match)
    assert await table(site, circle, ann) == [(1, "Ann", 1, 1), (2, "Bob", 0, 1)]
    await site.nodes[0].context[Seasons].count(replace(ended, match=2, left=(0,)))
    assert await table(site, circle, ann) == [(1, "Ann", 1, 2), (2, "Bob", 0, 2)]


async def test_a_match_counts_for_an_heir_who_is_not_yet_in_the_circle(site, monkeypatch):
    circle, ann, bob = await circle_of(site, "Ann", "Bob")
    seasons, ended = site.nodes[0].context[Seasons], won_by_first(site, ann, bob)
    just_before(monkeypatch, CircleStore, "_list", lambda: seasons.count(ended))
    await merge(site, bob, await named(site, "Heir"))
    assert await table(site, circle, ann) == [(1, "Ann", 1, 1), (2, "Heir", 0, 1)]


@pytest.mark.parametrize("step", [(CircleStore, "load"), (SeasonStore, "count")])
async def test_a_merge_may_overtake_the_count(site, monkeypatch, step):
    circle, ann, bob = await circle_of(site, "Ann", "Bob")
    heir = await named(site, "Heir")
    just_before(monkeypatch, *step, lambda: merge(site, bob, heir))
    await site.nodes[0].context[Seasons].count(won_by_first(site, ann, bob))
    assert await table(site, circle, ann) == [(1, "Ann", 1, 1), (2, "Heir", 0, 1)]


async def test_a_count_that_a_deletion_overtakes_brings_nobody_back(site, monkeypatch):
    circle, ann, bob, cy = await circle_of(site, "Ann", "Bob", "Cy")
    just_before(monkeypatch, SeasonStore, "count", lambda: delete(site, cy))
    await site.nodes[0].context[Seasons].count(won_by_first(site, ann, bob, cy))
    assert hash_token(cy) not in await stored_bytes(site, "season")
    assert await table(site, circle, ann) == [(1, "Ann", 1, 1), (2, "Bob", 0, 1)]


async def test_tallies_do_not_pass_to_an_heir_who_was_deleted_meanwhile(site, monkeypatch):
    circle, ann, bob = await circle_of(site, "Ann", "Bob")
    heir, context = await named(site, "Heir"), site.nodes[0].context
    await context[Seasons].count(won_by_first(site, ann, bob))
    just_before(
        monkeypatch, SeasonStore, "pass_on", lambda: context[Seasons].erase(hash_token(heir))
    )
    await merge(site, bob, heir)
    assert hash_token(heir) not in await stored_bytes(site, "season")
    assert await table(site, circle, ann) == [(1, "Ann", 1, 1), (2, None, 0, 1)]


async def test_members_are_offered_a_table_and_a_cup_while_those_are_open(site):
    circle, ann, bob = await circle_of(site, "Ann", "Bob")

    async def offered(token):
        found = (await call(site, "GET", "/me/invitations", token))["invitations"]
        return [(each["kind"], each["code"], each["circle"]) for each in found]

    outsider = await named(site, "Di")
    assert await refusal(site, "POST", f"{circle}/tables", outsider) == (403, "circle_outsider")
    assert (await refusal(site, "POST", f"{circle}/tables", ann, {"private": True}))[0] == 400
    code = (await call(site, "POST", f"{circle}/tables", ann))["code"]
    site.clock.advance(1)
    night = await Night.of(site, path=f"{circle}/cups", organiser=ann, rounds=1)
    assert await offered(bob) == [("cup", night.code, "Cousins"), ("table", code, "Cousins")]
    assert await offered(outsider) == []

    await night.join("Bob", bob)
    await night.join("Ann", ann)
    await night.join("Di", outsider)
    assert await offered(outsider) == [("cup", night.code, None)]
    await night.play(1)
    assert [row[3] for row in await table(site, circle, ann)] == [1, 1]
    site.clock.advance(3600)
    assert await offered(bob) == []


async def test_members_who_gave_a_name_only_to_a_cup_go_by_that(site):
    circle, owner = await circle_of(site, "Owner")
    night = await Night.of(site, "Ann", "Bob", rounds=1)
    for token in night.tokens.values():
        await call(site, "POST", f"{circle}/members", token)
    await night.play(1)

    async def is_named():
        return {row[1] for row in await table(site, circle, owner)} == {"Ann", "Bob"}

    await eventually(is_named)
