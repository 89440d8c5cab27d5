"""The things that people do in choosing a game and its rules."""

import json
import re
from base64 import urlsafe_b64encode


def choose(person, name):
    person.page.get_by_role("radio", name=name).check()


def pick_game(person, name):
    """From the setup, or the host's sheet of rules."""
    person.page.locator(".game-picker > .step").click()
    games = person.page.get_by_role("dialog", name="Choose a game")
    games.locator("details").evaluate("folded => folded.open = true")
    games.get_by_role("button", name=re.compile(f"^{name}")).click()


def open_rules(person, group=None):
    person.button("House rules").click()
    if group:
        person.page.get_by_text(group, exact=True).click()


def room_settings(person):
    person.hand()
    return person.server.run(person.server.site.stored(person.code)).room.settings


def rules_link(preset, name="", **rules):
    code = urlsafe_b64encode(json.dumps([name, preset, rules]).encode()).decode().rstrip("=")
    return f"rules/{code}.1"
