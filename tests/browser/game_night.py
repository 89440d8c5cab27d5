"""The things that people do at a table they share."""

from playwright.sync_api import expect

from tests.browser.visitor import LAN_HOST


def on_the_lan(server):
    """The server's address as a phone has it: plain http, and so not a secure page."""
    return server.url.replace("127.0.0.1", LAN_HOST)


def host_a_lobby(ann, *friends, **settings):
    """Opens a lobby with `friends` on plain sockets. Returns their Players."""
    run, site = ann.server.run, ann.server.site
    code = run(site.create(ann.token, **settings))
    ann.open(f"r/{code}").button("Deal").wait_for()
    return [run(site.join(code, name)) for name in friends]


def seats(person):
    return person.page.get_by_role("list", name="Seats").get_by_role("listitem")


def names(person):
    return seats(person).locator("bdi")


def tap_seat(person, name):
    """A seat by who is in it or as "Empty seat 3", or somebody who has none."""
    person.page.locator(".places").get_by_role("button", name=name).click()


def set_table(person, label, choice=None):
    """Flips a switch in the host's menu in a lobby, or chooses from one of its lists."""
    person.button("Menu").click()
    field = person.page.get_by_label(label)
    field.select_option(label=choice) if choice else field.click()
    person.button("Close").click()


def sheet(person, title):
    return person.page.get_by_role("dialog", name=title)


def press(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def from_menu(person, item):
    person.button("Menu").click()
    press(sheet(person, "Menu"), item)


def give_name(person, name):
    person.page.get_by_label("Your name", exact=True).fill(name)
    person.page.keyboard.press("Enter")


def type_code(person, typed):
    """Into the field under "Play with friends"."""
    person.page.get_by_label("Join a table").fill(typed)
    person.page.keyboard.press("Enter")


def clipboard(person):
    """Pastes, since a page on plain http may not read the clipboard."""
    field = person.page.evaluate_handle(
        """() => (document.querySelector('dialog[open]') ?? document.body)
            .appendChild(document.createElement('textarea'))"""
    )
    field.press("ControlOrMeta+v")
    return field.evaluate("field => (field.remove(), field.value)")


def expect_told(person, words):
    expect(person.page.get_by_role("log")).to_contain_text(words)
