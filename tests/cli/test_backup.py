"""`backup` and `restore`, on each kind of Redis that they are meant for."""

import asyncio
import stat
import subprocess
from functools import partial

import pytest
import redis

from crazy_eights.store.backup.file import Entry, writing
from crazy_eights.store.backup.restoring import Restorer
from crazy_eights.store.backup.site_keys import SiteKeys
from crazy_eights.store.embedded.server import embedded_redis
from tests.store.fleets import LEAST_ACL, PASSWORD, Cluster, user_url
from tools.harness.player import Player
from tools.harness.serving import PROGRAM, Serving, seated

READERS = {
    b"string": lambda client, key: client.get(key),
    b"hash": lambda client, key: client.hgetall(key),
    b"set": lambda client, key: client.smembers(key),
    b"zset": lambda client, key: client.zrange(key, 0, -1, withscores=True),
    b"list": lambda client, key: client.lrange(key, 0, -1),
    b"stream": lambda client, key: client.xrange(key),
}


def fill(client, prefix="c8:"):
    client.hset(f"{prefix}room:{{K7M2QX}}", mapping={"room": bytes(range(256)), "head": ""})
    client.expire(f"{prefix}room:{{K7M2QX}}", 5000)
    client.set(f"{prefix}alias:Zoë", "")
    client.sadd(f"{prefix}set", *range(1200))
    client.zadd(f"{prefix}zset", {"a": 0.1, "b": float("inf"), "c": 2**53 - 1})
    client.rpush(f"{prefix}list", *range(1200), 1, 1)
    for number in range(3):
        client.xadd(f"{prefix}stream", {"n": number, "m": "x"})


def held(client, prefix="c8:"):
    keys = [key for key in client.scan_iter() if key.startswith(prefix.encode())]
    return {
        key[len(prefix) :]: (READERS[client.type(key)](client, key), client.ttl(key) > 0)
        for key in keys
        if not key.endswith(b"probe")
    }


@pytest.fixture
def own(tmp_path):
    """A Redis with one key of each kind, and a backup's name."""
    with embedded_redis(tmp_path / "data") as url, redis.from_url(url, protocol=2) as client:
        fill(client)
        yield url, client, tmp_path / "games.backup"


def refusal(result):
    assert result.exit_code == 1
    (line,) = result.output.splitlines()
    return line


def before_each_scan(monkeypatch, upsets):
    scan = SiteKeys.names

    async def names(site):
        upsets.pop(0)()
        return await scan(site)

    monkeypatch.setattr(SiteKeys, "names", names)


def move_slot(cluster, key):
    with cluster.migrating(key):
        pass


async def test_a_game_in_play_is_saved_at_once_and_goes_on_elsewhere(tmp_path, command):
    old, new, file = tmp_path / ("long" * 30), tmp_path / "new", tmp_path / "games.backup"
    with Serving("--data-dir", old) as server:
        ann = await seated(server.url)
        await ann.play_until(lambda: ann.game["step"] > 2 and ann.game["legal"])
        saved = await asyncio.to_thread(command, "backup", file, "--data-dir", old)
        assert "Saved and checked 1 table" in saved.output
        live = await asyncio.to_thread(command, "restore", file, "--data-dir", old, "--overwrite")
        assert "Stop every node first" in refusal(live)
        await ann.drop()
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    restored = await asyncio.to_thread(command, "restore", file, "--data-dir", new)
    assert "Restored 1 table" in restored.output
    with Serving("--data-dir", new) as server:
        again = await (await Player.connect(server.url, ann.code, ann.token)).hello()
        assert again.game == ann.game
        await again.play_to("round_over", "match_over")
        await again.drop()


def test_every_kind_of_key_goes_into_a_cluster_and_out_with_the_least_acl(
    own, tmp_path, command, monkeypatch
):
    url, client, file = own
    assert command("backup", file, "--redis", user_url(client, url, LEAST_ACL)).exit_code == 0
    with Cluster(tmp_path, replicas=0) as cluster:
        for server in cluster.servers:
            least = user_url(server.client, cluster.url, LEAST_ACL)
        assert command("restore", file, "--redis", least).exit_code == 0
        assert sum(bool(server.do("DBSIZE")) for server in cluster.servers) > 1
        assert "FAULT" not in command("doctor", "--redis", least).output
        with cluster.migrating("c8:room:{K7M2QX}"):
            assert "being moved" in refusal(command("backup", "-", "--redis", least))
        with monkeypatch.context() as patch:  # A whole move falls between two scans.
            before_each_scan(patch, [lambda: None, partial(move_slot, cluster, "c8:list")])
            assert "being moved" in refusal(command("backup", "-", "--redis", least))
        piped = command("backup", "-", "--redis", least)
    assert PASSWORD not in piped.stderr
    back = command("restore", "-", "--redis", url, "--key-prefix", "[*]", input=piped.stdout_bytes)
    assert back.exit_code == 0, back.output
    assert len(held(client)) == len(READERS)
    assert held(client, "[*]") == held(client)


def test_games_are_replaced_only_on_request_and_other_keys_never(own, command):
    url, client, file = own
    client.set("c8:transfer:USED", 1)
    client.set("c8:node:dead", 1)
    assert "6 keys" in command("backup", file, "--redis", url).output
    client.delete("c8:transfer:USED", "c8:node:dead")
    then = held(client)
    client.mset({"c8:newer": 1, "shop:basket": 1})
    assert "--overwrite" in refusal(command("restore", file, "--redis", url))
    assert client.exists("c8:newer")
    assert command("restore", file, "--redis", url, "--overwrite").exit_code == 0
    assert held(client) == then
    assert client.exists("shop:basket")


def test_a_damaged_file_or_a_redis_that_cannot_take_it_changes_nothing(own, command):
    url, client, file = own
    command("backup", file, "--redis", url)
    client.set("c8:newer", 1)
    whole, then = file.read_bytes(), held(client)
    flipped = whole[:99] + bytes([whole[99] ^ 1]) + whole[100:]
    for damaged in (b"", b"notes", whole[:9], whole[: len(whole) // 2], whole[:-1], flipped):
        result = command("restore", "-", "--redis", url, "--overwrite", input=damaged)
        assert "cut short or damaged" in refusal(result)
    client.config_set("maxmemory", 1000)
    assert "maxmemory" in refusal(command("restore", file, "--redis", url, "--overwrite"))
    assert held(client) == then


def test_a_copy_of_dump_rdb_is_restored_too(own, tmp_path, command):
    url, client, _ = own
    client.save()
    snapshot, flags = (tmp_path / "data/redis/dump.rdb").read_bytes(), ("--redis", url)
    then = held(client)
    client.flushall()
    assert "cut short" in refusal(command("restore", "-", *flags, input=snapshot[:-20]))
    assert command("restore", "-", *flags, input=snapshot).exit_code == 0
    assert held(client) == then


def test_an_emptied_redis_or_a_wrong_prefix_replaces_no_backup(own, command):
    url, client, file = own
    client.set("c8:daily:secret", "first")
    command("backup", file, "--redis", url)
    good = file.read_bytes()

    def refused(*flags):
        return refusal(command("backup", file, "--redis", url, *flags))

    assert "no table and no person" in refused("--key-prefix", "c9:")
    assert "a site on c8:" in refused("--key-prefix", "c8")
    client.flushall()
    assert "no table and no person" in refused()
    client.mset({"c8:daily:secret": "second", "c8:daily:{2027-01-01}:deal": 1, "c8:secret:push": 1})
    assert "no table and no person" in refused()
    fill(client)  # and the first visitor after the loss
    assert "has been emptied since" in refused()
    assert file.read_bytes() == good


def test_a_backup_of_nothing_wipes_no_site(own, command):
    url, client, file = own
    with file.open("wb") as stream, writing(stream) as writer:  # as release 0.2.0 would
        writer.add(Entry(b"daily:secret", "string", None, [[b"of an idle node"]]))
    then = held(client)
    assert "no table" in refusal(command("restore", file, "--redis", url, "--overwrite"))
    assert held(client) == then


@pytest.mark.parametrize("key", ["room:{K7M2QX}", "person:{8a}", "daily:secret", "node:0123456789"])
def test_a_site_under_a_longer_prefix_is_found(own, command, key):
    url, client, file = own
    command("backup", file, "--redis", url)
    client.set(f"c8:school:{key}", 1)
    then = held(client)
    for words in (["restore", "--overwrite"], ["backup"]):
        assert "a site on c8:school:" in refusal(command(*words, file, "--redis", url))
    assert held(client) == then


def test_nothing_runs_on_a_restore_that_broke_off(own, command, monkeypatch):
    url, client, file = own
    command("backup", file, "--redis", url)
    then, send, sent = held(client), Restorer._send, []

    async def send_then_break(restorer, replacements):
        sent.append(await send(restorer, replacements))
        if len(sent) == 2:
            raise redis.ConnectionError("gone")

    with monkeypatch.context() as patch:
        patch.setattr(Restorer, "_send", send_then_break)
        assert "Cannot reach" in refusal(command("restore", file, "--redis", url, "--overwrite"))
    assert "has not finished" in refusal(command("backup", file, "--redis", url))
    assert "has not finished" in command("doctor", "--redis", url).output
    assert command("restore", file, "--redis", url, "--overwrite").exit_code == 0
    assert held(client) == then


def test_a_backup_through_the_shell_is_private_too(own):
    url, _, file = own
    file.touch(0o644)
    with file.open("wb") as out:
        subprocess.run([PROGRAM, "backup", "-", "--redis", url], stdout=out, check=True)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_a_mistaken_backup_is_one_line_and_harms_no_file(own, tmp_path, command):
    url, _, file = own
    assert "No games are saved" in refusal(command("backup", file, "--data-dir", tmp_path / "typo"))
    assert not (tmp_path / "typo").exists()
    assert "Cannot write" in refusal(command("backup", tmp_path / "no/folder", "--redis", url))
    command("backup", file, "--redis", url)
    older = file.read_bytes()
    assert "Cannot reach" in refusal(command("backup", file, "--redis", f"{url}-gone"))
    assert file.read_bytes() == older
    file.write_text("my notes")
    assert "is no backup" in refusal(command("backup", file, "--redis", url))
    assert file.read_text() == "my notes"
