import re

import pytest
from starlette.requests import Request

from crazy_eights.features.people.access import OFFER_LIFETIME_S
from crazy_eights.node.limits import Limits
from crazy_eights.web.requests import bytes_of
from crazy_eights_protocol.refusals import Refusal
from tests.support.site import Site
from tools.harness.player import new_token


def refusal(answer):
    error = answer.json()["error"]
    return answer.status_code, error["code"], error["message"]


async def test_a_new_room_has_the_default_settings_and_its_creator_in_seat_0(site):
    token = new_token()
    answer = await site.request("POST", "/api/rooms", token)
    code = answer.json()["code"]
    assert answer.status_code == 201 and re.fullmatch("[2-9A-HJKMNP-Z]{6}", code)

    bob, ann = await site.join(code, "Bob"), await site.join(code, "Ann", token)
    assert (ann.room["you"], ann.room["host"], bob.room["you"]) == (0, 0, 1)
    defaults = {"preset": "classic", "seats": 4, "bots": "medium", "bot_delay_ms": 800}
    defaults |= {"turn_seconds": None, "private": False, "daily": None}
    assert defaults.items() <= ann.room["settings"].items()


async def test_a_tab_that_closes_in_mid_request_is_refused_and_not_logged_as_an_error():
    async def receive():
        return {"type": "http.disconnect"}

    with pytest.raises(Refusal, match="cut short"):
        await bytes_of(Request({"type": "http"}, receive), limit=100)


BAD_BODIES = [
    (b"{", "a JSON object"),
    (b"\xff\xfe", "a JSON object"),
    (b"[" * 4000, "a JSON object"),
    (b'{"seats": NaN}', "a JSON object"),
    (b'{"preset": "\\ud800"}', "a JSON object"),
    (b"[]", "must be a map"),
    (b'{"colour": 1}', "Unknown key 'colour'; the keys are preset, rules"),
    (b'{"rules": {"trumps": true}}', "Unknown key 'rules.trumps'"),
    (b'{"seats": 7, "rules": {"packs": 1, "pack": 32}}', "too few cards"),
    (b'{"rules": null}', "rules must be a map"),
    (b'{"seats": 13}', "seats must be a whole number from 2 to 12"),
    (b'{"seats": "4"}', "seats must be a whole number from 2 to 12"),
    (b'{"seats": 1e999}', "must be"),
    (b'{"private": 1}', "private must be true or false"),
    (b'{"bots": "genius"}', 'bots must be "'),
    (
        b'{"turn_seconds": 4}',
        "turn_seconds must be a whole number from 5 to 300 (604800 if slow) or null",
    ),
    (b'{"rules": {"target": 5}}', 'rules.target must be a whole number from 10 to 1000 or "by'),
    (b'{"rules": {"powers": {"7": {"cards": 11}}}}', "rules.powers.7.cards must be a whole number"),
    (b'{"rules": {"powers": {"7": {"wlid": true}}}}', "Unknown key 'rules.powers.7.wlid'"),
    (b'{"rules": {"powers": {"10": {}}}}', "Each key of rules.powers must be a rank such as 7"),
    (b'{"daily": "2026-06-16"}', "from 2026-01-01 to 2026-06-15"),
    (b'{"daily": "2025-12-31"}', "from 2026-01-01 to 2026-06-15"),
    (b'{"daily": "20260101"}', "YYYY-MM-DD"),
    (b'{"daily": "today", "seats": 3}', "seats cannot come with daily"),
]


async def test_bad_settings_are_refused_by_name(site):
    for body, cause in BAD_BODIES:
        answer = await site.request("POST", "/api/rooms", new_token(), content=body)
        status, code, message = refusal(answer)
        assert (status, code) == (400, "bad_message") and cause in message, body
    assert not await site.redis.keys(f"{site.config.key_prefix}room:*")


@pytest.mark.parametrize("header", ["", "Bearer short", "Basic " + "x" * 22, "Bearer " + "/" * 22])
async def test_a_room_needs_a_token(site, header):
    answer = await site.request("POST", "/api/rooms", headers={"Authorization": header})
    assert refusal(answer)[:2] == (401, "bad_token")


async def test_other_refusals_have_the_same_shape(site):
    large = await site.request("POST", "/api/rooms", new_token(), content=b" " * 4097)
    assert refusal(large)[:2] == (413, "too_large")
    for method, path in (("GET", "/api/nothing"), ("DELETE", "/api/rooms"), ("GET", "/%2e%2e/x")):
        assert refusal(await site.request(method, path))[:2] == (404, "not_found")


@pytest.mark.parametrize("limit", ["rooms_per_minute", "rooms_per_day", "requests_per_minute"])
async def test_new_rooms_are_limited(redis_url, limit):
    async with Site(redis_url, nodes=1, limits=Limits(**{limit: 2})) as site:
        token = new_token()
        answers = [await site.request("POST", "/api/rooms", token) for _ in range(3)]
        assert [answer.status_code for answer in answers] == [201, 201, 429]
        assert refusal(answers[2])[1] == "rate_limited"


async def test_a_link_preview_takes_no_seat_and_makes_no_room_or_attempt(site):
    async def all_but_what_nodes_write_unasked():
        keys = await site.redis.keys(f"{site.config.key_prefix}*")
        unasked = (b"node", b"{census}")
        return await site.stored(code), {key for key in keys if key.split(b":")[1] not in unasked}

    code = await site.create(new_token())
    before = await all_but_what_nodes_write_unasked()
    for method in ("GET", "HEAD"):
        for path in (f"/r/{code}", "/r/222222", "/?daily=1"):
            answer = await site.request(method, path)
            assert (answer.status_code, answer.headers["content-type"][:9]) == (200, "text/html")
    assert await all_but_what_nodes_write_unasked() == before


async def test_a_host_header_stays_text_in_the_page(site):
    page = await site.request("GET", "/", headers={"Host": 'x"><script>alert(1)</script>'})
    assert "<script>alert" not in page.text


@pytest.mark.parametrize(
    ("config", "host", "base"),
    [
        ({}, "cards.test", "http://cards.test"),
        ({"lan_url": "http://lan.test:8888"}, "localhost:8888", "http://lan.test:8888"),
        ({"lan_url": "http://lan.test:8888"}, "cards.test", "http://cards.test"),
        ({"public_url": "https://cards.test/eights/"}, "localhost", "https://cards.test/eights"),
    ],
)
async def test_an_invite_has_an_address_that_phones_can_reach(redis_url, config, host, base):
    async with Site(redis_url, nodes=1, **config) as site:
        invite = await site.request("GET", "/api/rooms/k7m-2qx/invite", headers={"Host": host})
        assert invite.json() == {"url": f"{base}/r/K7M2QX"}


async def test_a_code_moves_a_person_to_another_device_once(site):
    ann, _ = await site.table("Ann", "Bob", private=False)
    belongings = {"room": ann.code, "name": "Ann"}
    code = (await site.request("POST", "/api/transfers", ann.token, json=belongings)).json()["code"]
    key = site.nodes[0].services.store.keys.transfer(code)
    assert 0 < await site.redis.ttl(key) <= OFFER_LIFETIME_S

    phone, typed = new_token(), f"{code[:4]}-{code[4:]}".lower()
    assert (await site.request("POST", f"/api/transfers/{typed}", phone, 1)).json() == belongings
    moved = await site.join(ann.code, "Ann", phone, node=1)
    assert (moved.room["you"], moved.room["host"], moved.hand) == (0, 0, ann.hand)
    again = await site.request("POST", f"/api/transfers/{code}", new_token())
    assert refusal(again)[:2] == (404, "not_found")

    for key in await site.redis.keys(f"{site.config.key_prefix}*"):
        stored = key + (await site.redis.dump(key) or b"")
        assert ann.token.encode() not in stored and phone.encode() not in stored


async def test_health_and_metrics(site):
    (ann,) = await site.table("Ann", bot_delay_ms=3000)
    await site.arrange(ann.code, "KH 2C", "3C", "4C", "6C", top="5H")
    await ann.ask("pass", step=0)
    await ann.move("play", card="KH")
    for path in ("/healthz", "/readyz"):
        assert (await site.request("GET", path)).status_code == 200
    lines = (await site.request("GET", "/metrics")).text.splitlines()
    for name in ("sockets", "rooms", "moves_total", 'refusals_total{code="stale"}'):
        assert f"crazy_eights_{name} 1.0" in lines
