"""Puzzles at the table, and a round's review with practice from it."""

from playwright.sync_api import expect

from crazy_eights.learn.puzzles.puzzle import Puzzle
from tests.browser.test_screens import expect_usable
from tests.browser.visitor import PHONE

PUZZLE = Puzzle.read("1 classic go_out 2 3D D 4D,6D 1 6H,KH")


def press_card(ann, card):
    ann.page.locator(".hand.on-turn").wait_for()
    ann.card(card).press("Enter")


def saves_progress(answer):
    return answer.request.method == "PATCH" and PUZZLE.id in answer.request.post_data


def test_a_wrong_move_is_shown_to_fail_and_taken_back_and_progress_follows_the_profile(visitor):
    ann = visitor(size=PHONE).open("?learn")
    ann.button("Puzzles").click()
    expect(ann.page.get_by_text("Solved: 0 of 24")).to_be_visible()
    expect_usable(ann)
    ann.button("Next: First steps 1").click()
    guide = ann.page.get_by_role("region", name="Puzzle")
    expect(guide.get_by_role("img")).to_have_count(len(PUZZLE.unseen))
    expect(ann.page.locator("[aria-live]", has_text="Hidden cards:")).to_contain_text(
        "Go out in 2 turns"
    )
    expect_usable(ann)

    press_card(ann, "6D")
    expect(guide).to_contain_text("That lets Nova go out.")
    expect(ann.page.locator("[aria-live]", has_text="Hidden cards:")).to_contain_text("That lets")
    ann.page.keyboard.press("Tab")
    ann.page.keyboard.press("Enter")
    expect(ann.page.locator(".hand button:focus")).to_be_visible()
    assert sorted(ann.hand().split()) == sorted(PUZZLE.hand)

    ann.page.route("**/api/puzzles/*", lambda route: route.abort(), times=1)
    press_card(ann, "4D")
    expect(ann.page.locator(".toast")).to_contain_text("did not answer")
    press_card(ann, "4D")
    expect(guide).to_contain_text("Your turns left: 1.")
    with ann.page.expect_response(saves_progress):
        press_card(ann, "6D")
    expect(guide).to_contain_text("Solved!")
    ann.button("Next puzzle").click()
    expect(guide).to_contain_text("Hidden cards")
    assert PUZZLE.id not in ann.page.url
    ann.button("Menu").click()
    expect(ann.page.get_by_role("radio", name="Instant")).to_be_checked()
    ann.page.get_by_role("radio", name="Brisk").check()
    ann.button("All puzzles").click()
    expect(ann.page.get_by_text("Solved: 1 of 24")).to_be_visible()

    elsewhere = visitor(saved={"token": ann.token}).open("puzzles")
    expect(elsewhere.page.get_by_text("Solved: 1 of 24")).to_be_visible()


def test_a_review_leads_to_practice_and_history_charts_the_accuracy(visitor, server):
    site, run = server.site, server.run
    for _ in range(20):
        (player,) = run(site.table("Ann", seats=2, private=True, rules={"target": 30}))
        run(player.play_to("match_over"))
        if player.game["round"] == 1:
            continue
        path = f"/api/rooms/{player.code}/rounds/{player.game['round']}/review"
        points = run(site.request("GET", path, player.token)).json()["turning_points"]
        if points:
            break
    ann = visitor(size=PHONE, saved={"token": player.token}).open(f"r/{player.code}")
    ann.button("Review").click()
    expect(ann.page.locator(".doubt")).to_contain_text(f"to {points[0]['better_chance']}%")
    expect(ann.seat(0).get_by_role("img")).to_have_count(len(points[0]["game"]["hand"]))
    expect(ann.seat(1).locator(".open-hand")).to_have_count(0)
    expect_usable(ann)

    ann.button("Try again from here").press("Enter")
    assert sorted(ann.hand().split()) == sorted(points[0]["game"]["hand"])
    ann.arrange("KH", "2C", top="5H")
    press_card(ann, "KH")
    expect(ann.results).to_contain_text("Practice counts nowhere.")
    ann.button("Back").click()
    expect(ann.page.locator(".doubt")).to_be_visible()

    ann.page.route("**/api/me/accuracy", lambda route: route.abort(), times=1)
    chart = ann.open("history").page.get_by_role("region", name="Accuracy")
    chart.get_by_role("button", name="Try again").click()
    expect(chart.locator(".form-dots")).to_be_attached()
    expect(ann.page.locator(".past-game")).to_have_count(1)
    ann.page.locator(".past-game summary").click()
    expect_usable(ann)
    ann.button("Review round 1: accuracy").click()
    expect(ann.page.get_by_role("heading", name="Review of round 1")).to_be_focused()
    ann.button("Back").click()
    expect(ann.button("Review round 1: accuracy")).to_be_in_viewport()
