"""Links as chat apps leave them, and addresses that lead nowhere."""

import re
from urllib.parse import quote

import pytest

from crazy_eights.web.addresses import without_ending
from tests.support.site import Site

LINKS = ("", "daily", "guide", "r/K7M2QX", "r/K7M2QX/tv", "r/K7M2QX/replay/12", "c/K7M2QX23AB")
ENDINGS = (")", ").", ",", "!", "*", "_", "--", '">', "。", "…", "\u200b", "\n", " 🎉", "/)")
PAGE = {"Accept": "text/html,*/*"}


@pytest.mark.parametrize("link", LINKS)
def test_what_follows_a_link_is_no_part_of_it(link):
    assert {without_ending(f"/{link}{ending}") for ending in ENDINGS} == {f"/{link}"}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("/r/K7M2QX.See you", "/r/K7M2QX"),
        ("/r/K7M2QX at 8", "/r/K7M2QX"),
        ("/R/k7m 2qx", "/r/k7m2qx"),
        ("/r/K7M-2QX.", "/r/K7M-2QX"),
        ("/rules/a_B-.1).", "/rules/a_B-.1)."),
        ("/.well-known/thing", "/.well-known/thing"),
        ("//other.test", "//other.test"),
    ],
)
def test_a_link_keeps_what_is_its_own(typed, meant):
    assert without_ending(typed) == meant


@pytest.mark.parametrize("root", ["", "/cards"])
async def test_a_mangled_link_leads_to_its_page(redis_url, root):
    async with Site(redis_url, nodes=1, root_path=root) as site:
        for link in LINKS:
            answer = await site.request("GET", f"{root}/{link}{quote(').”')}?seat=1")
            assert (answer.status_code, answer.headers["Location"]) == (
                307,
                f"{root}/{link}?seat=1",
            )
            assert (await site.request("GET", f"{root}/{link}")).status_code == 200


async def test_a_mistyped_address_gets_a_page_and_a_program_gets_json(site):
    page = await site.request("GET", "/dialy", headers=PAGE | {"Accept-Language": "de-AT"})
    assert page.status_code == 404
    assert "Diese Seite gibt es nicht" in page.text and 'href="/"' in page.text
    for path, headers in (("/api/nothing", PAGE), ("/dialy", {})):
        answer = await site.request("GET", path, headers=headers)
        assert (answer.status_code, answer.json()["error"]["code"]) == (404, "not_found")


async def test_the_manifest_and_the_words_for_no_script_are_in_the_readers_language(site):
    page = (await site.request("GET", "/", headers={"Accept-Language": "ru"})).text
    assert "Как играть" in re.search("<noscript>.*</noscript>", page)[0]
    manifest = await site.request("GET", re.search('"manifest" href="(.*?)"', page)[1])
    assert manifest.json()["lang"] == "ru" and "друзьями" in manifest.json()["description"]
