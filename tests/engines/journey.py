"""A short journey in the browsers that are not Chromium. `make browsers` runs it."""

import contextlib
from datetime import UTC, datetime

import pytest
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.relay import Relay
from tests.engines.drivers import firefox, webkit
from tests.support.clock import ManualClock
from tests.support.dailies import known_deal, stock_deals
from tests.support.site import SiteThread
from tools.harness.player import new_token

PATIENCE_S = 45
# Its par line has no draws.
TODAY = "2026-06-14"
SUITS = {"C": "Clubs", "D": "Diamonds", "H": "Hearts", "S": "Spades"}
STILL_DRAWING = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
CORNER = """
    const card = document.querySelector(`.hand .fits[data-key="${arguments[0]}"]`);
    if (!card || card.getAnimations({subtree: true}).length) return null;
    const {x, y, width, height} = card.querySelector('.card-rank').getBoundingClientRect();
    const point = [x + width / 2, y + height / 2].map(Math.round);
    return card.contains(document.elementFromPoint(...point)) && point;
"""


class Person:
    def __init__(self, driver):
        self.driver = driver
        self._wait = WebDriverWait(driver, PATIENCE_S, 0.1, STILL_DRAWING)

    def until(self, what, condition):
        return self._wait.until(lambda _: condition(), f"Waited for {what}")

    def find(self, selector):
        return self.until(selector, lambda: self.driver.find_element(By.CSS_SELECTOR, selector))

    def reads(self, selector, text):
        self.until(text, lambda: text in self.find(selector).get_property("textContent"))

    def press(self, name):
        """A button, by the start of its name."""
        path = f'//button[starts-with(normalize-space(), "{name}")]'
        self.until(name, lambda: self.driver.find_element(By.XPATH, path).click() or True)

    def give_name(self, name):
        field = self.find("form input")
        field.clear()
        field.send_keys(name)

    def play(self, card, suit=None):
        """Clicks the card's corner, which is all that a fan is sure to show."""
        step = self.find(".table:has(.hand.on-turn)").get_attribute("data-step")
        x, y = self.until(f"{card} to lie still", lambda: self.driver.execute_script(CORNER, card))
        mouse = ActionBuilder(self.driver, duration=0)
        mouse.pointer_action.move_to_location(x, y).click()
        mouse.perform()
        if suit:
            self.press(SUITS[suit])
        self.find(f'.table:not([data-step="{step}"])')

    def move(self):
        """Any legal move, on this person's turn."""
        step, card, count = self.driver.execute_script(
            """return [
                document.querySelector('.table').dataset.step,
                document.querySelector('.hand .fits')?.dataset.key,
                document.querySelectorAll('.hand button').length,
            ]"""
        )
        if card:
            self.play(card, "H" if card[0] == "8" and count > 1 else None)
            return
        stock = self.driver.find_elements(By.CSS_SELECTOR, ".stock.fits")
        stock[0].click() if stock else self.press("Pass")
        self.find(f'.table:not([data-step="{step}"])')

    def start_afresh(self, url):
        """As somebody with no name yet, who likes their cards still and their bots instant."""
        self.driver.get(f"{url}/how-to-play")
        self.driver.execute_script(
            """localStorage.clear();
            for (const [name, data] of Object.entries(arguments[0]))
                localStorage[`crazy-eights:${name}`] = JSON.stringify({version: 1, data});""",
            {
                "token": new_token(),
                "preferences": {"reducedMotion": True, "sound": False},
                "setup": {
                    "botDelayMs": 0,
                    "opponents": 1,
                    "rules": {"hand_size": 3, "target": None},
                },
            },
        )


@pytest.fixture
def server(redis_url):
    clock = ManualClock(datetime.fromisoformat(TODAY).replace(hour=12, tzinfo=UTC))
    with SiteThread(redis_url, clock=clock) as server:
        server.run(stock_deals(server.site, TODAY))
        yield server


@pytest.fixture
def relay(server):
    with contextlib.closing(Relay(server)) as relay:
        yield relay


@pytest.fixture(params=[firefox, webkit])
def ann(request, relay):
    with request.param() as driver:
        driver.set_window_size(800, 860)
        yield Person(driver)


def test_invite_join_play_an_eight_reconnect_and_win_the_daily(ann, server, relay):
    site, run = server.site, server.run
    ann.start_afresh(relay.url)

    # She makes a table, and a friend comes by its link.
    ann.driver.get(relay.url)
    ann.press("Play with friends")
    ann.give_name("Ann")
    ann.press("Create a table")
    ann.reads(".address", "/r/")
    link = ann.find(".address").get_property("textContent")
    run(site.join(link[-6:], "Bob"))
    ann.reads(".lobby", "Bob")

    # Somebody new follows an invite that ended a sentence.
    (bob,) = run(site.table("Bob", start=False, seats=2))
    ann.start_afresh(relay.url)
    ann.driver.get(f"{relay.url}/r/{bob.code}).")
    ann.give_name("Cleo")
    ann.press("Join the table")
    ann.reads(".lobby", "Bob")
    run(bob.until(lambda: all(bob.room["seats"])))
    run(bob.do("start"))
    server.arrange(bob.code, "2C 3C 4C", "8S KC", top="5H", turn=1)
    ann.until(
        "the hand", lambda: len(ann.driver.find_elements(By.CSS_SELECTOR, ".hand .card")) == 2
    )
    ann.play("8S", "C")

    # The table moves on while her connection is down.
    relay.cut()
    ann.find(".banner")
    run(bob.caught_up())
    run(bob.move("play", card="2C"))
    relay.mend()
    ann.find('.pile[aria-label*="of clubs"]')
    ann.play("KC")
    ann.find(".results.won")

    ann.driver.get(f"{relay.url}/daily")
    ann.press("Play today’s deal")
    *line, last = known_deal(TODAY).par_line
    for move in line:
        ann.play(move.card, move.suit)
    ann.play(last.card)
    ann.reads(".results", "right on par")


def test_flight_mode(ann, server, relay):
    def hand():
        ann.find(".hand.on-turn")
        return ann.driver.execute_script(
            "return [...document.querySelectorAll('.hand button')].map(card => card.dataset.card)"
        )

    ann.start_afresh(relay.url)
    ann.driver.get(relay.url)
    for name in ("Settings", "Offline play", "Download now"):
        ann.press(name)
    ann.reads("dialog p[role=status]", "Ready on this device")

    relay.unplug()
    ann.driver.get(relay.url)
    ann.reads(".away", "No connection")
    ann.press("Play the computer")
    dealt = hand()
    ann.driver.get(ann.driver.current_url)  # Selenium reloads past the service worker.
    assert hand() == dealt and "/r/L" in ann.driver.current_url
    ann.press("Hint")
    ann.until("a hint", lambda: "Your turn" not in ann.find(".status-line").text)
    while ann.find(".hand.on-turn, .results").get_attribute("aria-label") != "Results":
        ann.move()

    relay.mend()
    ann.driver.get(f"{relay.url}/history")
    ann.reads(".past-game", "Played offline")
