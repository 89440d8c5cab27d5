"""The server as its operator runs it: a real process, with its own Redis unless given one."""

import json
import os
import signal
import socket

import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tools.harness.patience import has_ended, wait_until
from tools.harness.player import Player, new_token
from tools.harness.serving import Serving, create_room, fetch, seated


def workers_of(server):
    return [each for each in server.process.children() if "spawn_main" in " ".join(each.cmdline())]


def by_worker(server, name):
    families = text_string_to_metric_families(fetch(f"{server.url}/metrics").text)
    samples = [each for family in families for each in family.samples if each.name == name]
    return {each.labels["worker"]: each.value for each in samples}


@pytest.mark.parametrize("workers", [1, 2])
async def test_after_kill_9_nothing_is_left_and_the_same_hand_is_there(tmp_path, workers):
    flags = ("--data-dir", tmp_path, "--workers", workers)
    with Serving(*flags) as first:
        ann = await seated(first.url)
        await ann.play_until(lambda: ann.game["step"] > 2 and ann.game["legal"])
        children = first.process.children(recursive=True)
        first.process.kill()
        await ann.closed()
        with Serving(*flags, "--port", first.port) as second:
            again = await (await Player.connect(second.url, ann.code, ann.token)).hello()
            assert again.game == ann.game
            await again.play_to("round_over", "match_over")
            await again.drop()
        wait_until(lambda: all(map(has_ended, children)))


@pytest.mark.parametrize("workers", [1, 2])
async def test_ctrl_c_asks_players_to_reconnect_and_leaves_nothing(tmp_path, workers):
    with Serving("--data-dir", tmp_path, "--workers", workers) as server:
        if workers > 1:
            wait_until(lambda: len(by_worker(server, "crazy_eights_sockets")) == workers)
        ann = await seated(server.url)
        children = server.process.children(recursive=True)
        os.killpg(server.process.pid, signal.SIGINT)
        assert await ann.closed() == 1012
        assert server.process.wait(60) == 0
        wait_until(lambda: all(map(has_ended, children)))
        assert server.output.endswith("Press Ctrl-C to stop.\n")


async def test_a_draining_node_says_so_and_serves_until_its_notice_is_up(redis_url):
    with Serving("--redis", redis_url, "--drain-notice", 3) as server:
        ann = await seated(server.url)
        server.process.terminate()
        wait_until(lambda: fetch(f"{server.url}/readyz").status_code == 503)
        await ann.caught_up()
        assert await ann.closed() == 1012
        assert server.process.wait(60) == 0


async def test_a_dead_worker_is_replaced_and_a_table_keeps_to_one(redis_url):
    with Serving("--redis", redis_url, "--workers", 2) as server:
        wait_until(lambda: by_worker(server, "crazy_eights_sockets") == {"0": 0, "1": 0})
        born = by_worker(server, "crazy_eights_moves_created")
        victim, survivor = workers_of(server)
        victim.kill()
        wait_until(lambda: by_worker(server, "crazy_eights_moves_created") != born)
        assert survivor in workers_of(server)
        assert len(workers_of(server)) == 2
        assert "A worker stopped" in server.output

        ann = await seated(server.url)
        wait_until(lambda: sorted(by_worker(server, "crazy_eights_sockets").values()) == [0, 1])
        for _ in range(10):
            assert sorted(by_worker(server, "crazy_eights_sockets").values()) == [0, 1]

        # The workers race to accept, and a table's sockets end up in one of them all the same.
        watchers = [await Player.connect(server.url, ann.code) for _ in range(11)]
        for watcher in watchers:
            await watcher.hello(watch=True)
        wait_until(lambda: sum(by_worker(server, "crazy_eights_sockets").values()) == 12)
        assert sorted(by_worker(server, "crazy_eights_sockets").values()) == [0, 12]
        await ann.play_to("round_over", "match_over")
        for player in (ann, *watchers):
            await player.drop()


async def test_logs_are_json_and_hold_no_token_or_hand(tmp_path):
    with Serving("--data-dir", tmp_path, env={"CRAZY_EIGHTS_LOG_FORMAT": "json"}) as server:
        ann = await seated(server.url)
        hand = ann.game["hand"]
        psutil.Process(int((tmp_path / "redis/redis.pid").read_text())).kill()
        wait_until(lambda: "starting it again" in server.output)
        with socket.create_connection(("127.0.0.1", server.port)) as garbled:
            garbled.sendall(f"nonsense {ann.token}\r\n\r\n".encode())
            garbled.recv(100)
        wait_until(lambda: fetch(f"{server.url}/api/daily/today").status_code == 200)
        await ann.drop()
        server.stop()
        lines = [json.loads(line) for line in server.output.splitlines()]
    assert all({"timestamp", "level", "event", "process"} <= line.keys() for line in lines)
    assert {"info", "warning"} == {line["level"] for line in lines}
    said = str([{**line, "timestamp": None} for line in lines])
    assert not [secret for secret in (ann.token, *hand) if secret in said]


@pytest.mark.parametrize(
    ("trusted", "statuses"), [("127.0.0.0/8", [201, 201]), ("::1", [201, 429])]
)
def test_limits_count_by_forwarded_address_only_from_a_trusted_proxy(redis_url, trusted, statuses):
    limit = {"CRAZY_EIGHTS_MAX_ROOMS_PER_MINUTE": "1"}
    with Serving("--redis", redis_url, "--trusted-proxies", trusted, env=limit) as server:
        answers = [
            create_room(server.url, new_token(), headers={"X-Forwarded-For": address})
            for address in ("192.0.2.1", "192.0.2.2")
        ]
    assert [answer.status_code for answer in answers] == statuses


def test_a_public_url_sets_the_invites_the_qr_code_and_the_path(redis_url):
    public = "https://cards.test/games/eights"
    with Serving("--redis", redis_url, "--public-url", f" {public}/ ") as server:
        assert f"Friends can open {public}/ or scan this:\n██" in server.output
        # A proxy may strip the prefix or leave it on.
        for url in (server.url, server.url.removesuffix("/games/eights")):
            assert '<base href="/games/eights/"' in fetch(f"{url}/r/K7M2QX").text
            assert fetch(f"{url}/api/rooms/K7M2QX/invite").json() == {"url": f"{public}/r/K7M2QX"}
        assert fetch(server.url, follow_redirects=True).url == f"{server.url}/"
