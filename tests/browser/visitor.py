"""One person at one browser, and the things that people do at the table."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tools.harness.player import new_token

PATIENCE_MS = 30_000
# Not localhost, so that the browser withholds what it keeps for secure pages.
LAN_HOST = "cards.test"
PHONE, SIDEWAYS, TABLET, DESKTOP = (360, 640), (844, 390), (768, 1024), (1440, 900)
AXE = Path(__file__).parents[2] / "client/node_modules/axe-core/axe.min.js"
# Somebody who knows every game waves away the look at its special cards.
KNOWS_THE_CARDS = """new MutationObserver(() => document.querySelector('.got-it')?.click())
    .observe(document, {childList: true, subtree: true})"""


class Visitor:
    """`saved` is what the device has stored, by name; `context` goes to Playwright.

    With a name, the device has been here before and likes its bots instant. With None it is new.
    Only a `novice` stops to read a game's special cards at the deal.
    """

    def __init__(
        self, browser, server, name, size=TABLET, saved=None, url=None, novice=False, **context
    ):
        self.server, self.name, self.url, self.errors = server, name, url or server.url, []
        self.token = new_token()
        known = {"token": self.token, "name": name, "setup": {"botDelayMs": 0}} if name else {}
        storage = [
            {"name": f"crazy-eights:{key}", "value": json.dumps({"version": 1, "data": data})}
            for key, data in (known | (saved or {})).items()
        ]
        origin = "/".join(self.url.split("/")[:3])
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            storage_state={"origins": [{"origin": origin, "localStorage": storage}]},
            **{"reduced_motion": "reduce", "service_workers": "block"} | context,
        )
        if not novice:
            self.context.add_init_script(KNOWS_THE_CARDS)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("weberror", lambda failure: self.errors.append(failure.error))
        self.context.on("console", self._note_blocked_content)
        self.page = self.context.new_page()

    def _note_blocked_content(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def open(self, path=""):
        self.page.goto(f"{self.url}/{path}")
        return self

    def button(self, name):
        """By the start of its name."""
        return self.page.get_by_role("button", name=re.compile(f"^{re.escape(name)}"))

    def card(self, card):
        return self.page.locator(f'.hand [data-key="{card}"]')

    def corner(self, card):
        """Where its rank is printed, which is all that a fan is sure to show."""
        return self.card(card).evaluate(
            """async card => {
                const moving = card.getAnimations().concat(card.firstChild.getAnimations());
                await Promise.allSettled(moving.map(each => each.finished));
                const rank = card.querySelector('.card-rank').getBoundingClientRect();
                return [rank.x + rank.width / 2, rank.y + rank.height / 2];
            }"""
        )

    def click_card(self, card):
        self.page.mouse.click(*self.corner(card))

    def tap_card(self, card):
        self.page.touchscreen.tap(*self.corner(card))

    def seat(self, number):
        return self.page.locator(f'[data-seat="{number}"]')

    @property
    def status(self):
        return self.page.locator(".status-line")

    @property
    def pile(self):
        return self.page.locator(".pile")

    @property
    def results(self):
        return self.page.get_by_role("region", name="Results")

    @property
    def code(self):
        self.page.wait_for_url(re.compile("/r/"))
        return self.page.url.split("/r/")[1][:6]

    def hand(self):
        """As shown, from the left."""
        cards = self.page.locator(".hand button")
        cards.first.wait_for()
        return " ".join(cards.evaluate_all("cards => cards.map(card => card.dataset.card)"))

    def expect_hand(self, cards):
        self.page.wait_for_function(
            """cards => cards == [...document.querySelectorAll('.hand button')]
                .map(card => card.dataset.card).join(' ')""",
            arg=cards,
        )

    def spoken(self):
        """The latest lines of the live region."""
        return self.page.locator("[aria-live] p").all_text_contents()

    def pasted(self):
        """What has just been copied. A page on plain http can read it only by a real paste."""
        expect(self.page.locator(".toast")).to_contain_text(re.compile("copied", re.IGNORECASE))
        field = self.page.evaluate_handle(
            "document.body.appendChild(document.createElement('textarea'))"
        ).as_element()
        field.press("ControlOrMeta+v")
        return field.evaluate("field => (field.remove(), field.value)")

    def saved(self, name):
        text = self.page.evaluate("key => localStorage.getItem(key)", f"crazy-eights:{name}")
        return text and json.loads(text)["data"]

    def sit_down(self, *friends, **settings):
        """Hosts a table and deals, with `friends` on plain sockets. Returns their Players."""
        site, run = self.server.site, self.server.run
        settings = {"seats": max(2, 1 + len(friends)), "private": not friends} | settings
        code = run(site.create(self.token, **settings))
        players = [run(site.join(code, name)) for name in friends]
        host = run(site.join(code, self.name, self.token))
        run(host.do("start"))
        self.open(f"r/{code}").page.locator(".table").wait_for()
        run(host.drop())
        site.players.remove(host)
        return players

    def hear_the_table(self):
        """Waits for the script that tells of talk, arrivals and departures once cards are dealt."""
        self.page.locator(".players-button").wait_for(state="attached")

    def arrange(self, *hands, **layout):
        """Lays out a `position` at this visitor's table, and waits until it is on show."""
        self.page.locator(".table").wait_for()
        self.server.arrange(self.code, *hands, **layout)
        self.catch_up()

    def sees(self, player, move, **fields):
        """Has a Player on a plain socket move, and waits until this page shows it."""
        self.server.run(player.caught_up())
        self.server.run(player.move(move, **fields))
        self.catch_up()

    def expect_top(self, name):
        expect(self.pile).to_have_accessible_name(f"Pile: {name}")

    def catch_up(self):
        """Waits until the page shows the game as Redis holds it now."""
        step = self.server.run(self.server.site.stored(self.code)).room.game.step
        self.page.wait_for_function(
            "step => document.querySelector('.table')?.dataset.step >= step", arg=step
        )

    def move(self):
        """Makes some legal move with the mouse, if it is this person's turn. Says if it was."""
        step, card = self.page.evaluate(
            """() => [
                document.querySelector('.hand.on-turn')?.closest('.table').dataset.step,
                document.querySelector('.hand .fits')?.dataset.key,
            ]"""
        )
        if not step:
            return False
        if not card:
            self.page.locator(".stock.fits").or_(self.button("Pass")).first.click()
        else:
            needs_suit = card[0] == "8" and " " in self.hand()
            self.click_card(card)
            if needs_suit:
                self.button("Hearts").click()
        expect(self.page.locator(".table")).not_to_have_attribute("data-step", step)
        return True

    def expect_accessible(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        violations = self.page.evaluate("async () => (await axe.run()).violations")
        assert not [(each["id"], [node["html"] for node in each["nodes"]]) for each in violations]


def finish_round(*visitors):
    """They all make legal moves until the results are on show."""
    while not visitors[0].results.is_visible():
        if not any(each.move() for each in visitors):
            visitors[0].page.wait_for_timeout(20)
    for each in visitors:
        expect(each.results).to_be_visible()
