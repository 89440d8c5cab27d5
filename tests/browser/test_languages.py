"""Each person reads their own language."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE

BLOCK_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no'); }})"


@pytest.mark.parametrize("storage", ["kept", "blocked"])
def test_the_browser_chooses_until_the_person_does(visitor, storage):
    ann = visitor(None, size=PHONE, locale="de-AT")
    if storage == "blocked":
        ann.context.add_init_script(BLOCK_STORAGE)
    html = ann.open().page.locator("html")
    expect(ann.button("Mit Freunden spielen")).to_be_visible()
    expect(html).to_have_attribute("lang", "de")

    ann.page.get_by_label("Sprache").select_option(label="العربية")
    expect(ann.button("اللعب مع الأصدقاء")).to_be_visible()
    ann.page.reload()
    expect(html).to_have_attribute("lang", "ar")
    expect(html).to_have_attribute("dir", "rtl")


def test_court_cards_have_the_languages_letters_unless_turned_off(visitor):
    ann = visitor(locale="de").open()
    queen = ann.page.locator('[aria-label="Karo-Dame"] .card-corner').first
    expect(queen.locator(".own")).to_be_visible()
    expect(queen.locator(".english")).to_be_hidden()
    ann.button("Optionen").click()
    ann.button("Karten und Tisch").click()
    ann.page.get_by_label("Bildkarten mit B D K").uncheck()
    expect(queen.locator(".english")).to_be_visible()
    expect(queen.locator(".own")).to_be_hidden()


def test_arrows_point_the_way_that_the_text_runs(visitor):
    ann = visitor(locale="ar").open("daily")
    earlier, later = (ann.page.locator(".calendar-head .icon").nth(at) for at in (0, 1))
    expect(earlier).to_have_css("scale", "-1 1")
    assert earlier.bounding_box()["x"] > later.bounding_box()["x"]
