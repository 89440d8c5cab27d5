"""With no flag, a move waits for a replica while there is one."""

import asyncio
import signal

import pytest
from redis.exceptions import ResponseError

from crazy_eights.store.redis import health, replication
from crazy_eights.store.redis.connection import topology_of
from crazy_eights.store.redis.replication import Replication
from crazy_eights.store.redis.rewriting import Rewriter
from tests.store.fleets import LEAST_ACL, Single, settles, user_url
from tests.support.site import Site, eventually
from tools.harness.player import sensible_move

NONE = b"role:master\r\nconnected_slaves:0\r\n"
ONE, SILENT, COPYING = (
    b"role:master\r\nslave0:ip=::1,port=1,state=%b,offset=8,lag=%d\r\n" % each
    for each in ((b"online", 1), (b"online", 10), (b"wait_bgsave", 0))
)
DENIED, DEMOTED = ResponseError("NOPERM no"), ResponseError("UNBLOCKED instance state changed")


@pytest.mark.parametrize(
    ("required", "replies", "asked", "confirmed", "then"),
    [
        (False, [NONE], "INFO", True, ""),
        (False, [COPYING], "INFO", True, ""),
        (False, [DENIED], "INFO", True, ""),
        (False, [ONE, 1], "INFO WAIT", True, "WAIT"),
        (False, [ONE, 0, ONE], "INFO WAIT INFO", False, "WAIT"),
        (False, [ONE, 0, NONE], "INFO WAIT INFO", True, ""),
        (False, [ONE, 0, SILENT], "INFO WAIT INFO", True, ""),
        (False, [ONE, DEMOTED], "INFO WAIT", False, "WAIT"),
        (False, [ONE, DENIED], "INFO WAIT", True, ""),
        (True, [0], "WAIT", False, "WAIT"),
        (True, [DENIED], "WAIT", False, "WAIT"),
    ],
)
def test_what_follows_a_batch(required, replies, asked, confirmed, then):
    def names(commands):
        return " ".join(each.split()[2].decode() for each in commands if each)

    primary = Replication(required)
    assert names([primary.begin(0), *map(primary.heard, replies)]) == asked
    assert primary.confirmed == confirmed
    assert names([primary.begin(0.5)]) == then


async def test_a_move_waits_for_a_replica_until_none_is_left(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(replication, "_WAIT", replication.pack(("WAIT", 1, 300)))
    monkeypatch.setattr(health, "_CHECK_EVERY_S", 0.05)
    with Single(tmp_path) as fleet:
        (primary,) = fleet.servers
        replica = fleet.data_server(f"replicaof 127.0.0.1 {primary.port}")
        settles(replica.is_in_step)
        async with Site(fleet.url) as site:
            ann, bob = await site.table("Ann", "Bob", seats=2)
            step, mover = ann.game["step"], ann if ann.game["legal"] else bob
            replica.process.send_signal(signal.SIGSTOP)
            await mover.send(**sensible_move(mover.game))
            for player in (ann, bob):
                await player.until(lambda player=player: {"t": "waiting"} in player.messages)
            assert ann.game["step"] == bob.game["step"] == step

            await asyncio.to_thread(replica.kill)
            for player in (ann, bob):
                await player.until(lambda player=player: player.game["step"] > step)
            await eventually(lambda: "no replica left" in caplog.text)

            async def alerts():
                metrics = (await site.request("GET", "/metrics")).text
                return "crazy_eights_redis_unreplicated 1.0" in metrics

            await eventually(alerts)
            assert (await site.request("GET", "/readyz")).status_code == 200


async def test_what_was_deleted_leaves_the_append_only_file(tmp_path):
    def on_disk():
        files = tmp_path.glob("*/appendonlydir/*")
        return any(b"Annabel" in file.read_bytes() for file in files)

    with Single(tmp_path) as fleet:
        (server,) = fleet.servers
        server.do("SET", "c8:name", "Annabel")
        server.do("DEL", "c8:name")
        assert on_disk()
        topology = topology_of(user_url(server.client, fleet.url, LEAST_ACL))
        for _ in range(2):  # as two nodes would
            await Rewriter(topology, "c8:").rewrite_if_due()
            settles(lambda: not server.client.info("persistence")["aof_rewrite_in_progress"])
        await topology.close()
        settles(lambda: len(list(tmp_path.glob("*/appendonlydir/*"))) == 3)
        assert not on_disk()
        assert server.client.info("commandstats")["cmdstat_bgrewriteaof"]["calls"] == 1
        assert 0 < server.do("TTL", "c8:rewritten") < 86_400
