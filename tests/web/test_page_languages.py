"""A page that needs no script comes in the reader's language, at one address."""

import re

import pytest


@pytest.mark.parametrize(
    ("path", "accepted", "expected"),
    [
        ("/how-to-play", "", "en"),
        ("/how-to-play", "de-AT,de;q=0.9,en;q=0.8", "de"),
        ("/guide/", "ja, en;q=0.2, PT-pt;q=0.7", "pt-BR"),
        ("/guide", "fr;q=0, *;q=0.5", "en"),
        ("/guide", "ru;q=high,;;,nl", "nl"),
        ("/guide?lang=ar", "de", "ar"),
        ("/guide?lang=../index", "es", "es"),
    ],
)
async def test_the_address_then_the_browser_chooses(site, path, accepted, expected):
    answer = await site.request("GET", path, headers={"Accept-Language": accepted})
    direction = "rtl" if expected == "ar" else "ltr"
    assert re.search('<html lang="(.*?)" dir="(.*?)"', answer.text).groups() == (
        expected,
        direction,
    )
    assert "Accept-Language" in answer.headers["Vary"]
