import asyncio
import base64
import json

import pytest
from py_vapid import Vapid

from crazy_eights.features.people.devices import hash_token
from crazy_eights.features.push.sending import Push
from crazy_eights.features.push.services import allowed_origin, read_push_services
from crazy_eights.rooms.effects import TurnBegan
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
    async with Site(redis_url, push_services=(service.origin,)) as site:
        yield site


async def sent(site):
    await eventually(lambda: not any(node.context[Push].waiting for node in site.nodes))


async def tell(site, token, step):
    """Both nodes try, as when one was taken for dead."""
    pushes = [node.context[Push] for node in site.nodes]
    await asyncio.gather(
        *(push.tell(TurnBegan("K7M2QX", hash_token(token), step)) for push in pushes)
    )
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
    signed, key = headers["Authorization"].removeprefix("vapid t=").split(",k=")
    assert key == (await call(site, "GET", "/push", None, node=1))["key"]
    assert Vapid.verify(headers["Authorization"]) and b"K7M2QX" not in body
    assert (
        json.loads(base64.urlsafe_b64decode(signed.split(".")[1] + "=="))["aud"] == service.origin
    )


async def test_a_gone_subscription_is_dropped_and_a_failing_one_is_not(site, service):
    ann = await subscribed(site, service)
    for step, service.status in enumerate([500, 410, 201]):
        await tell(site, ann, step)
    assert len(service.received) == 2


async def test_nothing_goes_to_a_service_off_the_list(site, service):
    with PushService() as unlisted:
        refused = await refusal(site, "PUT", "/me/push", new_token(), unlisted.subscription())
        assert refused == (403, "push_service")
        ann, service.location = await subscribed(site, service), f"{unlisted.origin}/elsewhere"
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
