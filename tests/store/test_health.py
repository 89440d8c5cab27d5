"""A running node whose Redis goes wrong says how, and carries on when it is mended."""

import asyncio

import pytest
import redis

from crazy_eights.store.embedded.server import embedded_redis
from crazy_eights.store.redis import health
from tests.store.fleets import LEAST_ACL, user_url
from tests.support.site import Site, eventually
from tools.harness.player import new_token


@pytest.fixture
def own(tmp_path, monkeypatch):
    monkeypatch.setattr(health, "_CHECK_EVERY_S", 0.05)
    with embedded_redis(tmp_path) as url, redis.from_url(url) as admin:
        yield user_url(admin, url, LEAST_ACL), admin


async def until_readiness(site, cause):
    async def told():
        answer = (await site.request("GET", "/readyz")).json()
        return answer.get("error", {}).get("cause") == cause

    await eventually(told)


async def test_the_least_acl_is_enough_for_a_game_across_two_nodes(own):
    url, admin = own
    async with Site(url, key_prefix="c8:") as site:
        ann, bob = await site.table("Ann", "Bob")
        await asyncio.gather(*(each.play_to("round_over", "match_over") for each in (ann, bob)))
        assert (await site.request("GET", "/api/daily/today", ann.token)).status_code == 200
    assert admin.acl_log() == []


async def test_each_fault_is_named_once_and_passes(own, tmp_path, caplog):
    url, admin = own
    in_the_way = tmp_path / "redis/dump.rdb"

    def acl(rule):
        return lambda: admin.execute_command("ACL", "SETUSER", "eights", rule)

    faults = {
        "redis_full": (
            lambda: admin.config_set("maxmemory", 1),
            lambda: admin.config_set("maxmemory", 0),
        ),
        "redis_cannot_write": (
            lambda: (in_the_way.mkdir(), admin.bgsave()),
            lambda: (in_the_way.rmdir(), admin.save()),
        ),
        "redis_no_channels": (acl("resetchannels"), acl("&c8:*")),
        "redis_forbidden": (acl("-@write"), acl("+@write")),
    }
    async with Site(url, nodes=1, key_prefix="c8:") as site:
        for cause, (spoil, mend) in faults.items():
            spoil()
            await until_readiness(site, cause)
            metrics = (await site.request("GET", "/metrics")).text
            assert f'crazy_eights_redis_fault{{cause="{cause}"}} 1.0' in metrics
            mend()
            await until_readiness(site, None)
    logged = [getattr(record, "cause", None) for record in caplog.records]
    assert [cause for cause in logged if cause in faults] == list(faults)


async def test_a_user_with_no_channels_does_not_spin(own):
    url, admin = own
    admin.execute_command("ACL", "SETUSER", "eights", "resetchannels")
    async with Site(url, nodes=1, key_prefix="c8:") as site:
        (ann,) = await site.table("Ann")
        await ann.play_to("round_over", "match_over")
        await asyncio.sleep(0.5)
        assert 1 <= admin.info("commandstats")["cmdstat_ssubscribe"]["rejected_calls"] < 20


async def test_a_burst_of_changes_leaves_the_reserve_to_games_and_deletions(own, monkeypatch):
    url, admin = own
    monkeypatch.setattr(health, "_CHECK_EVERY_S", 600)
    admin.setrange("ballast", 8_000_000, "x")
    async with Site(url, nodes=1, key_prefix="c8:") as site:
        (ann,) = await site.table("Ann")
        limit = int(admin.info("memory")["used_memory"] / 0.85)
        admin.config_set("maxmemory", limit)
        await site.nodes[0].services.store.health._check_memory()
        tokens, change = [new_token() for _ in range(80)], {"preferences": {"notes": "x" * 30_000}}
        answers = [await site.request("PATCH", "/api/me", token, json=change) for token in tokens]
        assert (answers[0].status_code, answers[-1].status_code) == (200, 503)
        assert answers[-1].json()["error"]["cause"] == "server_nearly_full"
        assert admin.info("memory")["used_memory"] < 0.93 * limit
        for path in ("/api/circles", "/api/me/records", "/api/me/recovery", "/api/matches"):
            assert (await site.request("POST", path, ann.token)).status_code == 503
        await ann.play_to("round_over", "match_over")
        for method, path in (("POST", "/api/restore"), ("GET", "/api/me"), ("DELETE", "/api/me")):
            assert (await site.request(method, path, tokens[0])).status_code == 200


async def test_a_nearly_full_redis_refuses_new_tables_and_live_ones_go_on(own, caplog):
    url, admin = own
    admin.setrange("ballast", 20_000_000, "x")
    async with Site(url, nodes=1, key_prefix="c8:", retention_days=2) as site:
        (ann,) = await site.table("Ann")
        assert 86_400 < admin.ttl(f"c8:room:{{{ann.code}}}") <= 2 * 86_400
        watched = site.nodes[0].services.store.health

        async def fill_to(share):
            admin.config_set("maxmemory", int(admin.info("memory")["used_memory"] / share))
            await eventually(lambda: abs(watched.memory.share - share) < 0.02)
            return await site.request("POST", "/api/rooms", new_token())

        assert (await fill_to(0.85)).status_code == 201
        assert "--retention-days" in caplog.text
        refused = await fill_to(0.93)
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "60")
        assert refused.json()["error"]["cause"] == "server_nearly_full"
        await ann.play_to("round_over", "match_over")
        assert (await site.request("GET", "/readyz")).status_code == 200
        assert "crazy_eights_redis_memory_ratio 0.9" in (await site.request("GET", "/metrics")).text
        assert (await fill_to(0.5)).status_code == 201
