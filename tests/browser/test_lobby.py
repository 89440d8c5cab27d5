"""Getting to a table, and setting it up."""

import io

import pytest
import segno
from msgspec.msgpack import decode
from playwright.sync_api import expect

from crazy_eights.node.limits import Limits
from tests.browser.game_night import (
    clipboard,
    give_name,
    host_a_lobby,
    names,
    on_the_lan,
    seats,
    set_table,
    sheet,
    tap_seat,
    type_code,
)
from tests.browser.setting_up import choose, open_rules, pick_game
from tests.browser.test_screens import boxes
from tests.browser.visitor import PHONE
from tests.support.site import SiteThread

HOSTILE = ("<img src=x onerror=a()>", "</b><script>a()//", "W" * 24, "{{url}} &amp; %s", "שרה")


def test_a_code_is_taken_as_people_type_and_paste_it(visitor, server):
    (bob,) = server.run(server.site.table("Bob", start=False))
    code, ann = bob.code, visitor().open()
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    for typed in (
        f"  {code[:3]}\N{EN DASH}{code[3:]} ".lower(),
        " ".join(code),
        f"Table code: “{code}”.",
        f"\N{LEFT-TO-RIGHT MARK}{wide}",
        f"Come and play Crazy Eights: https://cards.example/games/r/{code}?from=chat. See you!",
        f"192.168.1.5:8888/r/{code.lower()}/",
    ):
        ann.button("Play with friends").click()
        type_code(ann, typed)
        expect(ann.page).to_have_url(f"{ann.url}/r/{code}")
        ann.button("Home").click()

    ann.button("Play with friends").click()
    for typed, problem in {
        " ": "Type the code, or paste the link.",
        "K7M2Q": "The code has 6 letters and digits, and this has 5 characters.",
        "k7m2qo": "No code has “O” in it. Please look again.",
        "https://cards.example/daily": "That link has no code in it.",
    }.items():
        type_code(ann, typed)
        expect(ann.page.get_by_role("alert")).to_have_text(problem)
        expect(ann.page.get_by_label("Join a table")).to_have_value(typed)


def test_a_name_is_asked_once_and_can_be_changed(visitor, server):
    (ann,) = server.run(server.site.table("Ann", start=False))
    bob = visitor(None).open(f"r/{ann.code}")
    expect(bob.page.get_by_label("Your name")).to_have_attribute("autocorrect", "off")
    give_name(bob, "  ")
    expect(bob.page.get_by_role("alert")).to_contain_text("Type a name")
    give_name(bob, " ann ")
    expect(names(bob)).to_have_text(["Ann", "ann 2"])

    tap_seat(bob, "ann 2")
    give_name(bob, "Bob")
    expect(names(bob)).to_have_text(["Ann", "Bob"])
    (cy,) = server.run(server.site.table("Cy", start=False))
    expect(names(bob.open(f"r/{cy.code}"))).to_have_text(["Cy", "Bob"])

    bob.open().button("Play with friends").click()
    bob.page.get_by_label("Your name").fill("Robert")
    type_code(bob, cy.code)
    expect(names(bob)).to_have_text(["Cy", "Robert"])


def test_the_host_arranges_the_seats(visitor, server):
    ann = visitor().open()
    ann.button("Play with friends").click()
    ann.button("Take a seat away").click()
    ann.button("Create a table").click()
    expect(seats(ann)).to_have_count(3)
    bob, cy = (server.run(server.site.join(ann.code, name)) for name in ("Bob", "Cy"))
    expect(ann.button("Take a seat away")).to_be_disabled()
    for count in (4, 5, 6):
        ann.button("Add a seat").click()
        expect(seats(ann)).to_have_count(count)
    ann.button("Take a seat away").click()
    for seat, choice in (
        ("Empty seat 4", "4 · Hard"),
        ("Empty seat 5", "1 · Easy"),
        ("Hard bot", "No bot"),
    ):
        tap_seat(ann, seat)
        ann.button(choice).click()
    expect(seats(ann)).to_contain_text(["Ann", "Bob", "Cy", "Empty seat", "Easy bot"])

    tap_seat(ann, "Cy")
    ann.button("Free the seat").click()
    expect(ann.page.locator(".unseated")).to_have_text("Watching: Cy")
    tap_seat(ann, "Bob")
    server.run(bob.do("stand"))
    server.run(cy.do("sit"))
    expect(sheet(ann, "Bob")).to_be_hidden()

    ann.button("Start with just these 3").click()
    server.run(cy.until(lambda: cy.game))
    assert [(seat["name"], seat["bot"]) for seat in cy.room["seats"]] == [
        ("Ann", None),
        ("Cy", None),
        ("Nova", "easy"),
    ]


def test_a_double_click_deals_once(visitor):
    ann, sent = visitor(), []
    ann.page.on(
        "websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame))
    )
    host_a_lobby(ann, "Bob", seats=2)
    ann.button("Deal").evaluate("deal => { deal.click(); deal.click() }")
    assert len(ann.hand().split()) == 7
    assert [decode(frame)["t"] for frame in sent].count("start") == 1


@pytest.mark.parametrize(("locale", "font_px"), [("de", 32), ("ar", 16)])
def test_home_and_a_lobby_of_twelve_fit_a_phone(visitor, server, locale, font_px):
    ann, run, site = visitor(size=PHONE, locale=locale), server.run, server.site
    devtools = ann.context.new_cdp_session(ann.page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": font_px}})
    code = run(site.create(ann.token, seats=12))
    run(site.join(code, "W" * 24))
    run(site.join(code, "M" * 24, watch=True))
    for path, last in (("", ".way-pair.even"), (f"r/{code}", ".places li:nth-child(12)")):
        ann.open(path).page.locator(last).wait_for()
        parts = boxes(ann, "main :is(h1, h1 em, h2, p, bdi, .button, select, input)")
        assert not [box["name"] for box in parts if box["left"] < 0 or box["right"] > PHONE[0]]
        assert not ann.page.locator(".button, .panel").evaluate_all(
            "all => all.filter(it => it.scrollWidth > it.clientWidth + 1).map(it => it.innerText)"
        )


def test_guests_read_the_rules_as_the_host_changes_them(visitor):
    ann, bob = visitor(), visitor("Bob")
    host_a_lobby(ann)
    rules = bob.open(f"r/{ann.code}").page.get_by_role("region", name="Rules")
    expect(rules).to_contain_text("No turn clock")
    expect(rules.get_by_role("button")).to_have_count(0)

    set_table(ann, "Turn clock", "60 seconds")
    ann.button("Change the rules").click()
    pick_game(ann, "One draw")
    ann.page.get_by_label("Length").select_option(label="First to 200")
    open_rules(ann, "Playing")
    # Both are sent before the server has answered either.
    ann.page.get_by_label("Several at").or_(ann.page.get_by_label("Wild on wild")).evaluate_all(
        "switches => switches.forEach(each => each.click())"
    )
    expect(bob.page.get_by_role("region", name="Game")).to_contain_text("One draw, with house")
    for words in ("first to 200", "60 seconds", "played together", "not go on a wild"):
        expect(rules).to_contain_text(words)


def test_a_change_that_the_table_never_heard_of_is_not_shown(visitor, server, relay):
    ann = visitor(url=relay.url)
    host_a_lobby(ann)
    ann.button("Change the rules").click()
    open_rules(ann, "Playing")
    several = ann.page.get_by_label("Several at once")
    relay.stall()
    several.check()
    relay.cut()
    expect(several).not_to_be_checked()

    relay.mend()
    expect(ann.page.locator(".banner")).to_be_hidden()
    ann.page.get_by_label("Call your last card").check()
    expect(ann.page.locator(".lobby-rules")).to_contain_text("Last card")
    assert not server.run(server.site.stored(ann.code)).room.settings.rules.multi_play


def test_a_table_is_made_to_play_over_days_and_its_host_sees_it_all_on_one_screen(visitor, server):
    ann = visitor(size=PHONE, url=on_the_lan(server)).open()
    ann.button("Play with friends").click()
    choose(ann, "Play over days")
    ann.button("Create a table").click()
    expect(ann.page.get_by_role("region", name="Game")).to_contain_text("Over days")
    assert server.run(server.site.stored(ann.code)).room.settings.slow
    last_seat, deal = seats(ann).last.bounding_box(), ann.button("Deal").bounding_box()
    assert last_seat["y"] + last_seat["height"] < deal["y"] < PHONE[1] - deal["height"]


def test_a_locked_table_turns_a_newcomer_away_until_it_is_unlocked(visitor):
    ann, bob = visitor(), visitor("Bob")
    host_a_lobby(ann)
    set_table(ann, "Lock the table")
    expect(ann.page.get_by_role("region", name="Invite")).to_contain_text("locked")
    expect(bob.open(f"r/{ann.code}").page.get_by_role("main")).to_contain_text("Ask the host")
    set_table(ann, "Lock the table")
    expect(ann.page.get_by_role("region", name="Invite")).not_to_contain_text("locked")
    bob.button("Try again").click()
    expect(names(bob)).to_have_text(["Ann", "Bob"])


def test_a_full_table_and_too_many_tabs_are_explained(visitor, redis_url):
    limits = Limits(rate_limits=False, watchers=1, sockets_per_person=1)
    with SiteThread(redis_url, limits=limits) as small:
        *_, cy = small.run(small.site.table("Ann", "Bob", "Cy", seats=2))
        di = visitor("Di", url=small.url).open(f"r/{cy.code}")
        expect(di.page.get_by_role("heading")).to_have_text("This table is full")
        small.run(cy.send("leave"))
        small.run(cy.closed())
        di.button("Try again").click()
        expect(di.page.get_by_role("status")).to_contain_text("Every seat is taken")

        small.run(small.site.join(cy.code, "Di", di.token))
        expect(di.page.get_by_role("main")).to_contain_text("open in too many tabs")
        expect(di.button("Try again")).to_be_visible()
        di.page.close()


def test_recent_tables_are_forgotten_when_gone_stale_or_unwanted(visitor):
    day, now = 86_400_000, 1_780_000_000_000
    visits = [("222222", "Bob", 1), ("333333", "Cy", 29), ("444444", "Di", 31)]
    tables = [{"code": code, "people": [name], "at": now - ago * day} for code, name, ago in visits]
    ann = visitor(saved={"tables": tables})
    ann.page.clock.set_fixed_time(now / 1000)
    ann.open().button("Play with friends").click()
    expect(ann.button("With")).to_contain_text(["Bob", "Cy"])
    expect(ann.button("With Di")).to_have_count(0)
    ann.button("With Bob").click()
    expect(ann.page.get_by_role("heading")).to_have_text("There is no such table")
    ann.button("Home").click()
    ann.button("Play with friends").click()
    ann.button("Forget table 333333").click()
    expect(ann.button("With")).to_have_count(0)


@pytest.mark.parametrize(
    ("config", "base"),
    [
        ({"lan_url": "http://192.168.1.23:8888"}, "http://192.168.1.23:8888"),
        ({"public_url": "https://cards.example"}, "https://cards.example"),
    ],
)
def test_an_invite_has_the_address_that_phones_can_reach(visitor, redis_url, config, base):
    with SiteThread(redis_url, **config) as site:
        ann = visitor(url=site.url)
        ann.page.add_init_script("navigator.share = async data => { window.shared = data.text }")
        code = site.run(site.site.create(ann.token))
        with ann.page.expect_response("**/qr.svg") as picture:
            ann.open(f"r/{code}")
        link, drawn = f"{base}/r/{code}", io.BytesIO()
        segno.make_qr(link, error="M").save(drawn, kind="svg", light="#fff", omitsize=True)
        assert picture.value.body() == drawn.getvalue()
        ann.button("Share").click()
        assert ann.page.evaluate("shared") == f"Come and play Crazy Eights: {link}"
        ann.button("Copy link").click()
        assert clipboard(ann) == link
        expect(ann.page.get_by_role("region", name="Invite")).not_to_contain_text("--host")
        ann.page.close()


def test_a_link_that_only_this_computer_can_open_says_so(visitor):
    ann = visitor()
    host_a_lobby(ann)
    expect(ann.page.get_by_role("region", name="Invite")).to_contain_text("--host 0.0.0.0")


def test_on_plain_http_the_invite_is_copied_from_a_game_in_progress(visitor, server):
    ann = visitor(url=on_the_lan(server))
    ann.sit_down("Bob")
    assert ann.page.evaluate("[navigator.clipboard, navigator.share]") == [None, None]
    ann.button("Who is here").click()
    ann.button("Invite").click()
    ann.button("Copy link").click()
    assert clipboard(ann) == f"{ann.url}/r/{ann.code}"


def test_hostile_names_stay_text_and_within_the_screen(visitor, server):
    host, *others = server.run(server.site.table(*HOSTILE, start=False, seats=6))
    ann, tv = visitor("<h1>Ann", size=PHONE), visitor(None)
    ann.open(f"r/{host.code}")
    tv.open(f"r/{host.code}/tv")

    def expect_only_text(*people):
        for each in people:
            expect(each.page.locator("body script, img[src=x], h1 h1, bdi *")).to_have_count(0)
            assert each.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    for each in (ann, tv):
        expect(names(each)).to_have_text([*HOSTILE, "<h1>Ann"])
    expect(ann.page.get_by_role("heading", level=1)).to_have_text(f"{HOSTILE[0]}’s table")
    expect_only_text(ann, tv)

    server.run(host.do("start"))
    ann.hear_the_table()
    tv.pile.wait_for()
    server.run(others[0].do("react", reaction="wow"))
    server.run(host.send("leave"))
    expect(ann.page.get_by_role("log")).to_contain_text(f"{HOSTILE[1]}: Wow")
    expect(ann.page.get_by_role("log")).to_contain_text(f"{HOSTILE[0]} left.")
    expect_only_text(ann, tv)
    ann.open().button("Play with friends").click()
    expect(ann.button("With")).to_contain_text(HOSTILE[1])
    expect_only_text(ann)
