import asyncio
import re

import pytest
from click.testing import CliRunner

from crazy_eights.cli.main import main
from crazy_eights.features.moderation.admin_routes import routes
from crazy_eights.features.moderation.bulletin import Bulletin
from crazy_eights.features.people.devices import hash_token
from crazy_eights.node.limits import Limits
from crazy_eights.node.site import SiteSettings
from tests.features.online.tables import quick_match
from tests.features.people.calls import swept
from tests.support.site import Site, eventually
from tools.harness.player import new_token

SECRET = "a secret: of sixteen ünïts"
LOGIN = ("Olga", SECRET)
ROUTES = [(min(route.methods), route.path) for route in routes]


@pytest.fixture
async def site(redis_url):
    async with Site(redis_url, site=SiteSettings(admin_secret=SECRET)) as site:
        yield site


async def view(site, name):
    return (await site.request("GET", f"/admin/api/{name}", auth=LOGIN)).json()


async def act(site, action, **fields):
    body = {"action": action, **fields}
    answer = await site.request("POST", "/admin/api/actions", auth=LOGIN, json=body)
    assert answer.status_code == 200, answer.text
    await site.nodes[1].context[Bulletin].refresh()


async def cli(site, *words, secret=SECRET):
    words = ["admin", "--url", site.url, "--operator", "Olga", *words]
    env = {"CRAZY_EIGHTS_ADMIN_SECRET": secret, "no_proxy": "*", "COLUMNS": "200"}
    return await asyncio.to_thread(CliRunner().invoke, main, words, env=env)


async def report(site, by, about):
    body = {"person": about.room["person"], "reason": "talk"}
    return await site.request("POST", f"/api/rooms/{by.code}/reports", by.token, json=body)


async def test_every_route_refuses_everybody_else(site):
    strangers = [
        {},
        {"token": new_token()},
        {"auth": ("Olga", "")},
        {"auth": ("Olga", SECRET[:-1])},
        {"auth": (SECRET, "")},
        {"headers": {"Authorization": b"Basic \xff!"}},
    ]
    for method, path in ROUTES:
        for who in strangers:
            answer = await site.request(method, path, json={"action": "notice", "text": "x"}, **who)
            assert answer.status_code == 401, (path, who)
    assert await view(site, "log") == []


async def test_the_secret_is_not_asked_for_or_sent_over_plain_http(site):
    afar = {"X-Forwarded-For": "100.128.0.8"}  # only ever a header's text
    plain = await site.request("GET", "/admin", headers=afar)
    assert (plain.status_code, "WWW-Authenticate" in plain.headers) == (403, False)
    secure = await site.request("GET", "/admin", headers=afar | {"X-Forwarded-Proto": "https"})
    assert secure.status_code == 401

    # It leads to the test's own server, but does not look like this machine.
    unspecified = site.url.replace("127.0.0.1", "0.0.0.0")
    for flags, told in (((), "unencrypted"), (("--allow-http",), "not the server's admin secret")):
        words = ["admin", "--url", unspecified, "--secret", "wrong", *flags, "status"]
        assert told in (await asyncio.to_thread(CliRunner().invoke, main, words)).output


async def test_with_no_secret_there_is_no_admin(redis_url):
    async with Site(redis_url, nodes=1) as site:
        for method, path in ROUTES:
            assert (await site.request(method, path, auth=("Olga", ""))).status_code == 404
        assert "has no /admin" in (await cli(site, "status")).output


async def test_guessing_and_reporting_are_limited(redis_url):
    limits = Limits(wrong_secrets_per_minute=2, reports_per_day=1)
    async with Site(redis_url, 1, site=SiteSettings(admin_secret=SECRET), limits=limits) as site:
        logins = [("", "one"), ("", "two"), LOGIN]
        answers = [await site.request("GET", "/admin", auth=each) for each in logins]
        assert [each.status_code for each in answers] == [401, 401, 429]
        ann, bob = await site.table("Ann", "Bob")
        assert [(await report(site, ann, bob)).status_code for _ in range(2)] == [201, 429]


async def test_another_sites_form_does_nothing_but_our_own_works(site):
    form = {"action": "notice", "text": "Back soon", "minutes": "5"}
    as_text = {"content": '{"action": "notice", "text": "x"}'}
    for path, body in (("/admin/actions", {"data": form}), ("/admin/api/actions", as_text)):
        assert (await site.request("POST", path, auth=LOGIN, **body)).status_code == 403
    page = await site.request("GET", "/admin", auth=LOGIN)
    form["key"] = re.search(r'name="key" value="(\w+)"', page.text)[1]
    done = await site.request(
        "POST", "/admin/actions", auth=LOGIN, data=form, follow_redirects=True
    )
    assert "by Olga at 127.0.0.1" in done.text and "Back soon" in done.text


async def test_a_report_comes_with_its_context_as_text_and_no_view_has_a_card(site):
    ann, bob = await site.table("Ann", "<i>[b]Bob", seats=2)
    await site.arrange(ann.code, "QH KS", "JD TC", top="7H")
    await bob.do("say", text="<script>boo</script>")
    for _ in range(2):
        assert (await report(site, ann, bob)).status_code == 201
    (filed,) = await view(site, "reports")
    assert filed["about"] == {"id": hash_token(bob.token), "name": "<i>[b]Bob"}
    assert [line["text"] for line in filed["talk"]] == ["<script>boo</script>"]
    for method, path in ROUTES:
        if method == "GET":
            page = await site.request(
                "GET", path, auth=LOGIN, params={"code": f"{site.url}/r/{ann.code}"}
            )
            assert page.status_code == 200
            assert not re.search(r"\b(QH|KS|JD|TC)\b", page.text)
            assert "/api/" in path or not re.search("<script>|<i>", page.text)
    assert "<i>[b]Bob: <script>boo" in (await cli(site, "reports")).output
    assert "<i>[b]Bob" in (await cli(site, "table", ann.code.lower())).output
    assert (await cli(site, "dismiss", filed["id"])).exit_code == 0
    assert await view(site, "reports") == []


async def test_a_ban_ends_a_persons_game_on_any_node_until_it_is_lifted(site):
    ann, bob = await quick_match(site, "Ann", "Bob")
    await act(site, "ban", person=hash_token(bob.token), days=2, reason="rude")
    assert await bob.closed() == 4451
    await ann.until(lambda: ann.seat(1)["bot"])
    assert (await site.rejoin(bob)).close_code == 4451
    assert (await site.request("POST", "/api/matches", bob.token)).status_code == 403
    assert "rude" in (await cli(site, "bans")).output
    await cli(site, "unban", hash_token(bob.token))
    assert (await site.rejoin(bob)).room
    assert [entry["action"] for entry in await view(site, "log")] == ["unban", "ban"]


async def test_a_new_name_and_a_ban_reach_a_game_over_days_that_nobody_has_open(site):
    ann, bob = await site.table("Ann", "Rude", slow=True)
    person = hash_token(bob.token)
    for player in (ann, bob):
        await player.drop()
    await eventually(lambda: not any(each.node.rooms for each in site.nodes))
    await act(site, "rename", person=person, name="Robert")
    assert (await site.stored(ann.code)).room.people[person].name == "Robert"
    await act(site, "ban", person=person)
    assert (await site.stored(ann.code)).room.seat_of(person) is None


async def test_a_ban_closes_a_screen_that_watches_without_its_owner(site):
    (ann,) = await site.table("Ann", start=False)
    screen = await site.join(ann.code, "TV", screen=True)
    await act(site, "ban", person=hash_token(screen.token))
    assert await screen.closed() == 4451


async def test_an_imposed_name_holds_at_every_table_until_it_is_lifted(site):
    ann, bob = await site.table("Ann", "Bob")
    await act(site, "rename", person=hash_token(bob.token), name=" Robert ")
    await ann.until(lambda: ann.seat(1)["name"] == "Robert")
    await bob.do("rename", name="Rude")
    assert bob.seat(1)["name"] == "Robert"
    elsewhere = await site.join(await site.create(bob.token), "Rude", bob.token)
    assert elsewhere.seat(0)["name"] == "Robert"
    await act(site, "rename", person=hash_token(bob.token))
    assert (await site.rejoin(bob)).seat(1)["name"] == "Bob"


async def test_a_closed_table_sends_everybody_away_and_rates_nobody(site):
    ann, bob = await quick_match(site, "Ann", "Bob")
    assert (await cli(site, "close", ann.code)).exit_code == 0
    assert {await ann.closed(), await bob.closed(), (await site.rejoin(ann)).close_code} == {4423}
    assert (await site.request("GET", "/api/me/rating", ann.token)).json()["matches"] == 0
    assert (await quick_match(site, "Cy", "Di"))[0].code != ann.code


async def test_a_notice_reaches_those_playing_and_those_who_come(site):
    ann, bob = await site.table("Ann", "Bob")
    await act(site, "notice", text="Back at six", minutes=1)
    for player in (ann, bob, await site.join(ann.code, "Cy")):
        await player.until(lambda p=player: {"t": "notice", "text": "Back at six"} in p.messages)
    assert (await site.request("GET", "/api/site", node=1)).json()["notice"] == "Back at six"
    await cli(site, "notice")
    await ann.until(lambda: {"t": "notice", "text": None} in ann.messages)


async def test_a_person_is_deleted_on_request(site):
    ann, bob = await site.table("Ann", "Bob")
    await bob.do("say", text="Forget me")
    await ann.do("say", text="Not his")
    await report(site, ann, bob)
    held = (await site.request("GET", "/api/me/export", bob.token)).json()
    assert held["talk"] == [{"code": ann.code, "text": "Forget me"}]
    assert held["online"]["said_in_reports"] == ["Forget me"]
    assert (await cli(site, "delete", hash_token(bob.token), "--yes")).exit_code == 0
    await swept(site)
    room = (await site.stored(ann.code)).room
    assert "Bob" not in repr(room) and "Forget me" not in repr(room)
    assert len(await view(site, "reports")) == 1


async def test_the_overview_counts_people_tables_and_games(site):
    ann, _ = await quick_match(site, "Ann", "Bob")
    await site.arrange(ann.code, "5H", "9C 2D", top="7H")
    await ann.move("play", card="5H")
    await site.nodes[1].context[Bulletin].refresh()

    async def counted():
        return (await view(site, "overview"))["days"][-1] == {"date": "2026-06-15", "games": 1}

    await eventually(counted)
    status = (await cli(site, "status")).output
    assert "Playing: 2  Tables: 1" in status
    assert re.search(f"{ann.code} +public +match_over +Ann, Bob", status)


@pytest.mark.parametrize(
    ("words", "secret", "error"),
    [
        (["log"], "wrong", "not the server's admin secret"),
        (["ban", "Bob"], SECRET, "person must be the id that a table or report shows"),
        (["ban", "0" * 32, "--days=0"], SECRET, "days must be a whole number from 1 to 3650"),
        (["close", "ZZZZZZ"], SECRET, "no such table"),
        (["ban", "0" * 32], SECRET, "Nobody has that id"),
        (["rename", "0" * 32, "Rex"], SECRET, "Nobody has that id"),
        (["delete", "0" * 32, "--yes"], SECRET, "Nobody has that id"),
        (["unban", "0" * 32], SECRET, "not banned"),
    ],
)
async def test_the_command_says_what_was_wrong(site, words, secret, error):
    result = await cli(site, *words, secret=secret)
    assert (result.exit_code, error in result.output) == (1, True), result.output
    assert await view(site, "log") == []
