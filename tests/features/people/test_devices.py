import unicodedata
from random import Random

import pytest

from crazy_eights.features.people.cookie import COOKIE
from crazy_eights.features.people.devices import MAX_DEVICES, People, hash_token
from crazy_eights.features.people.phrase import hash_phrase, new_phrase
from crazy_eights.node.limits import Limits
from tests.features.people.calls import call, named, refusal, second_device, stored_bytes
from tests.support.site import Site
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


async def test_signing_out_reaches_the_first_device_and_one_that_the_release_switched(site):
    first, released = await named(site, "Ann"), new_token()
    await site.redis.set(f"{site.config.key_prefix}alias:{hash_token(released)}", hash_token(first))
    phone = await second_device(site, first)
    people = site.nodes[0].context[People]
    assert await people.identify(released) == hash_token(first)

    assert (await call(site, "DELETE", "/me/devices", phone))["devices"] == 1
    for token in (first, released):
        profile = await call(site, "GET", "/me", token)
        assert (profile["signed_out"], profile["name"]) == (True, None)
    assert await people.identify(first) != await people.identify(released)
    assert await name_of(site, phone) == "Ann"

    await call(site, "POST", "/recoveries", first, await call(site, "POST", "/me/recovery", phone))
    assert await name_of(site, first) == "Ann"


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
