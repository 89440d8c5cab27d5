import asyncio
import unicodedata
from random import Random
from socket import create_connection
from unittest.mock import patch

import pytest

from crazy_eights.features.people.access import MAX_DEVICES
from crazy_eights.features.people.cookie import COOKIE
from crazy_eights.features.people.departures import Departures
from crazy_eights.features.people.devices import Devices
from crazy_eights.features.people.phrase import hash_phrase, new_phrase
from crazy_eights.features.people.profiles import Profiles
from crazy_eights.features.people.sockets import SocketWatch
from crazy_eights.features.people.store import SHUT_OUT_FRESH_MS, Gone
from crazy_eights.features.people.switching import Switching
from crazy_eights.node.limits import Limits
from crazy_eights_protocol.api import Belongings
from crazy_eights_protocol.profile import ProfilePatch
from crazy_eights_protocol.refusals import Close, Refusal
from tests.features.people.calls import call, named, refusal, second_device, stored_bytes
from tests.support.site import Site, eventually
from tools.harness.player import new_token


async def name_of(site, token):
    return (await call(site, "GET", "/me", token))["name"]


@pytest.mark.parametrize("language", ["en", "fr", "es", "pt-BR", "ru", "ar"])
def test_a_phrase_may_be_typed_any_way(language):
    phrase = new_phrase(language, Random(8).choice)
    words = phrase.split()
    bare = "".join(c for c in unicodedata.normalize("NFD", phrase) if not unicodedata.combining(c))
    typings = [
        phrase.upper(),
        f' "{", ".join(words).title()}". ',
        "\u00a0\r\n".join(f"{n}) {word}" for n, word in enumerate(words, 1)),
        "\ufeff" + "-".join(words),
        "".join(words),
        bare,
    ]
    assert len(words) == 7 and set(map(hash_phrase, typings)) == {hash_phrase(phrase)}
    assert hash_phrase(" ".join(reversed(words))) != hash_phrase(phrase)


async def test_a_phrase_makes_a_new_device_the_same_person_until_it_is_replaced(site):
    ann, _ = await site.table("Ann", "Bob")
    first = await call(site, "POST", "/me/recovery", ann.token)
    assert first["phrase"] not in await stored_bytes(site)

    phone = new_token()
    await call(site, "POST", "/recoveries", phone, {"phrase": first["phrase"].upper() + "."}, 1)
    back = await site.join(ann.code, "Ann", phone)
    assert (back.room["you"], back.hand) == (0, ann.hand)

    second = await call(site, "POST", "/me/recovery", phone)
    assert await refusal(site, "POST", "/recoveries", new_token(), first) == (404, "wrong_phrase")
    assert (await call(site, "POST", "/recoveries", new_token(), second))["devices"] == 3


async def test_wrong_phrases_are_limited(redis_url):
    async with Site(redis_url, nodes=1, limits=Limits(wrong_phrases_per_minute=2)) as site:
        right = await call(site, "POST", "/me/recovery", new_token())
        tries = [right, right, right, {}, {"phrase": ""}, {"phrase": "no"}, right]
        answers = [
            await site.request("POST", "/api/recoveries", new_token(), json=body) for body in tries
        ]
        assert [each.status_code for each in answers] == [200, 200, 200, 400, 404, 404, 429]


async def test_signing_out_reaches_the_first_device_which_may_come_back(site):
    first = await named(site, "Ann")
    tablet, phone = [await second_device(site, first) for _ in range(2)]

    assert (await call(site, "DELETE", "/me/devices", phone))["devices"] == 1
    profiles = [await call(site, "GET", "/me", token) for token in (first, tablet)]
    assert [(each["signed_out"], each["name"]) for each in profiles] == [(True, None)] * 2
    assert profiles[0]["id"] != profiles[1]["id"]
    assert await name_of(site, phone) == "Ann"

    await call(site, "POST", "/recoveries", first, await call(site, "POST", "/me/recovery", phone))
    back = await call(site, "GET", "/me", first)
    assert (back["signed_out"], back["name"]) == (False, "Ann")


async def test_signing_out_closes_sockets_on_every_node(site):
    thief, bob = await site.table("Ann", "Bob", seats=2)
    others = [await site.rejoin(thief, node=1), await site.rejoin(thief, node=1, screen=True)]
    owner = await site.join(thief.code, "Ann", await second_device(site, thief.token), node=1)

    await call(site, "DELETE", "/me/devices", owner.token)
    for socket in (thief, *others):
        await socket.closed()
        assert socket.close_code == Close.SIGNED_OUT
    await owner.do("say", text="Still me")
    assert (owner.room["you"], bob.close_code) == (0, None)


async def test_a_node_that_missed_the_news_of_a_sign_out_checks_every_socket(site):
    _, thief = await site.table("Bob", "Ann", start=False)
    owner, watch = await second_device(site, thief.token), site.nodes[1].context[SocketWatch]
    async with watch._one_at_a_time:
        await call(site, "DELETE", "/me/devices", owner)
        site.clock.advance(SHUT_OUT_FRESH_MS / 1000 + 1)
    await watch.check()
    await thief.closed()
    assert thief.close_code == Close.SIGNED_OUT


async def test_signing_out_voids_codes_and_the_phrase(site):
    thief = await named(site, "Ann")
    phrase, owner = await call(site, "POST", "/me/recovery", thief), new_token()
    code = (await call(site, "POST", "/transfers", thief))["code"]
    await call(site, "POST", "/recoveries", owner, phrase)

    assert not (await call(site, "DELETE", "/me/devices", owner))["has_phrase"]
    assert (await refusal(site, "POST", f"/transfers/{code}", thief))[0] == 404
    assert (await refusal(site, "POST", "/recoveries", thief, phrase))[0] == 404
    assert await name_of(site, thief) is None


async def test_a_request_that_was_under_way_at_the_sign_out_changes_nothing(site):
    token, context = await named(site, "Ann"), site.nodes[1].context
    owner, thief = await second_device(site, token), await context[Devices].of(token)
    await call(site, "DELETE", "/me/devices", owner)
    for late in (
        context[Switching].set_phrase(thief, "mine"),
        context[Switching].offer(thief, Belongings()),
        context[Profiles].change(thief, ProfilePatch("Thief")),
        context[Departures].delete(thief.identity, by=thief.id),
    ):
        with pytest.raises(Gone):
            await late
    profile = await call(site, "GET", "/me", owner)
    assert (profile["name"], profile["has_phrase"]) == ("Ann", False)


async def test_a_stalled_request_does_not_void_the_phrase_that_was_written_down(site):
    token, context = await named(site, "Ann"), site.nodes[1].context
    stalled = await context[Devices].of(token)
    written = await call(site, "POST", "/me/recovery", token)
    with pytest.raises(Refusal, match="changed meanwhile"):
        await context[Switching].set_phrase(stalled, "never shown")
    assert (await call(site, "POST", "/recoveries", new_token(), written))["name"] == "Ann"


async def test_a_phrase_whose_commit_is_repeated_is_no_conflict(site):
    token, context = await named(site, "Ann"), site.nodes[1].context
    device = await context[Devices].of(token)
    for _ in range(2):
        await context[Switching].set_phrase(device, "mine")
    assert (await context[Devices].of(token)).person.phrase_hash == "mine"


async def test_a_request_that_was_given_up_at_a_frozen_node_makes_no_phrase(site):
    token, node = await named(site, "Ann"), site.nodes[1]
    written = await call(site, "POST", "/me/recovery", token)
    head = f"POST /api/me/recovery HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {token}\r\n"
    state = node.server.server_state
    # The node shares this loop, so it reads nothing until the request has been given up.
    with create_connection(("127.0.0.1", node.port)) as page:
        page.sendall(f"{head}Content-Length: 2\r\n\r\n{{}}".encode())
    with patch.object(Devices, "of", autospec=True, side_effect=Devices.of) as looked_up:
        await eventually(lambda: looked_up.called and not state.tasks)
    assert (await call(site, "POST", "/recoveries", new_token(), written))["name"] == "Ann"


async def test_of_two_devices_that_sign_each_other_out_one_keeps_the_profile(site):
    for _ in range(5):
        one = await named(site, "Ann")
        both = one, await second_device(site, one)
        await asyncio.gather(
            *(site.request("DELETE", "/api/me/devices", t, node) for node, t in enumerate(both))
        )
        assert {await name_of(site, token) for token in both} == {"Ann", None}


async def test_a_device_that_became_somebody_else_is_not_signed_out_by_its_old_self(site):
    ann, bob = await named(site, "Ann"), await named(site, "Bob")
    tablet = await second_device(site, ann)
    await call(site, "POST", "/recoveries", tablet, await call(site, "POST", "/me/recovery", bob))
    assert (await call(site, "GET", "/me", ann))["devices"] == 1
    await call(site, "DELETE", "/me/devices", ann)
    assert await name_of(site, tablet) == "Bob"


async def test_one_device_too_many_signs_out_the_longest_unused(site):
    ann = await named(site, "Ann")
    unused, used, *_ = [await second_device(site, ann) for _ in range(MAX_DEVICES)]
    assert [await name_of(site, each) for each in (ann, unused, used)] == ["Ann", None, "Ann"]


async def test_the_cookie_restores_the_token_and_does_nothing_else(site):
    ann = await named(site, "Ann")
    header = (await site.request("GET", "/api/me", ann)).headers["set-cookie"]
    cookie, *attributes = header.split("; ")
    assert {"HttpOnly", "SameSite=strict", "Path=/api/restore"} <= set(attributes)
    assert ann not in cookie
    site.http.cookies.clear()

    async def restore(**headers):
        return await site.request("POST", "/api/restore", node=1, headers=headers)

    answer = await restore(Cookie=cookie)
    assert answer.json() == {"token": ann} and "access-control-allow-origin" not in answer.headers
    for damaged in ("", cookie[:-9], f"{COOKIE}=%00"):
        assert (await restore(Cookie=damaged)).json() == {"token": None}
    for origin in ("cross-site", "same-site"):
        assert (await restore(Cookie=cookie, **{"Sec-Fetch-Site": origin})).status_code == 403
    for method, path in (("GET", "/me/export"), ("DELETE", "/me"), ("POST", "/me/recovery")):
        answer = await site.request(method, f"/api{path}", headers={"Cookie": cookie})
        assert answer.status_code == 401
    assert "Max-Age=0" in (await site.request("DELETE", "/api/me", ann)).headers["set-cookie"]


async def test_a_signed_out_first_device_cannot_give_up_or_take_the_seat(site):
    ann, _ = await site.table("Ann", "Bob", seats=2)
    phone = await second_device(site, ann.token)
    await call(site, "DELETE", "/me/devices", phone)
    thief = await site.join(ann.code, "Ann", ann.token)
    assert (thief.room["you"], thief.game["hand"]) == (None, [])
    assert (await site.join(ann.code, "Ann", phone)).hand == ann.hand


async def test_a_switched_device_leaves_no_ghost_at_its_former_table(site):
    host, guest = await site.table("Cat", "Guest", start=False)
    phrase = await call(site, "POST", "/me/recovery", await named(site, "Ann"))
    await call(site, "POST", "/recoveries", guest.token, phrase)
    await host.until(lambda: host.seat(1) is None)
