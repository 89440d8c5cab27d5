"""Nothing overflows or overlaps on any screen. A new screen joins a tour, or gets its own."""

import msgspec
import pytest
from playwright.sync_api import expect

from crazy_eights.features.moderation.actions import Announce
from crazy_eights.features.moderation.moderating import carry_out
from crazy_eights.game.cards import DECK
from crazy_eights.learn.puzzles.play import shipped
from crazy_eights.learn.review import review_of
from crazy_eights_protocol.rules import Rules
from tests.browser.layout import (
    FIND_FAULTS,
    LARGE_TYPE,
    LOOKS,
    PHONE_SIDEWAYS,
    TV_LOOKS,
    Tour,
    worded,
)
from tests.browser.setting_up import rules_link
from tests.browser.visitor import PHONE
from tests.features.cups.night import Night
from tests.support.dailies import stock_deals, win_daily
from tests.support.records import played_by

LONG_NAME = "Wolfeschlegelsteinhausen"
NAMES = [LONG_NAME, "Alexandra", "Alexander", "W" * 24, "Maximilian von Habsburg"]
LONG_LINE = ("Wer hat denn schon wieder die Sieben gelegt? " * 5)[:200]
USUAL_LOOKS = [look for look in LOOKS if look[1] != LARGE_TYPE]
TOURS = []


def toured(walk):
    TOURS.append(walk)
    return walk


def table_of_twelve(tour, ann, **settings):
    """Ann's lobby, with five others in it. Returns their Players."""
    run, site = tour.server.run, tour.server.site
    code = run(site.create(ann.token, seats=12, preset="pesten", **settings))
    others = [run(site.join(code, name)) for name in NAMES]
    ann.open(f"r/{code}")
    return others


def lay_out_twelve(ann, hand="2S 3S 4S 6S 9S 3H 4H", **layout):
    ann.arrange(
        hand,
        *(f"{one} {other}" for one, other in zip(DECK[:11], DECK[13:24], strict=True)),
        top="5H",
        scores=(188,) * 12,
        **layout,
    )


@toured
def home_and_its_sheets(tour):
    saved = {
        "name": "Großmutters Sonntagsnachmittagsregeln",
        "preset": "pesten",
        "rules": {},
        "at": 1,
    }
    ann = tour.person(LONG_NAME, saved={"saved-rules": [saved]}).open()
    tour.look(ann, "home", ".ways")
    for button in ("Change the game", "Settings", "Records", "Play with friends", "Learn"):
        tour.sheet(ann, button)
    tour.press(ann, "Change the game", "House rules")
    ann.page.locator(".rank-grid button").nth(1).click()
    ann.page.locator(".effects input").nth(1).check()
    tour.look(ann, "a card's power", "select")


@toured
def one_device_passed_round(tour):
    here = [{"seat": at, "name": name, "face": "cap"} for at, name in enumerate(NAMES, 1)]
    for is_open, shows in ((False, ".recap"), (True, ".open-hands .card")):
        setup = {"opponents": 7, "here": here, "openHands": is_open}
        ann = tour.person(LONG_NAME, saved={"setup": setup}).open()
        if is_open:
            tour.sheet(ann, "Change the game")
            ann.open()
        tour.press(ann, "Pass and play")
        if not is_open:
            tour.look(ann, "whose turn", ".handover")
            tour.press(ann, "Show my cards")
        tour.look(ann, shows, shows)


@toured
def from_right_to_left(tour):
    tour.language = "ar"
    ann = tour.person().open()
    for button in ("Change the game", "Settings"):
        tour.sheet(ann, button)
    for path in ("privacy", "nowhere"):
        tour.look(ann.open(path), path, ".panel")


@toured
def pages(tour):
    run, site = tour.server.run, tour.server.site
    ann = tour.person(LONG_NAME)
    run(stock_deals(site, "2026-06-15"))
    run(win_daily(site, token=ann.token))
    own_rules = rules_link("pesten")
    for path, shows in {
        "daily": ".calendar",
        "online": ".panel",
        "history": ".panel",
        "privacy": ".panel",
        "nowhere": ".panel",
        "r/222222": ".panel",
        own_rules: ".special-cards",
        "how-to-play": ".manual",
        f"guide?rules={own_rules.removeprefix('rules/')}": ".special-cards",
    }.items():
        tour.look(ann.open(path), path[:12], shows)
    tour.press(ann.open("daily"), "Start a circle")
    ann.page.get_by_label(worded("The circle’s name", tour.language)).fill("W" * 24)
    ann.page.keyboard.press("Enter")
    tour.look(ann, "circle", ".circle-week")


@toured
def partners_who_swap_hands(tour):
    run, site = tour.server.run, tour.server.site
    ann = tour.person("Maximiliane")
    code = run(site.create(ann.token, preset="party_colours", rules={"partners": True}, seats=6))
    for name in NAMES:
        run(site.join(code, name))
    tour.look(ann.open(f"r/{code}"), "lobby with sides", ".side-sign")
    tour.sheet(ann, "Arrange the sides")
    tour.press(ann, "Deal")
    ann.arrange("7H XB JS", *["2C 3C"] * 5, top="5H", stock="4C")
    tour.look(ann, "table with sides", ".plate .side-sign", fits=True)
    ann.click_card("7H")
    tour.look(ann, "a swap", ".seat-picker")


@toured
def a_club_night(tour):
    run, site = tour.server.run, tour.server.site
    olga, tv = tour.person(LONG_NAME), tour.person(None)
    names = [*NAMES, *(f"{LONG_NAME[:20]} {number}" for number in range(40))]
    wanted = {"name": "Großes Herbstturnier der Klasse 6b", "seats": 4, "rounds": 1}
    night = run(Night.of(site, *names, organiser=olga.token, **wanted))
    tour.look(olga.open("club"), "club", ".step")
    tour.sheet(olga, "New cup")
    for stage, shows in (("before", ".projector-arrivals"), ("in play", ".projector-tables")):
        tour.look(olga.open(f"cup/{night.code}"), f"cup {stage}", ".cup-rows")
        tour.look(tv.open(f"cup/{night.code}/tv"), stage, shows, fits=True, looks=TV_LOOKS)
        tables = run(night.start(1))["tables"]
        run(night.sit(LONG_NAME))
    for table in tables:
        run(night.ask("DELETE", f"/tables/{table['code']}"))
    tour.look(olga, "cup over", ".podium li")
    tour.look(tv, "podium", ".podium li", fits=True, looks=TV_LOOKS)


@toured
def an_evening_of_twelve(tour):
    run, site = tour.server.run, tour.server.site
    ann, tv = tour.person("Maximiliane", novice=True), tour.person(None)
    bob, *_ = table_of_twelve(tour, ann, turn_seconds=300, rules={"target": 500})
    run(site.join(ann.code, "M" * 24, watch=True))
    tour.look(ann, "lobby", ".unseated")
    for button in ("Menu", "Change the rules", "Empty seat"):
        tour.sheet(ann, button)
    ann.button(LONG_NAME).click()
    tour.look(ann, "a seat", "dialog")
    tour.press(ann, "Close")
    tour.look(tv.open(f"r/{ann.code}"), "invitation", "form")
    tour.look(tv.open(f"r/{ann.code}/tv"), "TV lobby", ".tv-join img", fits=True, looks=TV_LOOKS)

    tour.press(ann, "Deal")
    tour.look(ann, "first look", ".special-cards:not(.lobby *)")
    tour.press(ann, "Got it")
    lay_out_twelve(ann)
    tour.look(ann, "table", ".talk", fits=True)
    tour.look(tv, "TV", ".seat", fits=True, looks=[*TV_LOOKS, (PHONE_SIDEWAYS, 16)])
    tour.sheet(ann, "Menu")
    tour.sheet(ann, "Menu", "Players")
    tour.sheet(ann, "Scores, moves and rules")

    def talk(person):
        tour.server.advance(10)
        shown = person.page.locator(".talk-bubble")
        shown.evaluate_all("all => all.forEach(each => each.dataset.old = true)")
        run(bob.do("say", text=LONG_LINE))
        person.page.locator(".talk-bubble:not([data-old])").wait_for()

    tour.look(ann, "talk", ".table", looks=USUAL_LOOKS, then=lambda: talk(ann))
    tour.look(tv, "TV talk", ".seat", looks=TV_LOOKS, then=lambda: talk(tv))
    talk(tv)
    assert (
        tv.page.locator(".talk-bubble > span").evaluate("it => it.scrollHeight - it.clientHeight")
        < 3
    )

    ann.page.reload()
    lay_out_twelve(ann, "5S")
    ann.click_card("5S")
    tour.look(ann, "results", ".results", fits=True)
    tour.look(tv, "TV results", ".tv-interval", fits=True, looks=TV_LOOKS)


@toured
def notices_at_a_table(tour):
    run, site = tour.server.run, tour.server.site
    ann = tour.person()
    leavers = ann.sit_down("Bob", "Cy", "Di", seats=12)
    ann.hear_the_table()

    def leave():
        player = leavers.pop()
        run(player.send("leave"))
        expect(ann.page.locator(".toast.placed")).to_contain_text(player.name)

    tour.look(ann, "toast", ".table", looks=USUAL_LOOKS, then=leave)
    context = site.nodes[0].context
    run(carry_out(context, "Olga", Announce(LONG_LINE)))
    ann.page.reload()
    tour.look(ann, "the operator's notice", ".site-notice ~ .table")
    run(carry_out(context, "Olga", Announce()))


@toured
def a_lesson_and_a_replay(tour):
    run, site = tour.server.run, tour.server.site
    ann = tour.person()
    ann.open(f"r/{run(site.create(ann.token, lesson='drawing'))}")
    tour.look(ann, "lesson", ".coach", fits=True)
    (player,) = run(site.table(LONG_NAME, seats=12))
    run(player.play_to("round_over", "match_over"))
    tour.look(ann.open(f"r/{player.code}/replay/1"), "replay", ".replay-buttons")


@toured
def puzzles_and_a_review(tour):
    ann = tour.person()
    tour.look(ann.open("puzzles"), "puzzles", ".grade")
    fullest = max(shipped().values(), key=lambda each: (each[0].counts[1:], len(each[0].unseen)))
    tour.look(ann.open(f"puzzles/{fullest[1].id}"), "puzzle", ".guide", fits=True)
    known = msgspec.to_builtins(review_of(played_by("easy", Rules(), 2, 1), 0))
    ann.page.route("**/api/**/review*", lambda route: route.fulfill(json=known))
    tour.look(ann.open("r/K7M2QX/review/1"), "review", ".doubt")


@toured
def small_tables(tour):
    ann = tour.person()
    for seats in (2, 4, 6):
        ann.sit_down(LONG_NAME, seats=seats, preset="huit_americain", rules={"hand_size": 5})
        ann.arrange("8S 3S 4S 6S 9S", *DECK[13 : 12 + seats], top="5H")
        tour.look(ann, f"table of {seats}", ".talk", fits=True)
    ann.click_card("8S")
    tour.look(ann, "naming a suit", ".suit-picker", fits=True)


@pytest.mark.parametrize("walk", TOURS, ids=lambda walk: walk.__name__)
def test_nothing_overflows_or_overlaps(visitor, server, tmp_path, walk):
    tour = Tour(visitor, server, tmp_path)
    walk(tour)
    assert not tour.faults, "\n".join(tour.faults)


def test_each_kind_of_fault_is_found(visitor):
    page = visitor(None).page
    page.set_content(
        """<p class="paper" style="width: 40px">Unbreakable</p>
        <button>One</button><button style="margin-left: -20px">Two</button>
        <style>bdi { display: block; width: 80px; overflow: hidden; font: 16px/1 monospace;
            text-overflow: ellipsis }</style>
        <bdi>WWWWWWWWa</bdi><bdi>WWWWWWWWb</bdi>
        <p style="width: 900px; height: 2000px; text-align: right">Far</p>"""
    )
    assert page.evaluate(FIND_FAULTS, False) == [
        "“Unbreakable” runs out of paper “Unbreakable”",
        "“Far” leaves the screen",
        "BUTTON “Two” overlaps BUTTON “One”",
        "WWWWWWWWa and WWWWWWWWb both read “WWWWWW…”",
        "The page is 908 px wide",
        f"The screen is {page.evaluate('document.documentElement.scrollHeight')} px high",
    ]


def test_names_that_begin_alike_keep_the_letters_that_differ(visitor):
    ann = visitor(size=PHONE)
    ann.sit_down("Alexandra", "Alexander", "Alexandra Smith", seats=12)
    kept = ann.page.locator(".plate-name > :nth-child(2)")
    expect(kept).to_have_text(["ra", "er", " S"])
    for letters in kept.all():
        expect(letters).to_be_in_viewport(ratio=0.99)
