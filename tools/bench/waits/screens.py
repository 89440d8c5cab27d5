"""Each screen in Chromium, from its load or the last tap until its content is painted."""

import asyncio
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests.browser.setting_up import rules_link
from tests.browser.visitor import PHONE, Visitor
from tests.support.chromium import chromium_path
from tools.bench.waits.stage import Lap, Stage
from tools.harness.player import new_token

_VISITS = 2
# A window keeps its name from page to page, so that says what to wait for.
_STOPWATCH = """if (window.name) {
    let pressed = 0;
    addEventListener('pointerup', ({timeStamp}) => pressed = timeStamp, true);
    new MutationObserver((changes, observer) => {
        if (!document.querySelector(window.name)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => window.lap = performance.now() - pressed));
    }).observe(document, {subtree: true, childList: true, attributes: true});
}"""


class Screen(NamedTuple):
    path: str
    shows: str
    taps: tuple[str, ...] = ()


SCRIPT = {
    "home": Screen("", ".ways"),
    **{
        button.lower(): Screen("", "dialog button", (button,))
        for button in ("Change the game", "Settings", "Records", "Play with friends", "Learn")
    },
    "house rules": Screen("", ".rank-grid", ("Change the game", "House rules")),
    "a new game": Screen("", ".hand button", ("Play the computer",)),
    "lobby": Screen("r/{live}", ".lobby"),
    "TV": Screen("r/{live}/tv", ".tv-join img"),
    "table": Screen("r/{dealt}", ".table .seat"),
    "table's menu": Screen("r/{dealt}", "dialog button", ("Menu",)),
    "results": Screen("r/{played}", ".results"),
    "replay": Screen("r/{played}/replay/1", ".replay-buttons"),
    "review": Screen("r/{played}/review/1", ".review-verdict"),
    "daily": Screen("daily", ".calendar"),
    "daily's deal": Screen("?daily", ".hand button"),
    "puzzles": Screen("puzzles", ".grade"),
    "puzzle": Screen("puzzles/{puzzle}", ".guide"),
    "history": Screen("history", ".past-game"),
    "history's accuracy": Screen("history", "[aria-label=Accuracy] .form-chart"),
    "online": Screen("online", ".online-rows"),
    "circle": Screen("c/{circle}", ".circle-week"),
    "season": Screen("c/{circle}", "[aria-label='Matches together'] .rows"),
    "club": Screen("club", "[aria-label='Your cups']"),
    "cup": Screen("cup/{cup}", ".cup-rows"),
    "projector": Screen("cup/{cup}/tv", "[class*=projector] li"),
    "shared rules": Screen("{rules}", ".special-cards"),
    "how to play": Screen("how-to-play", ".manual"),
    "privacy": Screen("privacy", ".panel"),
    "another device": Screen("#move=22222222", ".panel"),
}


async def time_screens(stage: Stage) -> None:
    host, *_ = await stage.table(new_token(), seats=12)
    await host.do("start")
    known = stage.known | {"dealt": host.code, "rules": rules_link("pesten")}
    await asyncio.to_thread(_visit, stage, known)


def _visit(stage: Stage, known: dict[str, object]) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path())
        ann = Visitor(browser, stage, "Ann", PHONE, {"token": known["ann"]})
        page = ann.page
        page.add_init_script(_STOPWATCH)
        for name, (path, shows, taps) in SCRIPT.items():
            for _ in range(_VISITS):
                ann.open("healthz").page.evaluate("shows => window.name = shows", shows)
                ann.open(path.format(**known))
                for button in taps:
                    ann.button(button).click()
                lap = page.wait_for_function("() => window.lap", polling=50)
                stage.laps[name].append(Lap(lap.json_value()))
