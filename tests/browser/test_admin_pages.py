"""The operator's pages on a phone, and what a banned person reads."""

import base64

import pytest
from playwright.sync_api import expect

from crazy_eights.features.people.devices import hash_token
from crazy_eights.node.site import SiteSettings
from tests.features.moderation.test_admin import LOGIN, SECRET, report
from tests.support.site import SiteThread


@pytest.fixture(scope="module")
def server(redis_url, clock):
    settings = SiteSettings(admin_secret=SECRET, name="W" * 40)
    with SiteThread(redis_url, clock=clock, site=settings) as server:
        yield server


def test_a_ban_is_explained_and_no_admin_page_overflows_a_phone(visitor, server):
    site, rude = server.site, visitor("W" * 24)
    (ann,) = server.run(site.table("Ann", start=False))
    bob = server.run(site.join(ann.code, "W" * 24, rude.token))
    server.run(bob.do("say", text="w" * 200))
    server.run(report(site, ann, bob))
    ban = {"action": "ban", "person": hash_token(rude.token), "why": "talk", "reason": "w" * 300}
    server.run(site.request("POST", "/admin/api/actions", auth=LOGIN, json=ban))
    told = rude.open(f"r/{ann.code}").page.get_by_role("main")
    expect(told).to_contain_text("what you said at a table. The ban ends on 15 July 2026")

    page = visitor(size=(320, 640)).page
    login = base64.b64encode(":".join(LOGIN).encode()).decode()
    page.set_extra_http_headers({"Authorization": f"Basic {login}"})
    for view in ("overview", "reports", "bans", "log", f"table?code={ann.code}"):
        assert page.goto(f"{site.url}/admin/{view}").ok
        for summary in page.locator("summary").all():
            summary.click()
        assert page.locator("html").evaluate("html => html.scrollWidth") == 320, view
