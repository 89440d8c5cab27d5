"""The limits as players meet them."""

import asyncio

from crazy_eights.node.limits import Limits
from tests.support.site import Site
from tools.harness.player import new_token


async def test_300_pupils_behind_one_address_each_start_two_games(redis_url):
    async with Site(redis_url, nodes=1, limits=Limits()) as site:
        codes, turns = [], asyncio.Semaphore(20)

        async def pupil(token):
            async with turns:
                codes.extend([await site.create(token), await site.create(token)])

        await asyncio.gather(*(pupil(new_token()) for _ in range(300)))
        # All their sockets may be open before the first has said hello.
        sockets = [await site.connect(code) for code in codes]
        assert (await sockets[0].hello()).room["code"] == codes[0]


async def test_a_limit_has_a_cause_and_says_how_long_it_lasts(redis_url):
    limits = Limits(rooms_per_minute=2, rooms_per_day=1)
    async with Site(redis_url, nodes=1, limits=limits) as site:
        token = new_token()
        await site.create(token)
        for cause, wait_s in (("too_many_rooms_today", 86_400), ("too_many_rooms", 30)):
            answer = await site.request("POST", "/api/rooms", token)
            told = int(answer.headers["Retry-After"])
            assert (answer.status_code, answer.json()["error"]["cause"]) == (429, cause)
            assert answer.json()["error"]["values"] == {"retry_after_s": told}
            assert wait_s - 10 < told <= wait_s


async def test_coming_back_to_an_expired_table_is_no_guess(redis_url):
    async with Site(redis_url, nodes=1, limits=Limits(wrong_codes_per_minute=1)) as site:
        expired, live = await site.create(new_token()), await site.create(new_token())
        await site.redis.delete(site.nodes[0].services.store.keys.room(expired))
        assert [(await site.join(expired)).close_code for _ in range(3)] == [4404] * 3
        assert (await site.join(live)).close_code is None
        guesses = [(await site.join(code)).close_code for code in ("222222", "333333", expired)]
        assert guesses == [4404, 4429, 4404]
