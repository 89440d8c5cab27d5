"""Times offline play in Chromium: python -m tools.bench.offline, once the client is built."""

import contextlib
import tempfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from crazy_eights.store.embedded.server import embedded_redis
from tests.browser.relay import Relay
from tests.browser.visitor import PHONE, Visitor
from tests.support.chromium import chromium_path
from tests.support.site import SiteThread

STARTS = 5
MOVES = 60
SAVED = {"offline-play": "wanted", "setup": {"botDelayMs": 0, "level": "expert"}}
# From each press to the page holding what follows from it.
STOPWATCH = """() => {
    let pressed, shown;
    window.laps = [];
    addEventListener('pointerup', ({timeStamp}) => pressed = timeStamp, true);
    new MutationObserver(() => {
        const step = document.querySelector('.table:has(.hand)')?.dataset.step;
        if (pressed && step !== shown) laps.push(performance.now() - pressed);
        if (step !== shown) [pressed, shown] = [null, step];
    }).observe(document.body, {subtree: true, childList: true, attributes: true});
}"""


def deal_ms(ann, wait_ms):
    """From the tap to the cards, on a page that has been open for so long."""
    ann.page.evaluate("localStorage.removeItem('crazy-eights:solo-game')")
    ann.open().button("Play the computer").wait_for()
    ann.page.wait_for_timeout(wait_ms)
    ann.page.evaluate(STOPWATCH)
    ann.button("Play the computer").click()
    ann.hand()
    return ann.page.evaluate("laps.pop()")


def moves_ms(ann):
    laps = []
    while len(laps) < MOVES:
        deal_ms(ann, 0)
        while not ann.results.is_visible():
            if not ann.move():
                ann.page.wait_for_timeout(20)
        laps += ann.page.evaluate("laps")
    return laps


def measure(browser, server, relay):
    ann = Visitor(browser, server, "Ann", PHONE, SAVED, relay.url, service_workers="allow").open()
    ann.page.wait_for_function("() => localStorage['crazy-eights:offline-play'].includes('ready')")
    pack = server.run(server.site.request("GET", "/api/offline")).json()
    print(f"Download: {pack['download_bytes'] / 1e6:.2f} MB")
    relay.unplug()
    for words, wait_ms in (("at once", 0), ("after 3 s", 3000)):
        laps = [deal_ms(ann, wait_ms) for _ in range(STARTS)]
        print(f"Tap to cards, {words}: median {median(laps):.0f} ms, slowest {max(laps):.0f} ms")
    laps = moves_ms(ann)
    print(f"Tap to table: median {median(laps):.0f} ms, p95 {quantiles(laps, n=20)[-1]:.0f} ms")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as data,
        embedded_redis(Path(data)) as url,
        SiteThread(url) as server,
        contextlib.closing(Relay(server)) as relay,
        sync_playwright() as playwright,
    ):
        measure(playwright.chromium.launch(executable_path=chromium_path()), server, relay)
