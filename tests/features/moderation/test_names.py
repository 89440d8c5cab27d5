"""A name that is hidden or replaced is so wherever another person could read it."""

import asyncio

import pytest

from crazy_eights.features.people.devices import hash_token
from crazy_eights.names import decency
from crazy_eights.node.site import SiteSettings
from tests.features.moderation.test_admin import SECRET, act
from tests.features.online.tables import quick_match
from tests.features.people.calls import call
from tests.support.evening import Evening
from tests.support.site import Site, eventually
from tools.harness.player import new_token


@pytest.fixture
async def site(redis_url):
    async with Site(redis_url, site=SiteSettings(admin_secret=SECRET)) as site:
        yield site


async def played(site, name):
    """Ann has beaten somebody of that name, who has said something."""
    ann, other = await site.table("Ann", name, seats=2, rules={"target": None})
    await other.do("say", text="Hello")
    await asyncio.gather(ann.play_to("match_over"), other.play_to("match_over"))
    return ann, other


async def all_that_is_read(site, code, token=None):
    """The sync, the record and the replay."""
    watcher = await site.join(code, "Wes", token, watch=True)
    paths = (f"/api/rooms/{code}/rounds/1{more}" for more in ("", "/replay"))
    answers = [(await site.request("GET", path)).raise_for_status().text for path in paths]
    return [repr(watcher.messages[0]), *answers]


async def test_listing_hides_a_name_in_the_rounds_that_came_before(site):
    ann, other = await played(site, "Shithead")
    assert all("Shithead" in text for text in await all_that_is_read(site, ann.code))
    await other.do("rename", name="Bob")
    await ann.do("configure", settings={"listed": True})
    made_up = decency.made_up_name(hash_token(other.token))
    for text in await all_that_is_read(site, ann.code):
        assert "Shithead" not in text and made_up in text


async def test_an_imposed_name_replaces_the_old_on_open_screens(site):
    ann, rude = await played(site, "Rude")
    await act(site, "rename", person=hash_token(rude.token), name="Robert")
    await ann.until(lambda: ann.game["result"]["names"] == ["Ann", "Robert"])
    assert [line["name"] for line in ann.messages[-1]["talk"]] == ["Robert"]


async def test_an_imposed_name_reaches_old_tables_histories_and_circles(site):
    ann, rude = await played(site, "Rude")
    await call(site, "PATCH", "/me", rude.token, {"name": "Rude"})
    circle = (await call(site, "POST", "/circles", ann.token, {"name": "Cousins"}))["code"]
    await call(site, "POST", f"/circles/{circle}/members", rude.token)
    await call(
        site, "POST", f"/rooms/{ann.code}/blocks", ann.token, {"person": rude.room["person"]}
    )
    for player in (ann, rude):
        await player.drop()
    await eventually(lambda: not any(each.node.rooms for each in site.nodes))
    site.clock.advance(1)
    await act(site, "rename", person=hash_token(rude.token), name="Robert")
    site.clock.advance(120)  # No node has it among its fresh sanctions any more.
    paths = ("/me/games", "/me/form", "/me/blocks", "/me/export", f"/circles/{circle}")
    own = [repr(await call(site, "GET", path, ann.token)) for path in paths]
    for text in (*own, *await all_that_is_read(site, ann.code)):
        assert "Rude" not in text and "Robert" in text


async def test_the_monthly_table_follows_a_change_of_name_through_the_filter(site):
    ann, bob = await quick_match(site, "Ann", "Bob")
    await call(site, "PUT", "/me/rating", ann.token, {"listed": True})
    await asyncio.gather(ann.play_to("match_over"), bob.play_to("match_over"))
    made_up = decency.made_up_name(hash_token(ann.token))
    for chosen, shown in ((None, "Ann"), ("Annie", "Annie"), ("Shithead", made_up)):
        await call(site, "PATCH", "/me", ann.token, {"name": chosen})
        assert [row["name"] for row in (await call(site, "GET", "/ratings", None))["players"]] == [
            shown
        ]


def test_a_game_over_days_hides_the_name_in_its_last_round_and_its_pause():
    table = Evening("bob", seats=2, slow=True, rules={"target": 500})
    table.do("bob", "rename", name="Shithead")
    table.play_out()
    for who in ("ann", "bob"):
        table.ask(who, "ready", round=1)
    table.do("bob", "pause")
    assert repr(table["ann"].room).count("Shithead") == 3
    table.do("ann", "configure", settings={"listed": True})
    assert repr(table["ann"].room).count(decency.made_up_name("bob")) == 3


def test_a_table_is_listed_even_if_no_name_passes_the_filter(monkeypatch):
    monkeypatch.setattr(decency, "is_decent", lambda name: False)
    monkeypatch.setattr(decency, "made_up_name", lambda identity: "Koala 455")
    table = Evening("bob", start=False, seats=2)
    table.do("ann", "configure", settings={"listed": True})
    assert [seat["name"] for seat in table["ann"].room["seats"]] == ["Koala 455", "Koala 455 2"]


def test_strangers_cannot_pass_for_each_other_in_another_alphabet():
    table = Evening(start=False, listed=True)
    table.join("bob", name="\u0410nn")
    assert table["ann"].room["seats"][1]["name"] == "\u0410nn 2"


@pytest.mark.parametrize(("name", "is_hidden"), [("Shithead", True), (" Ann ", False)])
async def test_the_owner_of_a_name_can_ask_what_strangers_see(site, name, is_hidden):
    token = new_token()
    answer = await site.request("POST", "/api/me/public-name", token, json={"name": name})
    assert answer.json() == {
        "shown": decency.made_up_name(hash_token(token)) if is_hidden else None
    }


async def test_somebody_who_was_renamed_is_not_told_of_a_made_up_name(site):
    (rude,) = await site.table("Shithead", start=False)
    await act(site, "rename", person=hash_token(rude.token), name="Robert")
    answer = await call(site, "POST", "/me/public-name", rude.token, {"name": "Shithead"})
    assert answer == {"shown": None}
