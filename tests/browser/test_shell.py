"""What is around every screen: Back, refusals, upgrades, the service worker and large fonts."""

import re

from playwright.sync_api import expect

from crazy_eights.node.limits import Limits
from crazy_eights.web.pages import Pages
from tests.browser.visitor import PHONE, Visitor
from tests.support.site import SiteThread


def pages_of(server):
    routes = server.site.nodes[0].server.config.app.routes
    pages = routes[-1].endpoint.__self__
    assert isinstance(pages, Pages)
    return pages


def test_back_closes_a_sheet_and_only_then_leaves_the_screen(visitor):
    ann = visitor(size=PHONE).open("how-to-play").open()
    sheet, table = ann.page.locator("dialog"), ann.page.locator(".table")
    ann.button("Play the computer").click()
    ann.button("Menu").click()
    sheet.wait_for()
    ann.page.go_back()
    expect(sheet).to_have_count(0)
    expect(table).to_be_visible()

    # A sheet that was closed another way, or that led somewhere, costs no press of Back.
    ann.button("Menu").click()
    ann.button("Close").click()
    ann.page.evaluate("history.back()")
    ann.button("Play with friends").click()
    ann.button("Create a table").click()
    ann.page.locator(".lobby").wait_for()
    ann.page.go_back()
    expect(ann.page.locator(".home")).to_be_visible()
    expect(sheet).to_have_count(0)
    ann.page.go_back()
    expect(ann.page).to_have_url(re.compile("how-to-play"))


def test_links_open_with_a_sentences_end_on_them(visitor, server):
    ann, cleo = visitor(), visitor(None)
    code = server.run(server.site.create(ann.token))
    expect(ann.open(f"r/{code}).").page.locator(".lobby")).to_be_visible()
    expect(ann.open("?learn!").page.locator("dialog")).to_be_visible()
    transfer = server.run(server.site.request("POST", "/api/transfers", ann.token, json={}))
    cleo.open(f"#move={transfer.json()['code']}).").button("Play on this device").click()
    cleo.page.locator(".home").wait_for()
    assert cleo.saved("token") not in (None, cleo.token)


def test_a_limit_is_told_in_the_players_words_and_waited_out(browser, redis_url):
    with SiteThread(redis_url, limits=Limits(rooms_per_minute=1)) as server:
        ann, asked = Visitor(browser, server, "Ann", locale="de"), []
        ann.page.on("request", lambda request: asked.append(request.url))
        ann.open().page.locator(".way.primary").wait_for()
        server.run(server.site.create(ann.token))
        told = re.compile(r"zu viele Spiele gestartet\. Versuch es in \d+ Sekunden noch einmal\.")
        for times in (1, 2):
            ann.page.locator(".way.primary").click()
            expect(ann.page.locator("[aria-live] p").filter(has_text=told)).to_have_count(times)
        assert asked.count(f"{server.url}/api/rooms") == 1

        ann.open("daily?date=1999-01-01")
        expect(ann.page.get_by_role("alert")).to_have_text(
            "Für dieses Datum gibt es kein Tagesspiel."
        )
        ann.context.close()


def test_a_home_tab_left_open_over_an_upgrade_does_what_it_is_asked(visitor, server, monkeypatch):
    ann = visitor(size=PHONE).open()
    ann.button("Settings").wait_for()
    ann.page.route("**/assets/Settings*", lambda route: route.abort(), times=1)
    ann.button("Settings").click()
    expect(ann.page.get_by_role("alert")).to_be_in_viewport(ratio=1)

    monkeypatch.setattr(pages_of(server), "build", "next")
    ann.page.route("**/assets/Friends*", lambda route: route.fulfill(status=404), times=1)
    ann.button("Play with friends").click()
    expect(ann.button("Create a table")).to_be_visible()
    expect(ann.page.locator("meta[name=build]")).to_have_attribute("content", "next")


def test_installed_it_follows_upgrades_and_shows_the_rules_with_no_network(
    browser, redis_url, monkeypatch
):
    def expect_installed(build):
        ann.page.locator(".home").wait_for()
        # Chromium puts off a change of worker if a request reaches the old one just then.
        ann.page.wait_for_load_state("networkidle")
        ann.page.clock.fast_forward(5000)
        ann.page.wait_for_function(
            """build => {
                caches.keys().then(names => window.kept = names);
                return window.kept?.length === 1 && kept[0].endsWith(build)
                    && navigator.serviceWorker.controller?.state === 'activated';
            }""",
            arg=build,
        )

    with SiteThread(redis_url, root_path="/cards") as server:
        url, node = f"{server.url}/cards", server.site.nodes[0]
        ann = Visitor(browser, server, "Ann", PHONE, url=url, locale="de", service_workers="allow")
        ann.page.clock.install()
        for build in ("old", "new"):
            monkeypatch.setattr(pages_of(server), "build", build)
            expect(ann.open().page.locator("meta[name=build]")).to_have_attribute("content", build)
            expect_installed(build)
        ann.open().page.locator(".home").wait_for()
        assert ann.page.evaluate("async () => !!await caches.match(document.scripts[0].src)")

        server.run(node.stop())
        ann.open("daily?date=today")
        expect(ann.page.locator(".notice h2")).to_have_text(
            "Zum Spielen braucht es eine Verbindung"
        )
        expect(ann.page.locator(".manual section").first).to_have_css("border-radius", "20px")
        server.run(server.site.add_node(node.port))
        expect(ann.page.locator(".page")).to_be_visible()
        ann.context.close()


def test_under_high_contrast_the_chosen_option_stands_out(visitor):
    ann = visitor(size=PHONE, forced_colors="active", color_scheme="dark").open()
    ann.button("Change the game").click()
    expect(ann.page.locator(".choice-row :checked").first).to_have_css("border-top-width", "4px")
    expect(ann.page.locator(".choice-row input:not(:checked)").first).to_have_css(
        "border-top-width", "0px"
    )
