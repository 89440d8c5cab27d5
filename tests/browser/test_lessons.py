"""The lessons, on the real table: the coach has true words for whatever the learner does."""

import itertools
from typing import get_args

import pytest
from playwright.sync_api import expect

from crazy_eights_protocol.commands import Draw
from crazy_eights_protocol.settings import Lesson
from tests.browser.test_screens import boxes, expect_usable, overlap
from tests.browser.visitor import DESKTOP, PHONE, SIDEWAYS, TABLET, finish_round
from tests.support.clock import ManualClock
from tests.support.lessons import lines_of_play

SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
# By the pile's top card and the learner's hand: what the coach says, and what it points at.
ADVICE = {
    ("7H", "KH 4S 9S QD"): ("The pile shows hearts, so play the king of hearts", "KH"),
    ("4H", "4S 9S QD"): ("no hearts, but the same rank will do. Play a four", "4S"),
    ("QS", "9S QD"): ("the nine of spades by suit and the queen of diamonds by rank", "9S QD"),
    ("9D", "QD"): ("last card matches the suit", "QD"),
    ("9D", "9S"): ("last card matches the rank", "9S"),
    ("8C", "3D 5C 8S"): ("named diamonds. Follow with the three of diamonds, and save", "3D"),
    ("QD", "5C 8S"): ("Nothing else fits, but an eight is wild", "8S"),
    ("4C", "5C"): ("last card matches the suit", "5C"),
    ("5D", "5C"): ("last card matches the rank", "5C"),
    ("5H", "5C"): ("last card matches the rank", "5C"),
    ("5S", "5C"): ("last card matches the rank", "5C"),
    ("4C", "3D 5C"): ("shows clubs, so play the five of clubs", "5C"),
    ("QD", "3D 5C"): ("shows diamonds, so play the three of diamonds", "3D"),
    ("5H", "3D 5C"): ("no hearts, but the same rank will do. Play a five", "5C"),
    ("5S", "3D 5C"): ("no spades, but the same rank will do. Play a five", "5C"),
    ("5D", "3D"): ("last card matches the suit", "3D"),
    ("7H", "5C"): ("When nothing fits, you draw", "stock"),
    ("7H", "5C 3H"): ("The three of hearts fits!", "3H"),
    ("KH", "5C"): ("up to three cards in a turn", "stock"),
    ("KH", "5C 9S"): ("The nine of spades does not fit", "stock"),
    ("KH", "5C 9S 4D"): ("The four of diamonds does not fit", "stock"),
    ("9H", "5C 9S 4D JC"): ("your turn passed. But now a drawn card fits: play the nine", "9S"),
    ("4S", "5C 4D JC"): ("Play a four", "4D"),
    ("JD", "5C JC"): ("Play a jack", "JC"),
    ("2C", "5C"): ("last card matches the suit", "5C"),
}


@pytest.fixture(scope="module")
def clock():
    return ManualClock()


def coach(ann):
    return ann.page.get_by_role("region", name="Coach")


def expect_advice(ann, game):
    words, targets = ADVICE[game.top, " ".join(game.hand)]
    expect(coach(ann)).to_contain_text(words)
    ann.page.wait_for_function(
        """wanted => wanted == [...document.querySelectorAll('.spotlit')]
            .map(each => each.dataset.card ?? 'stock').sort().join()""",
        arg=",".join(sorted(targets.split())),
    )


@pytest.mark.parametrize("lesson", get_args(Lesson))
def test_the_coach_follows_every_line_of_play(visitor, server, lesson):
    ann = visitor(size=PHONE)
    ann.open("r/" + server.run(server.site.create(ann.token, lesson=lesson)))
    for choices, _ in lines_of_play(lesson):
        for sight, move in choices:
            expect_advice(ann, sight.game)
            if isinstance(move, Draw):
                ann.button("Draw").click()
                continue
            ann.click_card(move.card)
            if move.suit:
                held = " or ".join(SUITS[card[1]] for card in sight.game.hand if card[0] != "8")
                expect(coach(ann)).to_contain_text(f"Name {held},")
                ann.button(SUITS[move.suit].title()).click()
        ann.button("Again").click()


def test_a_newcomer_is_led_through_all_three_to_a_real_game(visitor):
    ann = visitor(None, saved={"setup": {"botDelayMs": 0}}).open()
    ann.button("Learn").click()
    ann.button("1. Matching").click()
    for heading, way_on in (
        ("1 of 3 · Matching", "Next: The wild eight"),
        ("2 of 3 · The wild eight", "Next: Drawing"),
        ("3 of 3 · Drawing", "Play a real game"),
    ):
        expect(coach(ann)).to_contain_text(heading)
        finish_round(ann)
        expect(ann.results.get_by_role("heading")).to_be_focused()
        ann.button(way_on).click()
    expect(ann.button("Hint")).to_be_visible()
    expect(coach(ann)).to_have_count(0)
    expect(ann.page.locator(".spotlit")).to_have_count(0)
    assert not ann.saved("records")
    expect(ann.open("?learn").page.get_by_role("button", name="Finished")).to_have_count(3)


def test_the_coach_speaks_while_the_bot_thinks_and_after_a_reload(visitor, server):
    ann = visitor(saved={"setup": {"botDelayMs": 2000}}).open("?learn")
    ann.button("2. The wild eight").click()
    expect(coach(ann)).to_contain_text("Nova goes first")
    server.advance(3)
    ann.page.locator(".spotlit").wait_for()
    assert sum("save your own eight" in line for line in ann.spoken()) == 1
    ann.page.reload()
    expect(coach(ann)).to_contain_text("save your own eight")
    ann.click_card("8S")
    ann.button("Hearts").click()
    expect(coach(ann)).to_contain_text("you hold no hearts")
    ann.page.locator(".hand:not(.on-turn)").wait_for()
    expect(ann.page.locator(".spotlit")).to_have_count(0)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_coach_covers_nothing_and_axe_finds_nothing(visitor, scheme):
    ann = visitor(color_scheme=scheme).open("?learn")
    ann.button("2. The wild eight").wait_for()
    expect_usable(ann)
    ann.button("2. The wild eight").click()
    ann.page.locator(".spotlit").wait_for()
    ann.click_card("8S")
    for width, height in (SIDEWAYS, TABLET, DESKTOP, PHONE):
        ann.page.set_viewport_size({"width": width, "height": height})
        ann.page.evaluate("() => new Promise(requestAnimationFrame)")
        others = boxes(ann, ".seat, .stock, .pile, .status-line, .hand, .suit-picker")
        for own, other in itertools.product(boxes(ann, ".coach"), others):
            assert not overlap(own, other), (width, other["name"])
    expect_usable(ann)
    ann.button("Clubs").click()
    finish_round(ann)
    expect_usable(ann)
