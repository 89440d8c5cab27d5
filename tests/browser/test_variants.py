"""The table under other powers than the wild eight."""

import re

from playwright.sync_api import expect

from crazy_eights.records.write import write_record
from crazy_eights_protocol.rules import PRESETS
from tests.browser.test_replay import open_replay, replay_of
from tests.browser.visitor import PHONE
from tests.support.records import random_round


def badges(ann):
    return ann.page.locator(".hand button").evaluate_all(
        "cards => Object.fromEntries(cards.map("
        "card => [card.dataset.card, card.querySelector('.badge')?.dataset.power ?? null]))"
    )


def test_cards_wear_their_powers_and_a_joker_names_a_suit_where_an_eight_does_not(visitor):
    ann = visitor(size=PHONE)
    (bob,) = ann.sit_down("Bob", preset="pesten")
    ann.arrange("8H XR JS 9D 3D", "4C 5C", top="5H", stock="2C 3C 6C 7C 9C TC")
    assert badges(ann) == {"8H": "skip", "XR": "draw", "JS": "wild", "9D": None, "3D": None}
    ann.click_card("8H")
    ann.expect_top("eight of hearts")
    ann.click_card("XR")
    ann.button("Diamonds").click()
    ann.expect_top("red joker, diamonds named")
    ann.sees(bob, "draw")
    assert {"You played the red joker: now diamonds.", "Bob had to draw 5 cards."} <= {
        *ann.spoken()
    }


def test_countdown_shows_levels_and_a_last_wild_card_names_a_suit_on_the_way_down(visitor):
    ann = visitor(size=PHONE)
    ann.sit_down("Bob", preset="countdown")
    ann.arrange("3S", "4C 5C", top="5H", stock="2C 8D 9C", levels=(3, 1))
    expect(ann.seat(1).get_by_role("img", name="Level 1, wild: ace")).to_have_text("Lv 1A")
    ann.click_card("3S")
    ann.button("Clubs").click()
    expect(ann.seat(0).get_by_role("img")).to_have_accessible_name("Level 2, wild: two")
    ann.expect_top("three of spades, clubs named")
    assert badges(ann) == {"2C": "wild", "8D": None}
    assert "You went down to level 2: play a two on anything." in ann.spoken()


def test_a_replay_of_countdown_follows_the_levels(visitor):
    ann, rules = visitor(size=PHONE), PRESETS["short_countdown"]
    known = replay_of(write_record(rules, ["Player", "Bob"], random_round(rules, 2, 1)))
    caption = open_replay(ann, known)
    down = next(at for at, frame in enumerate(known["frames"]) if min(frame["levels"]) == 3)
    ann.page.get_by_role("slider").fill(str(down))
    expect(caption).to_contain_text("went down to level 3.")
    expect(ann.page.get_by_role("img", name=re.compile("^Level 3"))).to_be_visible()
    expect(ann.page.get_by_label("Moves by")).to_contain_text("Player")
    expect(ann.page.get_by_text("The deal was checked.")).to_be_visible()
