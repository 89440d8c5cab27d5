"""The pages that need no script say what the engine does; the icons and tags are all there."""

import re
import struct
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from crazy_eights.game import scoring, standings
from crazy_eights.game.cards import RANKS
from crazy_eights.game.deal import deal
from crazy_eights.game.legal import legal_moves
from crazy_eights.game.powers import powers_of
from crazy_eights_protocol.rules import PRESETS, Rules
from tests.browser.setting_up import rules_link
from tests.browser.test_screens import expect_usable
from tests.browser.visitor import DESKTOP, PHONE, SIDEWAYS, TABLET
from tests.game.notation import play
from tests.support.positions import position
from tests.support.site import SiteThread

RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king"

worth = powers_of(Rules()).worth


@pytest.fixture
def manual(visitor):
    return visitor(None, size=PHONE, java_script_enabled=False).open("how-to-play").page


def cards_in(part):
    names = (card.get_attribute("aria-label").split(" of ") for card in part.locator(".card").all())
    return " ".join(RANKS[RANK_NAMES.split().index(rank)] + suit[0].upper() for rank, suit in names)


def test_the_example_can_be_tried_with_no_script_and_agrees_with_the_engine(manual):
    top, *hand = cards_in(manual.locator(".quiz")).split()
    fitting = legal_moves(position(" ".join(hand), "2C", top=top), Rules()).play
    assert (len(fitting), len(hand)) == (3, 6)
    expect(manual.get_by_text("Three of these six")).to_be_visible()
    for tried, (card, choice) in enumerate(
        zip(hand, manual.locator(".tries details").all(), strict=True)
    ):
        expect(choice.locator("p")).to_be_hidden()
        choice.locator("summary").click()
        expect(choice.get_by_text("Fits." if card in fitting else "No.")).to_be_visible()
        found_all = set(fitting) <= set(hand[: tried + 1])
        expect(manual.get_by_text("That’s all three")).to_be_visible(visible=found_all)


def test_the_worked_score_is_what_the_engine_awards(manual):
    rows = manual.locator(".worked tbody tr").all()
    hands = [cards_in(row) for row in rows]
    for row, hand in zip(rows, hands, strict=True):
        terms = " + ".join(str(worth((card,))) for card in hand.split())
        expect(row.locator("td").last).to_have_text(f"{terms} = {worth(tuple(hand.split()))}")
    over, _ = play(position("2H", *hands, top="5H"), Rules(), "2H")
    expect(manual.locator(".worked tfoot td")).to_have_text(str(over.ending.points))
    values = cards_in(manual.locator(".values")).split()
    expect(manual.locator(".values b")).to_have_text([str(worth((card,))) for card in values])


def observed(rules):
    """A column of the table of presets, found by playing."""

    def yes(fact):
        return "Yes" if fact else "No"

    def legal(*hands, moves="", **layout):
        return legal_moves(play(position(*hands, top="7H", **layout), rules, moves)[0], rules)

    for_two, for_four = (len(deal(rules, seats, 0, bytes(32)).hands[0]) for seats in (2, 4))
    stuck, draws = position("2C", "7C", top="7H", stock="AC 3C 4C 5C 6C 9C TC JC QC KC AD 2D"), 0
    while draws <= 10 and stuck.turn == 0 and legal_moves(stuck, rules).draw:
        stuck, draws = play(stuck, rules, "draw")[0], draws + 1
    _, last_draw = play(position("2C", "7C", top="7H", stock="3S"), rules, "draw")
    winner = scoring.blocked(position("AC 2C", "KS", top="7H"), rules).winner
    targets = [standings.target(rules, seats) for seats in (2, 3)]
    return {
        "Cards dealt": f"{for_four}"
        + (f", or {for_two} for two" if for_two != for_four else " cards"),
        "Most draws in a turn": "No limit" if draws > 10 else f"{draws} card" + "s" * (draws > 1),
        "Draw by choice": yes(legal("KH", "2C").draw),
        "Keep a drawn card": yes(legal("2C", "3C", stock="KH", moves="draw").pass_),
        "Pass for me": yes("0 passes" in last_draw),
        "Reshuffle": yes(legal("2C", "3C", stock="", under="KS").draw),
        "A wild card turned up first": {"shuffle": "Is shuffled in", "bottom": "Goes under"}[
            rules.starter_eight
        ],
        "If nobody can move": {None: "Nobody", 0: "Fewest points", 1: "Fewest cards"}[winner]
        + " wins",
        "Who starts": {"first_seat": "You, against bots", "rotate": "Each in turn"}[rules.lead],
        "Points to win": "50 a player" if targets == [100, 150] else str(targets[0] or "One round"),
    }


def test_the_table_of_presets_is_how_they_play(manual):
    heads, *rows = (
        row.locator("th, td").all_text_contents() for row in manual.locator(".presets tr").all()
    )
    shown = {
        name.lower().replace(" ", "_"): {row[0]: row[at] for row in rows}
        for at, name in enumerate(heads[1:], 1)
    }
    assert shown == {name: observed(rules) for name, rules in PRESETS.items() if not rules.powers}


def test_the_other_games_show_the_cards_that_the_engine_gives_a_power(manual):
    for name, rules in PRESETS.items():
        if rules.powers:
            badges = manual.locator(f"#{name} .badge").evaluate_all(
                "all => all.map(badge => badge.dataset.power)"
            )
            powers = powers_of(rules).in_force.values()
            table = [power.does or "wild" for power in powers if power.wild or power.does]
            assert sorted(badges) == sorted(table + ["wild"] * bool(rules.countdown)), name


def test_the_daily_is_said_to_keep_its_seed_until_its_day_closes(manual):
    expect(manual.locator("#questions")).to_contain_text("stay secret until that day has closed")


def test_a_language_chosen_in_the_game_outranks_the_browsers(visitor):
    page = visitor(locale="de-AT", saved={"language": "ar"}, size=PHONE).open("how-to-play").page
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    page.get_by_role("link", name="Nederlands").click()
    page.get_by_role("link", name="Spelregels om te printen").first.click()
    expect(page.get_by_role("table", name="Scoreblad")).to_be_visible()


def test_a_games_own_guide_is_true_of_it_and_prints_on_one_page(visitor):
    page = visitor().open("how-to-play").page
    page.locator("#huit_americain summary").click()
    page.locator("#huit_americain").get_by_role("link", name="Guide to print").click()
    guide = page.get_by_role("main")
    for words in ("Huit américain", "Tens You play again.", "reaches 200, the lowest score wins"):
        expect(guide).to_contain_text(words)
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter"))) == 1
    page.get_by_role("link", name="How to play").click()
    expect(page.locator("#special-cards")).to_contain_text("Tens You play again.")
    expect(page.get_by_role("main")).not_to_contain_text("Eights are wild")

    page.goto(page.url[:-6])
    expect(page.get_by_role("alert")).to_contain_text("shows the Classic rules")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_guide_prints_on_one_page_in_black_on_white(visitor, paper):
    page = visitor(color_scheme="dark", saved={"preferences": {"theme": "dark"}}).open("guide").page
    for font in ("", "Verdana, 'DejaVu Sans'"):  # Its own, and the widest that it may be given.
        page.evaluate("font => { document.body.style.fontFamily = font }", font)
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1, font
    page.emulate_media(media="print")
    expect(page.locator("main")).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator("html")).to_have_css("color-scheme", "light")
    expect(page.get_by_role("navigation")).to_be_hidden()


def test_the_longest_guides_print_on_one_page_too(visitor):
    ann = visitor()
    for preset in ("party_colours", "hundred_and_one"):
        ann.open(f"guide?rules={rules_link(preset).removeprefix('rules/')}")
        ann.page.locator(".special-cards").wait_for()
        assert len(re.findall(rb"/Type\s*/Page\b", ann.page.pdf(format="Letter"))) == 1, preset


def test_a_script_adds_the_print_button_and_the_chosen_deck(visitor, manual):
    manual.get_by_role("link", name="Guide to print").first.click()
    expect(manual.get_by_role("table", name="Score sheet")).to_be_visible()
    expect(manual.get_by_role("button")).to_have_count(0)

    ann = visitor(saved={"preferences": {"fourColour": True}}).open("guide")
    expect(ann.page.locator("html")).to_have_attribute("data-deck", "four-colour")
    ann.page.evaluate("() => { window.print = () => { document.title = 'Printing' } }")
    ann.button("Print").click()
    expect(ann.page).to_have_title("Printing")


@pytest.mark.parametrize("path", ["how-to-play", "guide"])
@pytest.mark.parametrize(("scheme", "size"), [("light", PHONE), ("dark", DESKTOP)])
def test_axe_finds_nothing_and_no_page_scrolls_sideways(visitor, path, scheme, size):
    ann = visitor(size=size, color_scheme=scheme).open(path)
    ann.page.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")
    expect_usable(ann)
    for width, height in ((320, 568), PHONE, SIDEWAYS, TABLET, DESKTOP):
        ann.page.set_viewport_size({"width": width, "height": height})
        assert ann.page.evaluate("document.documentElement.scrollWidth") == width


def png_size(answer):
    assert answer.headers["content-type"] == "image/png"
    return "{}x{}".format(*struct.unpack(">II", answer.body()[16:24]))


def test_tags_icons_and_links_hold_under_a_root_path(visitor, redis_url):
    with SiteThread(redis_url, root_path="/eights") as prefixed:
        home = f"{prefixed.url}/eights/"
        page = visitor(url=home.removesuffix("/")).page

        def fetch(address):
            assert address.startswith(home)
            answer = page.request.get(address)
            assert answer.ok, address
            return answer

        def meta(name):
            tag = page.locator(f'meta[name="{name}"], meta[property="{name}"]')
            return tag.get_attribute("content")

        for path in ("r/K7M2QX/tv", "guide", "how-to-play/"):
            page.goto(home + path)
            assert "Crazy Eights" in meta("og:title") and "crazy 8s" in meta("description")
            size = f"{meta('og:image:width')}x{meta('og:image:height')}"
            assert png_size(fetch(meta("og:image"))) == size
            for address in page.locator("link, a").evaluate_all("all => all.map(a => a.href)"):
                fetch(address)

        address = page.locator("[rel=manifest]").evaluate("link => link.href")
        manifest = fetch(address).json()
        assert urljoin(address, manifest["start_url"]) == home
        for icon in manifest["icons"]:
            assert png_size(fetch(urljoin(address, icon["src"]))) == icon["sizes"]
        reading = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert reading["data"] and not reading["errors"]

        page.get_by_role("link", name="Take a lesson").first.click()
        page.get_by_role("dialog").get_by_role("link", name="How to play").click()
        expect(page).to_have_title("How to play Crazy Eights")
