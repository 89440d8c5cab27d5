"""A real Chromium on a real node.

Playwright keeps an event loop running while it is open, which async tests in the same process
cannot share, so these fixtures last for a module and not the session.
"""

import contextlib

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.relay import Relay
from tests.browser.visitor import LAN_HOST, PATIENCE_MS, Visitor
from tests.support.chromium import chromium_path
from tests.support.clock import ManualClock
from tests.support.site import SiteThread

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium_path(),
            args=[f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1", "--no-proxy-server"],
        )


@pytest.fixture(scope="module")
def clock():
    """A module whose bots should wait to be told overrides this with one that stands still."""
    return ManualClock(flowing=True)


@pytest.fixture(scope="module")
def server(redis_url, clock):
    with SiteThread(redis_url, clock=clock) as server:
        yield server


@pytest.fixture
def visitor(browser, server):
    """Makes people, each with a device of their own. A script error on a page fails the test."""
    visitors = []

    def arrive(name="Ann", **options):
        visitors.append(Visitor(browser, server, name, **options))
        return visitors[-1]

    yield arrive
    for each in visitors:
        each.context.close()
    assert not [error for each in visitors for error in each.errors]


@pytest.fixture
def duel(visitor):
    """Seats Ann, on turn, against Bob, who is on a plain socket and moves only when told to."""

    def seat(hand, top, bobs="2C 3C 4C", rules=None, device=None, **layout):
        ann = visitor(**device or {})
        (bob,) = ann.sit_down("Bob", rules=rules or {})
        ann.arrange(hand, bobs, top=top, **layout)
        return ann, bob

    return seat


@pytest.fixture
def relay(server):
    with contextlib.closing(Relay(server)) as relay:
        yield relay
