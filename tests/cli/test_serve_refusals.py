"""What the operator is told when the server cannot, or should not, start as asked."""

import logging
import socket
import subprocess
import sys
from types import SimpleNamespace

import ifaddr
import pytest
import redis
from click.testing import CliRunner

from crazy_eights.cli import serve as serve_module
from crazy_eights.cli.logs import set_up_logging
from crazy_eights.cli.main import main
from crazy_eights.cli.options import SERVE_OPTIONS
from crazy_eights.cli.redis_check import unusable
from crazy_eights.store.embedded.server import embedded_redis
from tests.store.fleets import user_url
from tools.harness.serving import Serving


@pytest.fixture
def serve(monkeypatch, tmp_path):
    """Runs the command up to where it would serve. The result has the Config it got to."""
    configs = []

    def build_server(config):
        configs.append(config)
        return SimpleNamespace(run=lambda sockets: None)

    def invoke(*flags):
        own = ["serve", "--port", "0", "--data-dir", str(tmp_path / "data")]
        unset = {option.envvar: None for option in SERVE_OPTIONS}
        result = CliRunner().invoke(main, [*own, *flags], env=unset, catch_exceptions=False)
        result.config = configs[-1] if configs else None
        return result

    monkeypatch.setattr(serve_module, "build_server", build_server)
    monkeypatch.setattr(serve_module, "exit_on_signals", lambda: None)
    monkeypatch.setattr(serve_module.gc, "freeze", lambda: None)
    monkeypatch.setattr(logging.root, "handlers", [])
    yield invoke
    logging.captureWarnings(False)


@pytest.fixture
def dead_port():
    """Bound but not listening, so that nobody else can take it."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


def only_line(result):
    assert result.exit_code == 1
    (line,) = result.output.splitlines()
    return line


def test_the_bare_command_prints_help():
    result = CliRunner().invoke(main, [])
    assert result.exit_code == 0
    assert "Run the game server." in result.output


def test_a_port_in_use_is_one_line(serve):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in only_line(serve("--port", str(port)))


def test_a_data_directory_that_cannot_be_made_is_one_line(serve, tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot keep games in" in only_line(serve("--data-dir", str(tmp_path / "file/games")))
    assert "Cannot keep backups in" in only_line(serve("--backup-dir", str(tmp_path / "file/old")))


@pytest.mark.parametrize(
    ("url", "told"),
    [
        ("127.0.0.1:{port}", "Cannot reach Redis at 127.0.0.1:{port}"),
        ("redis://:hush@127.0.0.1:{port}/0", "Cannot reach Redis at 127.0.0.1:{port}"),
        ("redis://127.0.0.1:{port}?password=hush", "Cannot reach Redis at 127.0.0.1:{port}"),
        ("redis://:hush/hush@127.0.0.1:{port}", "Percent-encode"),
        ("redis://:a@hush#hush@127.0.0.1:{port}", "Percent-encode"),
        ("redis://:[hush]@127.0.0.1:{port}", "Percent-encode"),
        ("http://:hush@127.0.0.1:{port}", "needs a URL such as"),
    ],
)
def test_an_unreachable_redis_is_one_line_without_its_password(serve, dead_port, url, told):
    line = only_line(serve("--redis", url.format(port=dead_port)))
    assert told.format(port=dead_port) in line
    assert "hush" not in line


def test_a_redis_that_evicts_is_refused_unless_the_loss_is_accepted(serve, tmp_path):
    with embedded_redis(tmp_path) as url, redis.from_url(url) as client:
        assert "could be lost" not in serve("--redis", url).output
        client.config_set("appendonly", "no", "maxmemory", "1gb")
        client.config_set("maxmemory-policy", "volatile-lru", "requirepass", "hush")
        assert "password" in only_line(serve("--redis", url))
        wrong = only_line(serve("--redis", f"{url}?password=hushed"))
        evicting = only_line(serve("--redis", f"{url}?password=hush"))
        result = serve("--redis", f"{url}?password=hush", "--allow-eviction")
    assert "maxmemory-policy noeviction" in evicting and "--allow-eviction" in evicting
    assert result.exit_code == 0
    assert "appendonly yes" in result.stderr
    assert "maxmemory-policy noeviction" in result.stderr
    assert "needs the right password" in wrong
    assert "hush" not in result.output + wrong


def test_a_missing_permission_stops_the_start_but_a_denied_info_does_not(serve, tmp_path):
    with embedded_redis(tmp_path) as url, redis.from_url(url) as client:
        assert "&c8:*" in only_line(serve("--redis", user_url(client, url, "~c8:* +@all")))
        assert serve("--redis", user_url(client, url, "~* &* +@all -@dangerous")).config


@pytest.mark.parametrize("name", ["牌", "Zo\udceb"])
def test_a_data_directory_may_have_a_name_that_the_terminal_cannot_show(tmp_path, name):
    with Serving("--data-dir", tmp_path / name, env={"PYTHONIOENCODING": "latin-1"}) as server:
        assert "Games are saved in" in server.output


def test_on_windows_help_works_and_serve_is_one_line():
    windows = "import sys, click, subprocess; sys.modules.update(fcntl=None, resource=None)"
    program = [sys.executable, "-c", f"{windows}; import crazy_eights.cli.main as m; m.main()"]
    assert "arena" in subprocess.check_output([*program, "--help"], text=True)
    refused = subprocess.run([*program, "serve", "--port", "0"], capture_output=True, text=True)
    assert refused.stderr == "Error: `serve` needs Linux or macOS. On Windows, use WSL or Docker.\n"


def test_an_old_redis_or_a_replica_is_refused():
    assert "7.0 or later" in unusable({"redis_version": "6.2.14", "role": "master"})
    assert "replica" in unusable({"redis_version": "7.0.0", "role": "slave"})
    assert unusable({"redis_version": "10.0.0", "role": "master"}) is None


@pytest.mark.parametrize(
    "flags",
    [
        "--public-url cards.test",
        "--public-url https://cards.test/?x",
        "--public-url https://cards.test:port",
        "--public-url https://cards.test/a --root-path /b",
        "--root-path /a/../b",
        "--root-path /<b>",
        "--trusted-proxies proxy.test",
        "--key-prefix {c8}",
        "--workers 0",
        "--redis-memory 500",
        "--redis-memory 1gb",  # beside --redis
        "--metrics-from prometheus",
        "--max-sockets 0",
    ],
)
def test_a_bad_value_is_refused_by_name(serve, redis_url, flags):
    result = serve("--redis", redis_url, *flags.split())
    assert result.config is None
    assert flags.split()[0] in result.output.splitlines()[-1]


def test_flags_are_read_as_people_type_them(serve, redis_url):
    typed = ["--root-path", "games/eights/", "--trusted-proxies", "10.1.2.3/8, ::1"]
    config = serve("--redis", redis_url, *typed, "--no-rate-limits", "--max-watchers", "7").config
    assert config.root_path == "/games/eights"
    assert config.trusted_proxies == ("10.0.0.0/8", "::1/128")
    assert (config.limits.rate_limits, config.limits.watchers) == (False, 7)


@pytest.mark.parametrize("typed", ["1.5gb", "1536 MiB", " 1536M"])
def test_the_servers_own_redis_takes_its_flags(serve, monkeypatch, typed):
    def look(url, *_):
        with redis.from_url(url) as client:
            found.update(client.config_get("maxmemory", "appendfsync"))
        return []

    found = {}
    monkeypatch.setattr(serve_module, "redis_findings", look)
    serve("--redis-memory", typed, "--redis-fsync", "everysec")
    assert found == {"maxmemory": str(1536 * 2**20), "appendfsync": "everysec"}


def test_open_to_the_network_it_shows_and_invites_to_the_lan_address(serve, redis_url, monkeypatch):
    wifi = ifaddr.Adapter("wlan0", "wlan0", [ifaddr.IP("192.168.1.20", 24, "wlan0")])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [wifi])
    result = serve("--redis", redis_url, "--host", "0.0.0.0")
    assert result.config.lan_url.startswith("http://192.168.1.20:")
    assert f"Friends can open {result.config.lan_url}/ or scan this:\n██" in result.output


@pytest.mark.parametrize("log_format", ["text", "json"])
def test_a_logged_failure_shows_no_variables(monkeypatch, capsys, log_format):
    monkeypatch.setattr(serve_module.gc, "freeze", lambda: None)
    monkeypatch.setattr(logging.root, "handlers", [])
    set_up_logging(log_format, "info")
    hand = ["8H", "QS"]
    try:
        hand[2]
    except IndexError:
        logging.getLogger("crazy_eights.node").exception("A room failed", extra={"room": "K7M2QX"})
    logging.captureWarnings(False)
    logged = capsys.readouterr().err
    assert all(part in logged for part in ("A room failed", "K7M2QX", "IndexError"))
    assert "8H" not in logged
