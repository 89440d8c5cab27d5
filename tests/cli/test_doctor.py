"""What `doctor` finds in Redis and in the file limit. The proxy is in tests/deploy/."""

import resource

import pytest
import redis

from crazy_eights.store.embedded.server import embedded_redis
from tests.store.fleets import LEAST_ACL, user_url


@pytest.fixture
def own(tmp_path):
    with embedded_redis(tmp_path) as url, redis.from_url(url) as client:
        yield url, client


def test_a_sound_directory_passes_with_or_without_its_server(tmp_path, command):
    flags = ("--data-dir", tmp_path, "--max-sockets", 100)
    alone = command("doctor", *flags)
    with embedded_redis(tmp_path):
        beside = command("doctor", *flags)
    for result in (alone, beside):
        assert result.exit_code == 0
        passed = [line.split()[1] for line in result.output.splitlines() if line.startswith("ok")]
        assert passed == ["version", "rights", "persistence", "eviction", "memory", "disk", "file"]


@pytest.mark.parametrize(
    ("acl", "status", "told"),
    [
        (LEAST_ACL, 0, "has the permissions"),
        ("~c8:* +@all", 1, "its channels. Add to its ACL: &c8:*\n"),
        ("~c8:* &c8:* +@all -@scripting", 1, "Add to its ACL: +@scripting\n"),
        ("~c8:* &c8:* +@all -@pubsub -@write", 1, "Add to its ACL: +@write +@pubsub\n"),
        ("~shop:* &c8:* +@all", 1, "Add to its ACL: ~c8:*\n"),
        ("~c8:* &c8:* +@all -@dangerous", 0, "Add to the ACL: +info"),
    ],
)
def test_a_missing_permission_is_named(own, command, acl, status, told):
    url, client = own
    result = command("doctor", "--redis", user_url(client, url, acl))
    assert (result.exit_code, told in result.output) == (status, True), result.output
    assert "hush" not in result.output


@pytest.mark.parametrize(
    ("settings", "status", "told"),
    [
        ("appendonly no", 0, "Set `appendonly yes`"),
        ("appendfsync everysec", 0, "Set `appendfsync always`"),
        ("maxmemory 1gb maxmemory-policy allkeys-lru", 1, "Set `maxmemory-policy noeviction`"),
        ("maxmemory 100kb", 1, "Redis is full"),
        ("min-replicas-to-write 1", 1, "no replica"),
    ],
)
def test_a_bad_setting_comes_with_its_remedy(own, command, settings, status, told):
    url, client = own
    client.config_set(*settings.split())
    result = command("doctor", "--redis", url)
    assert (result.exit_code, told in result.output) == (status, True), result.output


@pytest.mark.parametrize(
    ("flags", "told"),
    [((), "no public sender"), (("--contact", "ann@cards.example"), "as mailto:ann@cards.example")],
)
def test_it_says_whether_notifications_name_a_sender(redis_url, command, flags, told):
    assert told in command("doctor", "--redis", redis_url, *flags).output


def test_a_refused_file_limit_is_told_even_if_redis_is_away(tmp_path, command, monkeypatch):
    def refuse(*_):
        raise ValueError

    monkeypatch.setattr(resource, "getrlimit", lambda _: (256, resource.RLIM_INFINITY))
    monkeypatch.setattr(resource, "setrlimit", refuse)
    result = command("doctor", "--redis", f"unix://{tmp_path}/none")
    assert result.exit_code == 1
    assert "Cannot reach Redis" in result.output
    assert "open files is 256, too few for 20000 sockets" in result.output
