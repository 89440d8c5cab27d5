"""The Compose file, and its topology run from the same files with no Docker engine."""

import asyncio
import json
import os
import re
import subprocess
from contextlib import ExitStack, suppress

import pytest
import redis

from crazy_eights.cli.options import SERVE_OPTIONS
from crazy_eights.load.ports import free_port
from crazy_eights.load.processes import clean_environment
from crazy_eights.store.embedded.program import PINNED_VERSION, find_redis_server, install_pinned
from crazy_eights.store.redis.pipe import pack
from tests.deploy.programs import ROOT, program, status_of
from tests.support.site import Site
from tools.harness.patience import wait_until
from tools.harness.player import Player
from tools.harness.serving import PROGRAM, Serving, fetch, seated

FIXED_BY_COMPOSE = ("HOST", "PORT", "DATA_DIR", "BACKUP_DIR", "REDIS_FSYNC", "REDIS_MEMORY")


def compose(*flags, **variables):
    command = [
        program("docker-compose"),
        "--env-file",
        os.devnull,
        *flags,
        "config",
        "--format=json",
    ]
    return json.loads(subprocess.check_output(command, cwd=ROOT, env=variables))


def services(*flags, **variables):
    return compose(*flags, **variables)["services"]


def test_only_the_proxy_is_published_and_games_are_on_a_volume():
    found = services()
    assert found.keys() == {"proxy", "node1", "node2", "redis"}
    assert [name for name, service in found.items() if "ports" in service] == ["proxy"]
    assert not found["redis"]["networks"].keys() & found["proxy"]["networks"].keys()
    mounts = {mount["target"]: mount for mount in found["redis"]["volumes"]}
    assert mounts["/data"]["type"] == "volume"
    assert mounts[found["redis"]["command"][1]]["source"] == str(ROOT / "deploy/redis.conf")


def test_every_setting_in_an_env_file_reaches_the_nodes(tmp_path):
    """A new flag of `serve` needs a line in docker-compose.yml."""
    fixed = {f"CRAZY_EIGHTS_{name}" for name in FIXED_BY_COMPOSE}
    settings = {
        option.envvar: option.name for option in SERVE_OPTIONS if option.envvar not in fixed
    }
    (tmp_path / ".env").write_text("".join(f"{name}={text}\n" for name, text in settings.items()))
    passed = services("--env-file", tmp_path / ".env")["node2"]["environment"]
    assert passed == settings | {"CRAZY_EIGHTS_BACKUP_DIR": "/backups"}


def test_the_backup_recipe_keeps_the_last_one_and_shows_it_to_nobody(tmp_path):
    manual = (ROOT / "docs/operating.md").read_text()
    (recipe,) = re.findall(r"^\(umask .*\n.*", manual, re.MULTILINE)
    for docker in ("printf whole", "printf half; return 1"):
        subprocess.run(["sh", "-c", f"docker() {{ {docker}; }}\n{recipe}"], cwd=tmp_path)
        assert (tmp_path / "games.backup").read_text() == "whole"
        assert not any(file.stat().st_mode & 0o077 for file in tmp_path.iterdir())
    private = [".env", *(file.name for file in tmp_path.iterdir())]
    ignored = subprocess.check_output(["git", "check-ignore", *private], cwd=ROOT, text=True)
    assert ignored.split() == private
    assert {"**/.env", "**/*.backup"} <= set((ROOT / ".dockerignore").read_text().split())


def test_redis_starts_after_a_power_cut(tmp_path, start_redis):
    folder = tmp_path / "games/appendonlydir"
    folder.mkdir(parents=True)
    (folder / "appendonly.aof.manifest").write_text("file games.aof seq 1 type i\n")
    (folder / "games.aof").write_bytes(pack(("SET", "top", "8H")) + b"*3\r\n$3\r\nS" + bytes(4096))
    service = services()["redis"]
    assert f"redis:{PINNED_VERSION}".startswith(service["image"])
    url = start_redis(folder.parent, install_pinned(), *service["command"][2:])
    with redis.from_url(url) as client:
        assert client.get("top") == b"8H"
        assert client.config_get("appendfsync") == {"appendfsync": "always"}


def test_ipv6_visitors_reach_the_proxy_with_their_own_address():
    found = compose()
    (network,) = found["services"]["proxy"]["networks"]
    assert found["networks"][network]["enable_ipv6"]


def test_a_domain_reaches_the_proxy_and_a_profile_adds_locust():
    found = services("--profile", "load", DOMAIN="cards.test")
    assert found["proxy"]["environment"]["SITE"] == "cards.test"
    stages = (ROOT / "deploy/Dockerfile").read_text()
    for name in ("node1", "locust"):
        assert f" AS {found[name]['build']['target']}\n" in stages


@pytest.fixture
def start_redis(background):
    def start(folder, server=None, *flags):
        folder.mkdir(exist_ok=True)
        port = free_port()
        here = ("--bind", "127.0.0.1", "--port", port, "--dir", folder)
        background(server or find_redis_server(), ROOT / "deploy/redis.conf", *here, *flags)

        def answers():
            with (
                suppress(redis.ConnectionError),
                redis.Redis("127.0.0.1", port, retry=None) as client,
            ):
                return client.ping()

        wait_until(answers)
        return f"redis://127.0.0.1:{port}"

    return start


def copy_games(source, target):
    """Through a pipe, as under Compose."""
    old, new = (clean_environment(CRAZY_EIGHTS_REDIS=url) for url in (source, target))
    backup = subprocess.check_output([PROGRAM, "backup", "-"], env=old)
    subprocess.run([PROGRAM, "restore", "-"], input=backup, env=new, check=True)


async def test_a_game_outlives_a_rolling_restart_a_crash_and_a_restore(
    tmp_path, start_redis, start_caddy
):
    redis_url = start_redis(tmp_path / "games")
    settings = {name: text for name, text in services()["node1"]["environment"].items() if text}
    settings |= {"CRAZY_EIGHTS_REDIS": redis_url, "CRAZY_EIGHTS_BACKUP_DIR": str(tmp_path)}
    with ExitStack() as stack:
        nodes = [stack.enter_context(Serving(env=settings)) for _ in range(2)]
        upstreams = " ".join(f"127.0.0.1:{node.port}" for node in nodes)
        url, tls = start_caddy((ROOT / "deploy/Caddyfile").read_text(), NODES=upstreams)
        ann = await seated(url, ssl=tls)
        code, token = ann.code, ann.token
        await ann.play_until(lambda: ann.game["legal"])
        assert fetch(f"{url}/api/rooms/{code}/invite").json() == {"url": f"{url}/r/{code}"}
        assert status_of(f"{url}/metrics") == 404
        assert "could be lost" not in nodes[0].output

        async def back_in_the_seat(url, **options):
            """At the first attempt."""
            again = await (await Player.connect(url, code, token, **options)).hello()
            assert again.game == ann.game
            return again

        def holder():
            return next(
                (n for n in nodes if "_sockets 1.0" in fetch(f"{n.url}/metrics").text), None
            )

        watchers = [await Player.connect(url, code, ssl=tls) for _ in range(5)]
        for watcher in watchers:
            await watcher.hello(watch=True)
        assert any("_sockets 6.0" in fetch(f"{node.url}/metrics").text for node in nodes)
        for watcher in watchers:
            await watcher.drop()

        draining = wait_until(holder)
        draining.process.terminate()
        while draining.process.poll() is None:
            assert status_of(f"{url}/") == 200
            await asyncio.sleep(0.05)
        assert await ann.closed() == 1012
        ann = await back_in_the_seat(url, ssl=tls)

        nodes.remove(draining)
        restarted = stack.enter_context(Serving("--port", draining.port, env=settings))
        holder().process.kill()
        await ann.closed()
        ann = await back_in_the_seat(url, ssl=tls)

        restarted.process.kill()
        await ann.closed()
        assert status_of(f"{url}/r/{code}") == 503
        assert code not in (tmp_path / "caddy.log").read_text()

    restored = start_redis(tmp_path / "restored")
    copy_games(redis_url, restored)
    with Serving("--redis", restored) as node:
        ann = await back_in_the_seat(node.url)
        await ann.play_to("round_over", "match_over")
        await ann.drop()


async def test_a_visitor_at_localhost_is_not_invited_to_a_containers_own_address(redis_url):
    through_proxy = {"Host": "localhost", "X-Forwarded-For": "172.18.0.1"}
    async with Site(redis_url, nodes=1, lan_url="http://172.18.0.4:8888") as site:
        answer = await site.request("GET", "/api/rooms/K7M2QX/invite", headers=through_proxy)
    assert answer.json() == {"url": "http://localhost/r/K7M2QX"}
