"""Every screen fits every size, can be used by everyone, and weighs little."""

import itertools

import pytest
from playwright.sync_api import expect

from crazy_eights.game.cards import DECK
from tests.browser.visitor import DESKTOP, PHONE, SIDEWAYS, TABLET

BUDGET_BYTES = 70_000
PARTS = (
    ".seat, .stock, .pile, .follow, .status-line, .hand, .own-seat, .hand-tools, .top-bar > button"
)


def boxes(ann, selector):
    return ann.page.locator(selector).evaluate_all(
        """parts => parts.filter(part => part.checkVisibility({visibilityProperty: true}))
            .map(part => ({
                name: part.outerHTML.slice(0, 80), ...part.getBoundingClientRect().toJSON()
            }))"""
    )


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return min(across, min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])) > 1


def clashes(parts):
    return [(a["name"], b["name"]) for a, b in itertools.combinations(parts, 2) if overlap(a, b)]


def expect_usable(ann):
    ann.expect_accessible()
    targets = boxes(ann, "button, select, summary, a.button, label:has(input)")
    assert [box["name"] for box in targets if min(box["width"], box["height"]) < 43.5] == []


@pytest.mark.parametrize("seats", [2, 4, 8, 12])
def test_nothing_overlaps_or_leaves_the_screen(visitor, seats):
    ann = visitor()
    ann.sit_down("Bartholomew the Magnificent", seats=seats)
    for held, (width, height) in itertools.product((5, 30), (PHONE, SIDEWAYS, TABLET, DESKTOP)):
        ann.page.set_viewport_size({"width": width, "height": height})
        ann.page.evaluate("() => new Promise(requestAnimationFrame)")
        ann.arrange(" ".join(DECK[:held]), *DECK[40 : 39 + seats], top="KH")
        parts = boxes(ann, PARTS)
        assert not clashes(parts), (held, width)
        for box in parts + boxes(ann, ".hand .card-corner:first-of-type"):
            assert box["left"] >= 0 and box["right"] <= width and box["top"] >= 0, (box, width)
            assert box["bottom"] <= height or 'class="hand' in box["name"], (box, width)


@pytest.mark.parametrize(("seats", "language"), [(4, "de"), (12, "ar")])
def test_large_type_hides_no_clock_suit_or_seat_on_a_phone_or_a_tv(visitor, seats, language):
    ann = visitor(size=PHONE, locale=language, saved={"preferences": {"largePrint": True}})
    ann.context.new_cdp_session(ann.page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    ann.sit_down("Bartholomew", seats=seats, turn_seconds=300)
    others = DECK[40 : 39 + seats]
    ann.arrange("2S 3S 4S 6S 7S 2H 3H 4H 6H 7H", *others, top="5H", stock="AC")
    shown = """sign => {
        const {x, width, bottom} = sign.getBoundingClientRect();
        return sign.closest('button') === document.elementFromPoint(x + width / 2, bottom - 1);
    }"""
    signs = ann.page.locator(".hand .card-corner > :last-child").all()
    assert [sign.evaluate(shown) for sign in signs] == [True] * 10

    ann.arrange("2S 3S 4S 6S 7S 2H 3H 4H 6H 7H", *others, top="5H", stock="AC", turn=1)
    assert not clashes(boxes(ann, PARTS))
    assert not clashes(boxes(ann, ".clock, .held, .mark"))
    assert all(box["left"] >= 0 and box["right"] <= PHONE[0] for box in boxes(ann, PARTS))
    assert ann.seat(1).bounding_box()["x"] < ann.pile.bounding_box()["x"]

    ann.page.set_viewport_size({"width": 1280, "height": 720})
    ann.open(f"r/{ann.code}/tv").page.locator(".tv-join img").wait_for()
    parts = boxes(ann, ".seat, .stock, .pile, .follow, .tv-line, .tv-scores, .tv-join")
    assert not clashes(parts) and max(box["bottom"] for box in parts) <= 720


@pytest.mark.parametrize(("scheme", "size"), [("light", PHONE), ("dark", DESKTOP)])
def test_axe_finds_nothing_and_targets_are_big_enough(visitor, scheme, size):
    ann = visitor(size=size, color_scheme=scheme).open()
    expect_usable(ann)
    for sheet in ("Records", "Settings", "Change the game"):
        ann.button(sheet).click()
        ann.page.get_by_role("dialog").wait_for()
        expect_usable(ann)
        for step in ann.page.locator(".step").all():
            step.click()
            expect_usable(ann)
            ann.button("Back").click()
        ann.button("Close").click()

    ann.sit_down(rules={"last_card_call": True, "target": None})
    ann.arrange("8S KH", "2C", top="5H")
    expect_usable(ann)
    ann.click_card("8S")
    expect_usable(ann)
    ann.page.keyboard.press("?")
    ann.page.get_by_role("dialog", name="Keys").wait_for()
    expect_usable(ann)
    ann.button("Close").click()
    if size == PHONE:
        ann.button("Scores, moves and rules").click()
        expect_usable(ann)
        ann.button("Close").click()
    ann.button("Menu").click()
    expect_usable(ann)
    ann.button("Pause").click()
    ann.page.get_by_role("heading", name="Paused").wait_for()
    expect_usable(ann)
    ann.button("Resume").click()
    ann.arrange("KH", "2C 8D", top="5H")
    ann.click_card("KH")
    expect(ann.results.get_by_role("link")).to_be_visible()
    expect_usable(ann)


# The heaviest languages, at two bytes a letter. A desktop shows the notes too.
@pytest.mark.parametrize(("language", "size"), [("ru", DESKTOP), ("ar", PHONE)])
def test_a_first_visit_is_light_private_and_cached_for_good(visitor, language, size):
    newcomer, responses = visitor(None, locale=language, size=size), []
    newcomer.context.on("response", lambda response: responses.append(response))
    newcomer.open().page.locator(".way.primary").click()
    newcomer.page.locator(".hand button").first.wait_for()
    newcomer.page.wait_for_load_state("networkidle")

    sizes = [response.request.sizes() for response in responses]
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"A first visit to the table: {total} bytes in {len(sizes)} responses")
    assert 20_000 < total <= BUDGET_BYTES
    assert all(response.url.startswith(newcomer.url) for response in responses)
    policy = responses[0].headers["content-security-policy"]
    assert "default-src 'self'" in policy and "unsafe" not in policy
    for response in responses:
        if response.request.resource_type in ("script", "stylesheet"):
            assert "immutable" in response.headers["cache-control"]
