"""The daily deal: its screen, its results, sharing, the archive and midnight."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.test_screens import expect_usable
from tests.browser.visitor import DESKTOP, LAN_HOST, PHONE, finish_round
from tests.support.clock import ManualClock
from tests.support.dailies import (
    deal_daily,
    known_deal,
    standings,
    stock_deals,
    win_daily,
)
from tests.support.site import SiteThread

DAY_S = 86_400
SUITS = {"C": "Clubs", "D": "Diamonds", "H": "Hearts", "S": "Spades"}
# The clock starts at noon on TODAY. YESTERDAY and TODAY have a par of 5, with no draws.
CLOSED, YESTERDAY, TODAY, TOMORROW = "2026-06-11", "2026-06-13", "2026-06-14", "2026-06-15"


@pytest.fixture
def server(redis_url):
    """Each test has a calendar of its own, which stands still."""
    with SiteThread(redis_url, clock=ManualClock(datetime(2026, 6, 14, 12, tzinfo=UTC))) as server:
        server.run(stock_deals(server.site, CLOSED, YESTERDAY, TODAY, TOMORROW))
        yield server


def play(ann, line):
    """Makes these moves with the mouse."""
    for move in line:
        ann.page.locator(".hand.on-turn").wait_for()
        step = ann.page.locator(".table").get_attribute("data-step")
        ann.click_card(move.card)
        if move.suit:
            ann.button(SUITS[move.suit]).click()
        expect(ann.page.locator(".table")).not_to_have_attribute("data-step", step)


def play_par(ann, day=TODAY):
    play(ann, known_deal(day).par_line)
    expect(ann.results).to_contain_text("5 turns, right on par")


def figure(ann, name):
    return ann.page.locator(f'.figures div:has(dt:text-is("{name}")) dd')


def heading(ann, name):
    return ann.page.get_by_role("heading", name=name)


def won_yesterday(server, token):
    server.advance(-DAY_S)
    server.run(win_daily(server.site, token=token))
    server.advance(DAY_S)


def lose(server, token=None, day="today"):
    player = server.run(deal_daily(server.site, day, token))
    server.run(player.send("leave"))
    server.run(player.closed())


def test_the_first_attempt_is_ranked_among_everyones_and_the_second_is_not(visitor, server):
    ann = visitor(size=PHONE, timezone_id="Europe/Berlin", locale="en-GB")
    won_yesterday(server, ann.token)
    lose(server)
    ann.open().button("Daily").click()
    screen = ann.page.get_by_role("main")
    for words in ("Daily #165", "Sunday, 14 June 2026", "Par 5", "first attempt is the ranked one"):
        expect(screen).to_contain_text(words)
    expect(screen).to_contain_text("The standings are friendly, not proof")
    expect(screen).to_contain_text("Next deal in 12 h, at 2:00 your time")
    expect(figure(ann, "Streak")).to_have_text("1")
    expect(figure(ann, "Best today")).to_have_text("–")
    expect_usable(ann)

    ann.button("Play today").click()
    expect(heading(ann, "Daily #165 · Par 5 · 0 turns")).to_be_visible()
    play_par(ann)
    expect(ann.results).to_contain_text("Ranked: this was your first attempt.")
    expect(ann.results).to_contain_text("1 of 2 won (50%), the best in 5 turns.")
    expect(ann.results.locator("li.yours")).to_contain_text("5 turns (par): 1 player, you among")
    expect(ann.results).to_contain_text("Lost: 1 player")
    expect(figure(ann, "Streak")).to_have_text("2")
    expect(figure(ann, "Best today")).to_have_text("5")
    expect(ann.results).to_contain_text("Its seed and replay open Tuesday 02:00")
    expect(ann.button("Show me par").or_(ann.button("Download"))).to_have_count(0)
    expect_usable(ann)

    ann.button("Try again").click()
    expect(heading(ann, "Unranked #165")).to_be_visible()
    play_par(ann)
    expect(ann.results).to_contain_text("Not ranked: only your first attempt is.")
    expect(ann.results).to_contain_text("1 of 2 won")


def test_a_loss_is_marked_as_one(visitor):
    ann = visitor().open("?daily=1")
    ann.arrange("KH 9C 9S", "8C", "2C 3C", top="5H")
    finish_round(ann)
    expect(ann.results).to_contain_text("It can be won in 5 turns")
    expect(ann.results.locator("li.yours")).to_contain_text("Lost: 1 player, you among them")
    ann.button("Past dailies").click()
    expect(ann.page.get_by_role("main")).to_contain_text("a win still counts for your streak")
    expect(ann.button("Sunday, 14 June 2026: not won")).to_be_visible()


def test_sharing_over_plain_http_copies_words_with_no_card_and_a_link_that_works(visitor, server):
    ann = visitor(url=server.url.replace("127.0.0.1", LAN_HOST))
    won_yesterday(server, ann.token)
    server.run(win_daily(server.site, token=ann.token))
    ann.open("daily").button("Share").click()
    assert not ann.page.evaluate("isSecureContext")
    words, link = ann.pasted().split("\n")
    assert words == (
        "Crazy Eights daily number 165. I won in 5 turns on my first try. That is right on par. "
        "My streak is 2 days."
    )
    assert link == f"{ann.url}/daily?date={TODAY}"
    friend = visitor(None)
    friend.page.goto(link)
    friend.button("Play today").click()
    expect(heading(friend, "Daily #165 · Par 5")).to_be_visible()


def test_coming_back_continues_the_ranked_attempt(visitor):
    ann = visitor().open("?daily=1")
    first, *rest = known_deal(TODAY).par_line
    play(ann, [first])
    code = ann.code
    assert ann.open("?daily=1").code == code
    ann.open("daily").button("Continue your attempt").click()
    play(ann, rest)
    expect(ann.results).to_contain_text("Ranked: this was your first attempt.")


def test_every_way_in_continues_a_hinted_attempt_which_is_shared_as_one(visitor, server):
    ann = visitor(saved={"name": ""})
    player = server.run(deal_daily(server.site, token=ann.token))
    server.run(player.until(lambda: player.game["legal"]))
    server.run(player.ask("hint", step=player.game["step"]))
    server.run(player.drop())
    ann.open("daily").button("Continue your attempt").click()
    assert ann.hand() and ann.code == player.code
    assert ann.open("?daily=1").code == player.code
    play_par(ann)
    ann.open("daily").button("Share").click()
    assert "I won in 5 turns with a hint." in ann.pasted()
    expect(ann.page.locator("li.yours")).to_contain_text("Lost: 1 player, you among them")


def test_a_past_date_is_archive_play_and_changes_no_streak(visitor):
    ann = visitor(size=DESKTOP, color_scheme="dark").open("daily")
    expect(ann.button("Monday, 15 June")).to_be_disabled()
    ann.button("Earlier month").click()
    expect(ann.button("Sunday, 31 May 2026")).to_be_enabled()
    ann.button("Later month").click()
    ann.button("Saturday, 13 June").press("Enter")
    expect(heading(ann, "Daily #164")).to_be_focused()
    expect(ann.button("Show me par")).to_have_count(0)
    expect_usable(ann)

    ann.button("Play from the archive").click()
    expect(heading(ann, "Archive #164")).to_be_visible()
    play_par(ann, YESTERDAY)
    expect(ann.results).to_contain_text("Archive play")
    expect(figure(ann, "Streak")).to_have_text("0")
    expect(figure(ann, "Best ever")).to_have_text("5")
    expect_usable(ann)
    ann.button("Today’s deal").click()
    expect(ann.button("Saturday, 13 June 2026: won later, best 5 turns")).to_be_visible()


def test_a_lost_archive_game_leaves_a_mark(visitor, server):
    ann = visitor()
    lose(server, ann.token, YESTERDAY)
    expect(ann.open("daily").button("Saturday, 13 June 2026: not won")).to_be_visible()


def test_a_closed_date_shows_par_and_ones_own_attempt(visitor, server):
    ann = visitor(size=PHONE)
    server.advance(-3 * DAY_S)
    server.run(win_daily(server.site, token=ann.token))
    server.advance(3 * DAY_S)
    ann.open(f"daily?date={CLOSED}").button("Show me par").click()
    expect(heading(ann, "Par in 11 turns")).to_be_visible()
    expect(ann.page.get_by_role("slider")).not_to_have_value("0")  # It plays by itself.
    ann.button("To the end").click()
    expect(ann.page.get_by_role("main")).to_contain_text("11 turns taken")
    expect(ann.page.locator(".replay-caption")).to_contain_text("Par won the round")
    expect_usable(ann)

    ann.button("Back").click()
    ann.button("Watch my attempt").click()
    ann.button("To the end").click()
    expect(ann.page.locator(".replay-caption")).to_contain_text("Ann won the round")
    ann.button("Back").click()
    expect(heading(ann, "Daily #162")).to_be_visible()


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        (f"daily?date={YESTERDAY}&show=par", "opens once the next day has ended"),
        (f"daily?date={TOMORROW}", "no daily for that date"),
        ("?daily=14-06-2026", "no daily for that date"),
    ],
)
def test_a_link_to_what_is_not_open_says_why(visitor, path, cause):
    expect(visitor().open(path).page.get_by_role("alert")).to_contain_text(cause)


def test_an_attempt_over_midnight_is_filed_under_its_start_in_every_time_zone(visitor, server):
    people = [visitor(timezone_id=zone) for zone in ("Pacific/Kiritimati", "Etc/GMT+8")]
    onlooker = visitor()

    def set_clocks(moment):
        server.advance(moment.timestamp() - server.site.clock.now_ms() / 1000)
        for each in (*people, onlooker):
            each.context.clock.set_system_time(moment)

    won_yesterday(server, people[0].token)
    set_clocks(datetime(2026, 6, 14, 23, 59, tzinfo=UTC))
    *before, last = known_deal(TODAY).par_line
    hands = set()
    for each, midnight in zip(people, ("2:00 pm", "4:00 pm"), strict=True):
        expect(each.open("daily").page.locator(".next-deal")).to_contain_text(
            f"1 min, at {midnight}"
        )
        each.button("Play today").click()
        hands.add(each.hand())
        play(each, before)
    assert len(hands) == 1
    expect(heading(onlooker.open("daily"), "Daily #165")).to_be_visible()

    set_clocks(datetime(2026, 6, 15, 0, 1, tzinfo=UTC))
    expect(heading(onlooker, "Daily #166")).to_be_visible()  # with no reload
    for each, streak in zip(people, "21", strict=True):
        play(each, [last])
        expect(each.results).to_contain_text("Ranked: this was your first attempt.")
        each.button("Today’s deal").click()
        expect(heading(each, "Daily #166")).to_be_visible()
        expect(each.button("Play today")).to_be_visible()
        expect(each.button("Sunday, 14 June 2026: won on the day")).to_be_visible()
        expect(figure(each, "Streak")).to_have_text(streak)
    assert server.run(standings(server.site, TODAY)) == (2, 2, {5: 2})
    assert server.run(standings(server.site, TOMORROW)) == (0, 0, {})
