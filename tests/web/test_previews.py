import html
import re

import pytest

from crazy_eights.node.limits import Limits
from tests.features.people.calls import call, stored_bytes
from tests.support.site import Site
from tools.harness.player import new_token


async def title_of(site, path):
    page = await site.request("GET", path)
    assert page.status_code == 200
    return html.unescape(re.search('property="og:title" content="([^"]*)"', page.text)[1])


async def test_a_preview_names_the_host_the_daily_or_the_circle_and_changes_nothing(site):
    (ann,) = await site.table('"><b>Ann\\1 {{url}}', start=False)
    (alone,) = await site.table("Bob", private=True)
    circle = await call(site, "POST", "/circles", new_token(), {"name": "Cousins"})
    usual, before = await title_of(site, "/"), await site.stored(ann.code)
    expected = {
        f"/r/{ann.code.lower()}": '"><b>Ann\\1 {{url}} invites you to play Crazy Eights',
        f"/r/{alone.code}": usual,
        "/r/222222": usual,
        "/?daily=1": "Crazy Eights daily number 166",
        "/daily?date=2026-01-02": "Crazy Eights daily number 2",
        "/daily?date=soon": usual,
        f"/c/{circle['code']}": "Join Cousins for the Crazy Eights daily",
    }
    assert {path: await title_of(site, path) for path in expected} == expected
    assert await site.stored(ann.code) == before and "daily:" not in await stored_bytes(site)

    for path in (f"/r/{ann.code}", f"/r/{ann.code}/replay/1", "/c/X", "/daily"):
        page, unlisted = await site.request("GET", path), path != "/daily"
        assert ('content="noindex"' in page.text, "x-robots-tag" in page.headers) == (unlisted,) * 2
        assert "<b>Ann" not in page.text


async def test_previews_are_no_way_to_try_codes(redis_url):
    async with Site(redis_url, nodes=1, limits=Limits(wrong_codes_per_minute=2)) as site:
        (ann,) = await site.table("Ann", start=False)
        titles = [await title_of(site, f"/r/{code}") for code in ("222222", "333333", ann.code)]
        assert len(set(titles)) == 1


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"preset": "prsi"}, "Ann invites you to play Prší"),
        ({"preset": "hundred_and_one"}, "Ann invites you to play 101"),
        (
            {"rules": {"jokers": True}, "rules_name": "Oma <3", "seats": 3},
            "Oma &lt;3 for 3 players",
        ),
    ],
)
async def test_an_invitation_names_the_game_or_the_saved_rules(site, settings, words):
    (ann,) = await site.table("Ann", start=False, **settings)
    assert words in (await site.request("GET", f"/r/{ann.code}")).text
