"""The page in examples/ plays a round from another origin."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.clock import ManualClock
from tests.support.site import SiteThread

ROOT = Path(__file__).parents[2]


@pytest.fixture
def origin(tmp_path):
    folder = shutil.copytree(
        ROOT / "examples/own-client", tmp_path / "page", ignore=shutil.ignore_patterns("node_*")
    )
    (folder / "node_modules").symlink_to(ROOT / "client/node_modules")
    files = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_it_plays_a_round_where_its_origin_is_listed(browser, redis_url, origin):
    with (
        SiteThread(redis_url, clock=ManualClock(flowing=True), allowed_origins=(origin,)) as game,
        browser.new_page() as page,
    ):
        page.goto(f"{origin}/?server={game.url}")
        ended = page.get_by_text("the round.")
        while True:
            expect(page.locator("button").or_(ended).first).to_be_visible()
            if ended.is_visible():
                break
            # Taken away as it is pressed, so that the next look finds the next turn's.
            page.evaluate("moves.firstChild.click(); moves.replaceChildren()")
        expect(page.get_by_role("status")).to_contain_text("You")


def test_it_says_what_is_missing_where_it_is_not(browser, server, origin):
    with browser.new_page() as page:
        page.goto(f"{origin}/?server={server.url}")
        expect(page.get_by_role("status")).to_contain_text(f"--allow-origin {origin}")
