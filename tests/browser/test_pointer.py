"""Playing and arranging cards with a mouse and with a finger."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.setting_up import open_rules
from tests.browser.visitor import PHONE

TOUCH = {"has_touch": True, "is_mobile": True, "size": PHONE}
MOVING = {"reduced_motion": "no-preference"}
THIRTY = " ".join(rank + suit for suit in "DSH" for rank in "A23467TJQK")


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag_with_mouse(ann, start, end):
    ann.page.mouse.move(*start)
    ann.page.mouse.down()
    ann.page.mouse.move(*end, steps=4)
    ann.page.mouse.up()


def drag_with_finger(ann, start, end):
    screen = ann.context.new_cdp_session(ann.page)
    halfway = [(a + b) / 2 for a, b in zip(start, end, strict=True)]
    for phase, (x, y) in ("Start", start), ("Move", halfway), ("Move", end):
        touch = {"type": f"touch{phase}", "touchPoints": [{"x": x, "y": y}]}
        screen.send("Input.dispatchTouchEvent", touch)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def note_animations(ann):
    """Keeps, for each scripted animation, its id or else the card or class that it moves."""
    ann.page.evaluate(
        """() => {
            const animate = Element.prototype.animate;
            window.animated = [];
            Element.prototype.animate = function (frames, timing) {
                const {card, discard} = this.parentElement.dataset;
                animated.push(timing.id ?? card ?? discard ?? this.className);
                return animate.call(this, frames, timing);
            };
        }"""
    )


def test_playable_cards_lift_and_glow_and_a_click_plays(duel):
    ann, _ = duel("9C KH 9S", top="5H")
    expect(ann.card("KH")).to_have_accessible_name("king of hearts, playable")
    expect(ann.card("9S")).to_have_accessible_name("nine of spades")
    assert ann.corner("KH")[1] < ann.corner("9C")[1] - 8
    glow = "card => getComputedStyle(card.firstChild).boxShadow.includes('246, 196, 83')"
    assert [ann.card(card).evaluate(glow) for card in ("KH", "9S")] == [True, False]
    expect(ann.status).to_have_text("Your turn: play a heart or a five.")

    ann.click_card("KH")
    ann.expect_top("king of hearts")
    expect(ann.status).to_have_text("Waiting for Bob…")
    ann.click_card("9S")
    expect(ann.status).to_have_text("It is Bob’s turn.")


def test_a_card_that_does_not_fit_shakes_and_cards_fly_when_played_drawn_and_dealt(duel):
    ann, bob = duel("KH 9S", top="5H", bobs="2C", stock="3H 4D", device=MOVING)
    note_animations(ann)
    ann.click_card("9S")
    expect(ann.status).to_contain_text("The nine of spades is not a heart or a five.")
    ann.click_card("KH")
    ann.expect_top("king of hearts")
    ann.sees(bob, "draw")
    ann.sees(bob, "play", card="3H")
    ann.button("Draw").click()
    ann.page.wait_for_function("() => animated.includes('4D')")
    assert ann.page.evaluate("animated") == ["shake", "KH", "card card-back ghost", "3H", "4D"]

    ann.arrange("KH", "2C", top="5H")
    ann.click_card("KH")
    ann.button("Next round").click()
    ann.server.run(bob.do("ready", round=1))
    expect(ann.page.locator(".hand button")).to_have_count(7)
    dealt = "hand => hand.every(card => animated.slice(6).includes(card))"
    ann.page.wait_for_function(dealt, arg=ann.hand().split())


def test_nothing_flies_or_shakes_with_reduced_motion(duel):
    ann, _ = duel("KH 9S", top="5H")
    note_animations(ann)
    ann.click_card("9S")
    ann.click_card("KH")
    ann.expect_top("king of hearts")
    assert ann.page.evaluate("() => new Promise(requestAnimationFrame).then(() => animated)") == []
    assert ann.page.evaluate("document.getAnimations().length") == 0


def test_a_tap_lifts_and_a_second_tap_plays_unless_one_tap_is_set(duel):
    ann, bob = duel("2H KH 9S", top="5H", bobs="3H 4C", device=TOUCH)
    ann.tap_card("2H")
    ann.tap_card("KH")
    expect(ann.status).to_have_text("Tap the king of hearts again to play it.")
    ann.expect_top("five of hearts")
    ann.tap_card("KH")
    ann.expect_top("king of hearts")

    ann.button("Menu").tap()
    ann.button("Settings").tap()
    ann.page.get_by_label("One-tap play").tap()
    ann.button("Done").tap()
    ann.sees(bob, "play", card="3H")
    ann.tap_card("2H")
    ann.expect_top("two of hearts")


def test_dragging_to_the_pile_plays_and_a_misfit_goes_back(duel):
    for device, drag in ({}, drag_with_mouse), (TOUCH, drag_with_finger):
        ann, _ = duel("9S KH 2D", top="5H", device=device)
        home = ann.corner("9S")
        drag(ann, home, middle(ann.pile))
        expect(ann.status).to_contain_text("is not a heart")
        assert ann.corner("9S") == home
        drag(ann, ann.corner("KH"), middle(ann.pile))
        ann.expect_top("king of hearts")


def test_the_order_of_the_hand_survives_updates_and_reloads(duel):
    ann, bob = duel("KH 2S 9C 2D", top="5H", bobs="3H 4C", device=TOUCH)
    ann.expect_hand("9C 2D 2S KH")
    drag_with_finger(ann, ann.corner("KH"), ann.corner("9C"))
    ann.expect_hand("KH 9C 2D 2S")
    drag_with_mouse(ann, ann.corner("9C"), ann.corner("2S"))
    ann.expect_hand("KH 2D 2S 9C")
    ann.expect_top("five of hearts")

    ann.click_card("KH")
    ann.expect_top("king of hearts")
    ann.sees(bob, "play", card="3H")
    ann.page.reload()
    ann.expect_hand("2D 2S 9C")
    ann.button("Sort by suit").tap()
    ann.expect_hand("9C 2D 2S")
    ann.button("Sort by rank").press("Enter")
    ann.page.reload()
    ann.expect_hand("2D 2S 9C")


def test_every_card_of_thirty_can_be_picked_out_on_a_small_phone(duel):
    ann, _ = duel(THIRTY, top="5H", device=TOUCH)
    hit = """([x, y]) => document.elementFromPoint(x, y).closest('button').dataset.card"""
    corners = {card: ann.corner(card) for card in THIRTY.split()}
    assert [ann.page.evaluate(hit, corner) for corner in corners.values()] == THIRTY.split()
    assert corners["2D"][0] - corners["AD"][0] >= 40
    ann.tap_card("4H")
    ann.tap_card("4H")
    ann.expect_top("four of hearts")


def test_the_stock_draws_and_pass_is_offered_only_when_legal(duel):
    ann, _ = duel("9S 2D", top="5H", stock="KH 4D", rules={"keep_drawn": True})
    expect(ann.status).to_have_text("Your turn: nothing fits, so draw from the stock.")
    expect(ann.button("Pass")).to_be_hidden()
    ann.button("Draw from the stock, 2 cards").click()
    ann.expect_hand("2D 9S KH")
    expect(ann.status).to_have_text("Now play a heart or a five, or pass.")
    ann.button("Stock, 1 card").click()
    expect(ann.status).to_contain_text("you have a card that fits")
    ann.button("Pass").click()
    expect(ann.status).to_have_text("Waiting for Bob…")


@pytest.mark.parametrize("device", [{}, TOUCH])
def test_a_double_tap_draws_one_card(duel, device):
    rules = {"voluntary_draw": True, "draw_limit": None}
    ann, _ = duel("KH", top="5H", stock="2S 3S 4S", rules=rules, device=device)
    stock = ann.page.locator(".stock").bounding_box()
    spot = {"x": stock["x"] + 20, "y": stock["y"] + 20}
    devtools, now = ann.context.new_cdp_session(ann.page), time.time()

    def tap(after_s, count):
        """At a stated time, so that a slow machine makes the same gesture."""
        when = {"timestamp": now + after_s}
        if device:
            for kind, points in (("touchStart", [spot]), ("touchEnd", [])):
                touch = {"type": kind, "touchPoints": points}
                devtools.send("Input.dispatchTouchEvent", touch | when)
        else:
            for kind in ("mousePressed", "mouseReleased"):
                click = {"type": kind, "button": "left", "clickCount": count}
                devtools.send("Input.dispatchMouseEvent", click | spot | when)

    tap(0, 1)
    expect(ann.page.locator(".hand button")).to_have_count(2)
    tap(0.2, 2)
    ann.page.reload()
    assert len(ann.hand().split()) == 2
    for held, after_s in ((3, 2), (4, 3)):
        tap(after_s, 1)
        expect(ann.page.locator(".hand button")).to_have_count(held)


def test_a_double_click_does_not_replace_saved_rules(visitor):
    saved = [{"name": "Oma", "preset": "mau_mau", "rules": {}, "at": 1}]
    ann = visitor(saved={"saved-rules": saved}).open()
    ann.button("Change the game").click()
    open_rules(ann, "Save, share or print these rules")
    ann.page.get_by_label("A name for these rules").fill("Oma")
    ann.button("Save").dblclick()
    expect(ann.page.get_by_role("alert")).to_contain_text("Save again to replace")
    assert ann.saved("saved-rules") == saved
    ann.button("Save").click()
    expect(ann.page.locator(".toast")).to_have_text("Saved as “Oma”.")
