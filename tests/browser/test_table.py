"""What the table shows, and its menu."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, PHONE
from tests.support.clock import ManualClock


@pytest.fixture(scope="module")
def clock():
    return ManualClock()


def test_seats_counts_scores_direction_log_legend_and_rules_are_on_show(visitor):
    ann = visitor(size=DESKTOP)
    ann.sit_down(seats=4, bot_delay_ms=800, rules={"action_cards": True})
    ann.arrange("AH 9S 9D", "2C 3C", "4C", "5C 6C 7C", top="5H", scores=(10, 20, 30, 40))
    nova, juno, rex, pile = (each.bounding_box() for each in (*map(ann.seat, (1, 2, 3)), ann.pile))
    assert nova["x"] < juno["x"] < rex["x"] and juno["y"] < pile["y"] < ann.corner("AH")[1]
    expect(ann.seat(1)).to_contain_text(re.compile("Nova.*20 pts"))
    expect(ann.seat(2)).to_contain_text(re.compile("Juno.*30 pts.*Last card"))
    expect(ann.seat(3).get_by_role("img")).to_have_accessible_name("3 cards")
    expect(ann.button("Stock, 42 cards")).to_be_visible()
    expect(ann.page.get_by_role("heading", level=1)).to_have_text(
        "Classic, with house rules · First to 100 · Medium"
    )
    expect(ann.page.get_by_role("img", name="Play goes clockwise")).to_be_visible()
    expect(ann.page).to_have_title(re.compile("Your turn"))

    ann.click_card("AH")
    expect(ann.page.get_by_role("img", name="Play goes anticlockwise")).to_be_visible()
    expect(ann.page.locator("[aria-current=true]")).to_contain_text("Rex")
    expect(ann.page).not_to_have_title(re.compile("Your turn"))
    notes = ann.page.get_by_role("region", name="This game")
    for words in ("You played the ace of hearts.", "Play changes direction.", "Points", "50"):
        expect(notes).to_contain_text(words)

    ann.page.set_viewport_size(dict(zip(("width", "height"), PHONE, strict=True)))
    ann.button("Scores, moves and rules").click()
    expect(ann.page.get_by_role("dialog")).to_contain_text("Play changes direction.")


def test_somebody_who_is_away_is_marked_and_so_is_their_stand_in(visitor, server):
    ann = visitor()
    (bob,) = ann.sit_down("<b>Bob</b>", bot_delay_ms=3000)
    ann.arrange("KH 9S", "2C 3C", top="5H")
    server.run(bob.drop())
    expect(ann.seat(1)).to_contain_text("<b>Bob</b>0 ptsAway")
    ann.click_card("KH")
    expect(ann.status).to_have_text("Waiting for <b>Bob</b>, who is away…")
    ann.arrange("KH 9S", "2C 3C", top="5H")
    server.advance(30)
    expect(ann.seat(1)).to_contain_text("Stand-in")


def test_the_turn_clock_counts_down_and_warns_once(visitor):
    ann = visitor()
    ann.page.clock.install(time=0)
    ann.sit_down("Bob", turn_seconds=30)
    ann.page.clock.pause_at(3600)
    ann.arrange("KH 9S", "2C 3C", top="5H")
    timer = ann.seat(0).get_by_role("timer")
    expect(timer).to_have_text("30s")
    ann.page.clock.run_for(50)  # Effects wait for a frame.
    warning = "Your time is nearly up."
    earlier = ann.spoken().count(warning)
    for seconds, shown, warnings in (24.5, "6s", 0), (1, "5s", 1), (2, "3s", 1):
        # A jump, since a run would pass both the heartbeat and the wait for its real answer.
        ann.page.clock.fast_forward(int(seconds * 1000))
        expect(timer).to_have_text(shown)
        ann.page.clock.run_for(50)
        assert ann.spoken().count(warning) == earlier + warnings


def test_the_menu_pauses_for_everyone_and_deals_a_new_game(duel, server):
    ann, bob = duel("KH 9S", top="5H")
    menu = ann.button("Menu").bounding_box()
    assert menu["x"] < 20 and menu["y"] < 20
    ann.button("Menu").click()
    ann.button("Pause").click()
    expect(ann.button("Resume")).to_be_focused()
    expect(ann.page.locator(".paused")).to_contain_text("Ann paused the game.")
    server.run(bob.until(lambda: bob.game.get("paused")))
    ann.button("Resume").click()
    expect(ann.status).to_contain_text("Your turn")

    ann.button("Menu").click()
    ann.button("New game").click()
    ann.button("Deal").click()
    expect(ann.seat(3)).to_contain_text("Rex")


def test_sounds_are_synthesised_and_can_be_turned_off(duel):
    ann, bob = duel("KH QH 9S", top="5H", bobs="2H 3C 4C")
    ann.page.evaluate(
        """() => {
            const start = OscillatorNode.prototype.start;
            window.tones = 0;
            OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when); };
        }"""
    )
    while not ann.page.evaluate("tones"):  # The audio device takes a moment to wake.
        ann.click_card("9S")
    ann.button("Menu").click()
    ann.button("Sound is on").click()
    ann.button("Close").click()
    heard = ann.page.evaluate("tones")
    ann.click_card("KH")
    ann.expect_top("king of hearts")
    ann.sees(bob, "play", card="2H")
    assert ann.page.evaluate("tones") == heard


def test_results_show_leftovers_and_count_down_to_the_next_deal(visitor, server):
    ann = visitor()
    bob, _ = ann.sit_down("Bob", "Cy")
    ann.arrange("KH", "8C AS", "QD 7D", top="5H", scores=(5, 0, 0), turns=(3, 3, 2))
    ann.click_card("KH")
    expect(ann.results).to_contain_text("Out in 4 turns, for 68 points. First to 100 wins.")
    row = ann.results.get_by_role("row", name="Bob")
    expect(row).to_have_accessible_name("Bob ace of spades eight of clubs 0")
    working = ann.results.get_by_text("Bob · 3 turns 1 + 50 = 51")
    expect(working).to_be_hidden()
    ann.results.get_by_text("How the points add up").click()
    expect(working).to_be_visible()
    expect(ann.results).to_contain_text("51 + 17 = 68")
    expect(ann.results.get_by_role("row", name="You")).to_contain_text("73+68")

    server.run(bob.do("ready", round=1))
    expect(row).to_contain_text("Ready")
    expect(ann.results).to_contain_text(re.compile(r"Next deal in \d+ s"))
    server.advance(20)
    expect(ann.results).to_be_hidden()


def test_a_match_ends_with_the_evenings_tally_and_a_rematch(duel, server):
    ann, bob = duel("KH", top="5H", scores=(95, 40))
    ann.click_card("KH")
    expect(ann.results).to_contain_text("You win the match!")
    expect(ann.results).to_contain_text("Games won: You 1")
    ann.button("Rematch").click()
    server.run(bob.do("ready", round=1))
    expect(ann.seat(1)).to_contain_text("Bob0 pts")
    assert ann.saved("records") is None


def test_a_hint_points_at_a_move_and_is_only_for_games_alone(visitor, duel):
    ann = visitor()
    ann.sit_down()
    ann.arrange("KH 9S 2D", "2C 3C", top="5H")
    ann.button("Hint").click()
    expect(ann.status).to_have_text("Play the king of hearts. Nothing else fits.")
    expect(ann.page.locator(".spotlit")).to_have_attribute("data-card", "KH")

    with_bob, _ = duel("KH 9S", top="5H")
    expect(with_bob.button("Hint")).to_be_hidden()


def test_following_a_hint_makes_the_call_and_finds_the_suit_marked(visitor):
    ann = visitor()
    ann.sit_down(rules={"last_card_call": True}, bot_delay_ms=3000)
    ann.arrange("8S 2D", "2C 3C", top="5H")
    ann.button("Hint").click()
    expect(ann.status).to_contain_text("Play the eight of spades and name diamonds.")
    ann.click_card("8S")
    expect(ann.page.locator(".suit-tile.spotlit")).to_contain_text("Diamonds")
    ann.page.keyboard.press("Enter")
    ann.expect_top("eight of spades, diamonds named")
    ann.expect_hand("2D")


def test_a_winner_who_leaves_is_still_the_winner(duel, server):
    ann, bob = duel("KH 9S", top="5H", bobs="2H", turn=1)
    ann.sees(bob, "play", card="2H")
    server.run(bob.send("leave"))
    expect(ann.seat(1)).not_to_contain_text("Bob")
    expect(ann.results.get_by_role("heading", level=2)).to_have_text("Bob wins the round")
    expect(ann.results.get_by_role("row", name="Bob")).to_contain_text("Went out")
    expect(ann.page.locator(".top-words p")).to_have_text("Bob won the round and 19 points.")


def test_a_hint_in_a_ranked_daily_warns_first(visitor):
    ann = visitor().open("?daily=1")
    ann.button("Hint").click()
    expect(ann.page.get_by_role("dialog")).to_contain_text("will not be ranked")
    ann.expect_accessible()
    ann.button("Stay ranked").click()
    ann.button("Hint").click()
    ann.button("Show the hint").click()
    expect(ann.page.locator(".spotlit")).to_have_count(1)
