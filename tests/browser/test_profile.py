"""One person on several devices: their profile, history, circles and games over days."""

import itertools
import json
import re

import pytest
from playwright.sync_api import expect

from crazy_eights.features.history.history import History
from tests.browser.test_records import EXPORT, GAMES, import_file, record
from tests.browser.visitor import PHONE
from tests.features.history.test_history import ended
from tests.features.people.calls import call, delete
from tests.support.dailies import stock_deals, win_daily
from tests.support.site import eventually

NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('') }})"
FULL_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException('') }"
# The browser's own push service is on the internet, so the page gets one that is not.
PUSH_MANAGER = """subscription => {
    const made = {toJSON: () => subscription, unsubscribe: async () => true};
    const pushManager = {subscribe: async () => made, getSubscription: async () => made};
    navigator.serviceWorker.getRegistration = async () => ({pushManager});
    Object.defineProperty(Notification, 'permission', {value: 'granted'});
    Notification.requestPermission = async () => 'granted';
}"""


def ask(person, method, path, body=None):
    server = person.server
    return server.run(call(server.site, method, path, person.token, body))


@pytest.mark.parametrize("reloads", [True, False])
def test_a_change_is_kept_when_the_one_before_it_was_stored_but_not_answered(duel, reloads):
    ann, _ = duel("KH 2S 9C", top="5H", device={"saved": {"preferences": {"sort": "rank"}}})
    unanswered = []

    def expect_stored(sort):
        async def stored():
            profile = await call(ann.server.site, "GET", "/me", ann.token)
            return profile["preferences"].get("preferences", {}).get("sort") == sort

        ann.server.run(eventually(stored))

    def hold_the_answer(route):
        if route.request.method == "PATCH" and '"rank"' in route.request.post_data:
            unanswered.append((route, route.fetch()))
            ann.page.evaluate("window.held = true")
        else:
            route.continue_()

    def is_the_second_change(response):
        return response.request.method == "PATCH" and '"suit"' in response.request.post_data

    expect_stored("rank")
    ann.button("Sort by suit").click()
    ann.page.wait_for_function(
        """() => JSON.parse(localStorage['crazy-eights:synced'] ?? '{}')
            .data?.topics.preferences?.sort === 'suit'"""
    )
    ann.page.route("**/api/me", hold_the_answer)
    ann.button("Sort by rank").click()
    ann.page.wait_for_function("() => window.held")
    with ann.page.expect_response(is_the_second_change):
        ann.button("Sort by suit").click()
        ((route, answer),) = unanswered
        ann.page.reload() if reloads else route.fulfill(response=answer)
    expect_stored("suit")
    ann.expect_hand("9C 2S KH")


def test_a_lost_phone_is_recovered_signed_out_and_deleted(visitor, server):
    old = visitor(size=PHONE, saved={"records": GAMES[:4]}).open()
    old.button("Settings").click()
    for step, choice in (("Your profile", "Captain"), ("Cards and table", "Wine")):
        old.button(step).click()
        old.page.get_by_role("radio", name=choice, exact=True).check()
        old.button("Back").click()
    old.button("Devices and your data").click()
    old.button("Get a recovery phrase").click()
    words = old.page.get_by_role("list", name="Recovery phrase").get_by_role("listitem")
    expect(words).to_have_count(7)
    old.expect_accessible()

    new = visitor("Guest", saved={"records": GAMES[3:], "preferences": {"felt": "blue"}}).open()
    new.button("Settings").click()
    new.button("Devices and your data").click()
    field = new.page.get_by_label("Have a recovery phrase?")
    field.fill("not my words")
    field.press("Enter")
    new.button("Switch profile").click()
    expect(new.page.get_by_role("alert")).to_contain_text("Those words are wrong")
    field.fill(", ".join(words.all_text_contents()).upper())
    field.press("Enter")
    expect(new.page.get_by_role("alert")).to_contain_text("daily results and circles will join")
    new.button("Cancel").click()
    assert ask(new, "GET", "/me")["name"] == "Guest"
    field.press("Enter")
    new.button("Switch profile").click()
    expect(new.page.locator(".toast")).to_have_text("Welcome, Ann.")
    expect(new.page.locator("html")).to_have_attribute("data-felt", "wine")
    assert (new.saved("face"), new.saved("records")) == ("sailor", GAMES)

    new.button("Settings").click()
    new.button("Your profile").click()
    new.page.get_by_label("Your name").fill("Annie")
    new.button("Save").click()
    new.button("Back").click()
    new.button("Devices and your data").click()

    async def renamed():
        return (await call(server.site, "GET", "/me", old.token))["name"] == "Annie"

    server.run(eventually(renamed))
    old.open().button("Records").click()
    expect(old.page.get_by_role("region", name="Hard")).to_be_visible()
    old.page.wait_for_function("() => localStorage['crazy-eights:name'].includes('Annie')")
    assert ask(new, "GET", "/me")["name"] == "Annie"

    old.sit_down()
    new.button("Sign out other devices").click()
    new.button("Sign them out").click()
    expect(new.page.get_by_text("Get a new phrase to be safe")).to_be_visible()
    expect(old.page.locator(".toast")).to_have_text("This device has been signed out.")
    assert not old.saved("name") and not old.saved("records")

    with new.page.expect_download() as download:
        new.button("Download my data").click()
    assert json.loads(download.value.path().read_text())["records"] == GAMES
    other_tab = new.context.new_page()
    other_tab.goto(new.url)
    other_tab.wait_for_load_state("networkidle")
    new.button("Delete my data").click()
    with new.page.expect_event("load"):
        new.button("Delete for good").click()
    for page in (new.page, other_tab):
        expect(page.locator("html")).to_have_attribute("data-felt", "green")
    assert not new.saved("records") and ask(new, "GET", "/me")["name"] is None
    assert new.saved("token") == new.token  # A ban follows it.


def test_a_device_that_has_not_heard_of_the_deletion_brings_nothing_back(visitor, server):
    (host,) = server.run(server.site.table("Host", start=False))
    ann = visitor("Annabel", saved={"records": GAMES}).open()
    ann.page.wait_for_load_state("networkidle")
    server.run(delete(server.site, ann.token))
    ann.page.route("**/api/me", lambda route: route.abort())
    expect(ann.open(f"r/{host.code}").page.get_by_role("main")).to_contain_text("signed out")
    ann.page.wait_for_load_state("networkidle")
    ann.page.unroute("**/api/me")
    ann.page.reload()
    expect(ann.page.locator(".toast")).to_have_text("This device has been signed out.")
    assert "Annabel" not in repr(server.run(server.site.stored(host.code)))
    profile = ask(ann, "GET", "/me")
    assert (profile["name"], profile["records"], ann.saved("name")) == (None, 0, None)


def test_a_device_that_has_come_back_lets_go_of_who_it_was_meanwhile(visitor):
    ann = visitor(saved={"started-as": "a person who has since been merged"})
    with ann.page.expect_request(lambda it: it.method == "PATCH") as change:
        ann.open()
    assert change.value.headers["generation"] == ask(ann, "GET", "/me")["id"]


def test_two_devices_that_change_the_profile_at_once_keep_both_changes(visitor):
    ann = visitor().open()
    ann.page.wait_for_load_state("networkidle")

    turns = itertools.count()

    def let_the_other_device_in_first(route):
        if route.request.method == "PATCH" and next(turns) == 0:
            ask(ann, "PATCH", "/me", {"preferences": {"preferences": {"largePrint": True}}})
        route.fallback()

    ann.page.route("**/api/me", let_the_other_device_in_first)
    ann.button("Settings").click()
    with ann.page.expect_response(lambda it: it.request.method == "PATCH" and it.ok):
        ann.page.get_by_label("One-tap play").click()
    for held in (ann.saved("preferences"), ask(ann, "GET", "/me")["preferences"]["preferences"]):
        assert held["largePrint"] and held["oneTap"]


def test_the_cookie_brings_back_a_browser_whose_storage_was_cleared(visitor):
    ann = visitor(saved={"records": GAMES})
    ann.open().button("Records").click()
    ann.page.wait_for_load_state("networkidle")
    assert ann.page.evaluate("document.cookie") == ""
    ann.page.evaluate("localStorage.clear()")
    ann.open().button("Records").click()
    assert record(ann, "All difficulties") == "3 1 1 75% 1 2"
    assert (ann.saved("token"), ann.saved("name")) == (ann.token, "Ann")

    ann.page.evaluate("localStorage.clear()")
    ann.page.route("**/api/restore", lambda route: route.fulfill(status=503, json={}))
    ann.open().button("Play the computer").click()
    expect(ann.page.locator(".toast")).to_contain_text("did not answer")
    assert not ann.saved("token")
    ann.page.unroute("**/api/restore")
    ann.button("Play the computer").click()
    ann.page.wait_for_function("() => localStorage['crazy-eights:name']?.includes('Ann')")
    assert ann.saved("token") == ann.token


def test_with_no_storage_a_reload_keeps_one_seat_and_an_import_is_kept(visitor, server):
    (host,) = server.run(server.site.table("Host", start=False))
    for name, script in (("Blocked", NO_STORAGE), ("Full", FULL_STORAGE)):
        guest = visitor(None)
        guest.page.add_init_script(script)
        guest.open(f"r/{host.code}").page.get_by_label("Your name").fill(name)
        guest.page.keyboard.press("Enter")
        expect(guest.page.locator(".lobby")).to_be_visible()
        assert any("not saving anything" in line for line in guest.spoken())
        guest.page.wait_for_load_state("networkidle")
        if script == NO_STORAGE:  # A browser that blocks the one usually blocks the other.
            guest.context.clear_cookies()
        guest.page.reload()
        expect(guest.page.locator(".lobby")).to_be_visible()
    server.run(host.caught_up())
    assert [seat and seat["name"] for seat in host.room["seats"]] == [
        "Host",
        "Blocked",
        "Full",
        None,
    ]

    guest.open().button("Records").click()
    expect(import_file(guest, json.dumps(EXPORT).encode())).to_have_text("Added 5 games.")
    guest.open().button("Records").click()
    expect(guest.page.get_by_role("region", name="Hard")).to_be_visible()


def test_history_and_the_offer_of_a_phrase(visitor, server):
    ann = visitor(size=PHONE)
    history = server.site.nodes[0].context[History]
    for n in range(21):
        match = ended(n, (ann.token, "Ann"), ("bob's token", "Bob"), "hard", winner=n % 3)
        server.run(history.count(match))
    ann.sit_down(rules={"target": None})
    ann.arrange("KH", "2C", top="5H")
    ann.click_card("KH")
    expect(ann.results).to_be_visible()

    ann.open().button("Not now").click()
    ann.page.reload()
    ann.button("Records").click()
    expect(ann.page.get_by_text("Keep your games safe")).to_be_hidden()
    ann.button("History").click()
    rivals = ann.page.get_by_role("region", name="Head to head")
    expect(rivals).to_contain_text("BobGames: 21. You won 7, they won 7.")
    games = ann.page.locator(".past-game")
    expect(games).to_have_count(20)
    ann.button("Earlier games").click()
    expect(games).to_have_count(22)
    ann.expect_accessible()
    games.filter(has_text="Against 1 bot").locator("summary").click()
    ann.button("Watch the replay").click()
    expect(ann.page).to_have_url(re.compile(r"/replay/1\?seat=0&history="))


def test_a_circle_is_started_joined_and_left(visitor, server):
    server.run(stock_deals(server.site, "2026-06-15"))
    ann = visitor(size=PHONE).open("daily")
    ann.button("Start a circle").click()
    ann.page.get_by_label("The circle’s name").fill("Cousins")
    ann.page.keyboard.press("Enter")
    expect(ann.page.get_by_role("heading", level=1)).to_have_text("Cousins")

    bob = visitor(None)
    bob.page.goto(ann.page.url + ").")
    bob.page.get_by_label("Your name").fill("Bob")
    bob.button("Join the circle").click()
    expect(bob.button("Play today’s deal")).to_be_visible()
    server.run(win_daily(server.site, token=bob.saved("token")))
    ann.page.evaluate("dispatchEvent(new Event('focus'))")
    today = ann.page.get_by_role("region", name="Today").get_by_role("listitem")
    expect(today).to_have_text([re.compile("BobWon in"), re.compile("AnnNot played")])
    ann.expect_accessible()
    expect(bob.open().button("Daily")).to_contain_text("Won · streak 1")

    ann.page.get_by_text("Leave, or remove somebody").click()
    for _ in range(2):
        ann.button("Remove").click()
    expect(today).to_have_count(1)
    ann.button("Leave the circle").click()
    expect(ann.page.get_by_role("dialog")).to_contain_text("You are its last member, so it ends")
    ann.button("End the circle").click()
    expect(ann.button("Start a circle")).to_be_visible()


def test_a_game_over_days(visitor, server):
    ann = visitor(size=PHONE)
    endpoint = {"endpoint": "https://push.test/1", "keys": {}}
    ann.page.add_init_script(f"({PUSH_MANAGER})({json.dumps(endpoint)})")
    asked = []
    ann.page.route("**/api/me/push", lambda r: (asked.append(r.request), r.fulfill(json={})))
    code = server.run(server.site.create(ann.token, seats=2))
    bob = server.run(server.site.join(code, "Bob"))
    late = []
    ann.page.route("**/SlowTable*.js", lambda route: late.append(route), times=1)
    with ann.page.expect_request("**/SlowTable*.js") as script:
        ann.open(f"r/{code}").button("Menu").click()
        ann.page.get_by_label("Play over days").click()
        ann.page.get_by_label("Time for each turn").select_option(label="2 days")
        server.run(bob.until(lambda: bob.room["settings"]["turn_seconds"] == 2 * 86_400))
        ann.button("Close").click()
        ann.button("Deal").click()
    ann.arrange("KH 9S 9C", "2H 3H", top="5H")
    late[0].continue_()  # She has seen the deal, so she has missed nothing.
    assert script.value.response().ok
    ann.page.wait_for_function("() => localStorage['crazy-eights:seen']")
    expect(ann.page.get_by_role("dialog")).to_be_hidden()
    ann.click_card("KH")
    ann.button("Notify me").click()
    expect(ann.page.get_by_role("dialog")).to_be_hidden()
    assert asked[-1].post_data_json.items() >= (endpoint | {"title": "Your move"}).items()

    ann.open()
    server.run(bob.caught_up())
    server.run(bob.move("play", card="2H"))
    ann.page.reload()
    expect(ann.page).to_have_title(re.compile(r"^\(1\) Your move"))
    expect(ann.button("Continue")).to_be_hidden()
    way = re.compile(r"^Your move Time left: (2 days|47 hours) · Classic · With Bob")
    ann.page.get_by_role("button", name=way).click()
    missed = ann.page.get_by_role("dialog", name="Since your last move").get_by_role("listitem")
    expect(missed.first).to_contain_text("Bob played the two of hearts")
    ann.expect_accessible()
    ann.button("Make your move").click()
    expect(ann.page).to_have_title(re.compile("Your turn"))
    ann.page.reload()
    ann.expect_top("two of hearts")
    expect(ann.page.get_by_role("dialog")).to_be_hidden()
