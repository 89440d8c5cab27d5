import asyncio
import base64
import json
import re
import time
from email.utils import formatdate

import pytest
from py_vapid import Vapid

from crazy_eights.features.people.devices import hash_token
from crazy_eights.features.push import vapid
from crazy_eights.features.push.sending import Push
from crazy_eights.features.push.services import allowed_origin, read_push_services
from crazy_eights.node.site import SiteSettings
from crazy_eights.rooms.effects import TurnBegan
from crazy_eights.web.config import BROWSER_MAKERS
from tests.features.people.calls import call, refusal, second_device
from tests.features.push.push_service import PushService
from tests.support.site import Site, eventually
from tools.harness.player import new_token


@pytest.fixture
def service(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with PushService() as service:
        yield service


@pytest.fixture
async def site(redis_url, service):
    async with Site(
        redis_url, push_services=(service.origin,), site=SiteSettings(contact="ann@cards.test")
    ) as site:
        yield site


def claims_of(authorization):
    return json.loads(base64.urlsafe_b64decode(authorization.split(".")[1] + "=="))


async def sent(site):
    await eventually(lambda: not any(node.context[Push].waiting for node in site.nodes))


async def tell(site, token, step, code="K7M2QX"):
    """Both nodes try, as when one was taken for dead."""
    pushes = [node.context[Push] for node in site.nodes]
    await asyncio.gather(*(push.tell(TurnBegan(code, hash_token(token), step)) for push in pushes))
    await sent(site)


async def subscribed(site, service, **words):
    token = new_token()
    await call(site, "PUT", "/me/push", token, service.subscription() | words)
    return token


@pytest.mark.parametrize(
    ("endpoint", "allowed"),
    [
        ("https://push.test/send/a:b-c_d", True),
        ("https://eu.2.notify.test/w/?token=a%2Bb=", True),
        ("http://push.test/a", False),
        ("https://push.test:8443/a", False),
        ("https://push.test.other.test/a", False),
        ("https://other.test/.notify.test/a", False),
        ("https://othernotify.test/a", False),
        ("https://push.test@other.test/a", False),
        ("https://other.test\\@push.test/a", False),
        ("https://push.test/a\r\nHost: other.test", False),
    ],
)
def test_only_listed_services_are_allowed(endpoint, allowed):
    services = read_push_services("Push.test, https://*.notify.test/")
    assert bool(allowed_origin(endpoint, services)) == allowed


def test_chromes_numbered_hosts_are_allowed_and_no_others_of_that_domain():
    assert read_push_services(",".join(BROWSER_MAKERS)) == BROWSER_MAKERS
    names = ["jmt17", "jmt0", "jmt", "jmtx", "jmt17.sites", "a.jmt17", "sites", "jmt#"]
    allowed = [n for n in names if allowed_origin(f"https://{n}.google.com/a", BROWSER_MAKERS)]
    assert allowed == ["jmt17", "jmt0"]


@pytest.mark.parametrize(
    ("contact", "address", "subject"),
    [
        ("ann@cards.test", "https://play.test", "mailto:ann@cards.test"),
        ("https://cards.test/help", None, "https://cards.test/help"),
        ("http://cards.test/help", "https://play.test:8443/eights", "https://play.test"),
        ("ann@localhost", "https://localhost", None),
        (None, "http://192.168.1.20:8888", None),
        (None, "https://cards.local", None),
        (None, None, None),
    ],
)
def test_the_sender_is_the_contact_or_else_the_public_address(contact, address, subject):
    assert vapid.subject(contact, address) == subject


def test_a_token_lasts_twelve_hours_and_is_used_again_for_its_own_service(monkeypatch):
    def token(origin, hours):
        monkeypatch.setattr(time, "time", lambda: 1_800_000_000 + hours * 3600)
        return tokens.authorization(b"8" * 32, origin, "mailto:ann@cards.test")

    tokens = vapid.Tokens()
    first = token("https://a.test", 0)
    assert claims_of(first)["exp"] == 1_800_000_000 + 12 * 3600
    assert claims_of(token("https://b.test", 1))["aud"] == "https://b.test"
    assert token("https://a.test", 5) == first != token("https://a.test", 7)


def test_an_operators_list_is_checked():
    assert read_push_services(" None ") == ()
    for text in ("*", "push.test/path", "ftp://push.test"):
        with pytest.raises(ValueError, match="are needed"):
            read_push_services(text)


async def test_a_turn_is_sent_once_encrypted_and_signed(site, service):
    ann = await subscribed(site, service, title="Du bist dran", body="Mau-Mau")
    for step in (3, 3, 2):
        await tell(site, ann, step)
    assert service.messages == [{"code": "K7M2QX", "title": "Du bist dran", "body": "Mau-Mau"}]

    ((_, headers, body),) = service.received
    key = headers["Authorization"].partition(",k=")[2]
    assert key == (await call(site, "GET", "/push", None, node=1))["key"]
    assert Vapid.verify(headers["Authorization"]) and b"K7M2QX" not in body
    claims = claims_of(headers["Authorization"])
    assert (claims["aud"], claims["sub"]) == (service.origin, "mailto:ann@cards.test")


async def test_a_tables_turns_share_a_topic_that_gives_nothing_away(site, service):
    ann, bob = await subscribed(site, service), new_token()
    await call(site, "PUT", "/me/push", bob, service.subscription("/bob"))
    for token, step, code in ((ann, 1, "K7M2QX"), (ann, 2, "K7M2QX"), (ann, 1, "W4T9ZC")):
        await tell(site, token, step, code)
    await tell(site, bob, 3)
    first, second, *others = [headers["Topic"] for _, headers, _ in service.received]
    assert first == second and len({first, *others}) == 3
    assert re.fullmatch(r"[\w-]{32}", first) and b"K7M2QX" not in base64.urlsafe_b64decode(first)


async def pause_of(site):
    """In seconds, once a push is waiting to be tried again."""
    await eventually(lambda: site.clock.alarms)
    (alarm,) = site.clock.alarms
    return (alarm.due_ms - site.clock.now_ms()) / 1000


async def test_a_busy_service_is_tried_again_when_it_says_and_only_a_few_times(site, service):
    service.status, service.headers = 429, {"Retry-After": "40"}
    telling = asyncio.create_task(tell(site, await subscribed(site, service), 1))
    assert await pause_of(site) == 40
    service.status, service.headers = (
        503,
        {"Retry-After": formatdate(time.time() + 900, usegmt=True)},
    )
    site.clock.advance(40)
    await eventually(lambda: len(service.received) == 2)
    assert 800 < await pause_of(site) <= 900
    service.headers = {"Retry-After": "soon"}
    site.clock.advance(900)
    await eventually(lambda: len(service.received) == 3)
    site.clock.advance(await pause_of(site))
    await telling
    assert len(service.received) == 4


@pytest.mark.parametrize(("unsubscribes", "posts"), [(False, 2), (True, 1)])
async def test_a_further_try_is_made_only_while_it_is_needed(site, service, unsubscribes, posts):
    ann, service.status = await subscribed(site, service), 503
    telling = asyncio.create_task(tell(site, ann, 1))
    pause_s, service.status = await pause_of(site), 201
    if unsubscribes:
        await call(site, "DELETE", "/me/push", ann)
    site.clock.advance(pause_s)
    await telling
    assert len(service.received) == posts


async def test_a_gone_subscription_is_dropped_and_a_failing_one_is_not(site, service):
    ann = await subscribed(site, service)
    for step, service.status in enumerate([500, 410, 201]):
        await tell(site, ann, step)
    assert len(service.received) == 2


async def test_nothing_goes_to_a_service_off_the_list(site, service):
    with PushService() as unlisted:
        refused = await refusal(site, "PUT", "/me/push", new_token(), unlisted.subscription())
        assert refused == (403, "push_service")
        ann = await subscribed(site, service)
        service.headers = {"Location": f"{unlisted.origin}/elsewhere"}
        for step, service.status in enumerate([302, 307]):
            await tell(site, ann, step)
        assert (len(service.received), unlisted.received) == (2, [])


async def test_bad_keys_are_refused(site, service):
    good = service.subscription()
    for bad in ({"auth": "AAAA"}, {"p256dh": "B" * 87}, {"p256dh": "é"}, {"p256dh": ""}):
        body = good | {"keys": good["keys"] | bad}
        assert await refusal(site, "PUT", "/me/push", new_token(), body) == (400, "bad_message")


async def test_a_device_that_unsubscribed_or_was_signed_out_is_not_told(site, service):
    lost = await subscribed(site, service)
    phone, tablet = await second_device(site, lost), await second_device(site, lost)
    for token, path in ((phone, "/new"), (tablet, "/tablet")):
        await call(site, "PUT", "/me/push", token, service.subscription(path))
    await call(site, "DELETE", "/me/push", tablet)
    await tell(site, lost, 1)
    await call(site, "DELETE", "/me/devices", phone)
    await tell(site, lost, 2)
    assert sorted(path for path, _, _ in service.received) == ["/new", "/new", "/phone"]


async def test_a_game_over_days_tells_whoever_is_next(site, service):
    players = await site.table("Ann", "Bob", start=False, seats=2, slow=True)
    for player in players:
        await call(site, "PUT", "/me/push", player.token, service.subscription(f"/{player.name}"))
    await players[0].do("start")
    await eventually(lambda: service.received)
    await site.arrange(players[0].code, "KH 2C", "3C 4C", top="5H")
    await players[1].drop()
    await players[0].move("play", card="KH")
    await eventually(lambda: len(service.received) == 2)
    assert (service.received[1][0], service.messages[1]["code"]) == ("/Bob", players[0].code)


async def test_whoever_is_away_is_told_that_a_match_over_days_has_ended(site, service):
    ann, bob = await site.table("Ann", "Bob", seats=2, slow=True, rules={"target": None})
    await site.arrange(ann.code, "KH", "3C 4C", top="5H")
    await bob.drop()
    await ann.until(lambda: not ann.seat(1)["connected"])
    for player in (ann, bob):
        wish = service.subscription(f"/{player.name}") | {"ended": "Vorbei"}
        await call(site, "PUT", "/me/push", player.token, wish)
    await ann.move("play", card="KH")
    await eventually(lambda: "Vorbei" in [each["title"] for each in service.messages])
    sent = zip(service.received, service.messages, strict=True)
    assert [path for (path, *_), message in sent if message["title"] == "Vorbei"] == ["/Bob"]
