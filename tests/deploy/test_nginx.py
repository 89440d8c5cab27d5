"""The nginx example, with a real browser: TLS, and the game under /games/eights/."""

import grp
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
import trustme
from playwright.sync_api import expect

from crazy_eights.cli.findings import Level
from crazy_eights.cli.proxy_check import proxy_findings
from crazy_eights.load.ports import free_port
from tests.browser.conftest import browser  # noqa: F401
from tests.browser.visitor import LAN_HOST, Visitor, finish_round
from tests.deploy.programs import ROOT, program, status_of
from tests.support.site import SiteThread
from tools.harness.patience import wait_until
from tools.harness.player import Player, new_token

TEMPORARY = ("client_body", "proxy", "fastcgi", "scgi", "uwsgi")


def findings_at(url):
    """In a thread, since Playwright keeps an event loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(list, proxy_findings(url)).result()


@pytest.fixture(scope="module")
def server(redis_url):
    with SiteThread(redis_url, nodes=2, root_path="/games/eights") as server:
        yield server


@pytest.fixture
def start_nginx(server, background, tmp_path, monkeypatch):
    nginx = program("nginx")

    def start(line="", becomes=""):
        """The example's port, with one line of it changed."""
        port, pem, authority = free_port(), tmp_path / "site.pem", trustme.CA()
        authority.issue_cert(LAN_HOST, "127.0.0.1").private_key_and_cert_chain_pem.write_to_path(
            pem
        )
        authority.cert_pem.write_to_path(tmp_path / "ca.pem")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
        site = (ROOT / "deploy/nginx.conf").read_text()
        site = re.sub(r"/etc/ssl/\S+\.pem", str(pem), site)
        site = site.replace("listen 443", f"listen 127.0.0.1:{port}")
        for example_port, node in zip((8001, 8002), server.site.nodes, strict=True):
            site = site.replace(f":{example_port} ", f":{node.port} ")
        assert line in site
        site = site.replace(line, becomes)
        folders = "".join(f"{name}_temp_path {tmp_path};" for name in TEMPORARY)
        config = tmp_path / "nginx.conf"
        config.write_text(
            f"daemon off; master_process off; pid {tmp_path}/nginx.pid; events {{}}\n"
            f"user root {grp.getgrgid(0).gr_name};\n"  # Ignored unless root runs the test.
            f"http {{ access_log {tmp_path}/nginx.log;"
            f"error_log {tmp_path}/nginx.log info; {folders}\n{site}}}"
        )
        command = (nginx, "-e", "stderr", "-c", config)
        assert background(*command, "-t").wait() == 0
        background(*command)
        direct = f"https://127.0.0.1:{port}/games/eights"
        wait_until(lambda: status_of(f"{direct}/readyz") == 200)
        assert status_of(f"{direct}/metrics") == 404
        return port

    return start


@pytest.fixture
def behind_nginx(browser, server, start_nginx):  # noqa: F811
    visitors = []

    def arrive(without=""):
        port = start_nginx(without)
        url = f"https://{LAN_HOST}:{port}/games/eights"
        visitors.append(Visitor(browser, server, "Ann", url=url, ignore_https_errors=True))
        return visitors[-1]

    yield arrive
    for each in visitors:
        each.context.close()
        assert not each.errors


def test_assets_socket_and_invite_keep_the_scheme_and_the_prefix(behind_nginx, server):
    ann, answers, sockets = behind_nginx(), [], []
    ann.page.on("response", lambda answer: answers.append((answer.url, answer.status)))
    ann.page.on("websocket", lambda socket: sockets.append(socket.url))
    code = server.run(server.site.create(ann.token, seats=2))
    ann.open(f"r/{code}")
    expect(ann.button("Deal")).to_be_visible()
    invite = ann.page.evaluate("async url => (await fetch(url)).json()", f"api/rooms/{code}/invite")
    assert invite == {"url": f"{ann.url}/r/{code}"}

    ann.button("Deal").click()
    ann.arrange("7C", "KD 2H", top="7H")
    finish_round(ann)
    assert set(sockets) == {f"{ann.url.replace('https', 'wss')}/ws/{code}"}
    assert any("/assets/" in url for url, _ in answers)
    assert [each for each in answers if each[1] >= 400 or not each[0].startswith(ann.url)] == []


def test_a_tables_sockets_share_a_node_and_its_code_is_in_no_log(start_nginx, server, tmp_path):
    url = f"https://127.0.0.1:{start_nginx()}/games/eights"
    code = server.run(server.site.create(new_token()))

    async def nodes_with_the_room():
        watchers = [await Player.connect(url, code) for _ in range(6)]
        for watcher in watchers:
            await watcher.hello(watch=True)
        count = sum(code in each.node.rooms for each in server.site.nodes)
        for watcher in watchers:
            await watcher.drop()
        return count

    assert server.run(nodes_with_the_room()) == 1
    assert status_of(f"{url}/r/{code}") == 200
    assert status_of(f"{url}/metrics") == 404
    logged = wait_until((tmp_path / "nginx.log").read_text)
    assert "/metrics" in logged and code not in logged


def test_without_upgrades_the_page_explains_what_is_wrong(behind_nginx, server):
    ann = behind_nginx(without="proxy_set_header Upgrade $http_upgrade;")
    ann.open(f"r/{server.run(server.site.create(ann.token))}")
    expect(ann.page.get_by_text("let its proxy pass WebSocket upgrades").first).to_be_visible()


@pytest.mark.parametrize(
    ("line", "becomes", "told"),
    [
        ("", "", []),
        ("proxy_set_header Upgrade $http_upgrade;", "", ["pass the Upgrade"]),
        ("proxy_set_header Host $http_host;", "", ["pass the Host header"]),
        ("proxy_set_header X-Forwarded-Proto $scheme;", "", ["set X-Forwarded-Proto"]),
        ("proxy_set_header X-Forwarded-For $remote_addr;", "", ["No X-Forwarded-For arrives"]),
        (
            "proxy_set_header X-Forwarded-For $remote_addr;",
            "set $who 10.0.0.8; if ($http_x_forwarded_for) { set $who $http_x_forwarded_for; }"
            "proxy_set_header X-Forwarded-For $who;",
            ["can claim any address"],
        ),
        (
            "proxy_connect_timeout 1s;",
            "proxy_bind 127.0.0.2;",
            ["--trusted-proxies", "ignores the proxy's X-Forwarded-For"],
        ),
    ],
)
def test_the_doctor_finds_what_a_proxy_leaves_out(start_nginx, line, becomes, told):
    url = f"https://127.0.0.1:{start_nginx(line, becomes)}/games/eights"
    found = [finding for finding in findings_at(url) if finding.level is not Level.OK]
    assert [finding.level for finding in found] == [Level.FAULT] * len(told), found
    assert all(words in finding.text for words, finding in zip(told, found, strict=True)), found


def test_the_doctor_tells_a_bare_node_from_a_wrong_address(server):
    def worst(url):
        return max(findings_at(url))

    assert worst(f"{server.url}/games/eights").level is Level.OK
    assert "not as this game does" in worst(f"{server.url}/elsewhere").text
    assert "--root-path /" in worst(server.url).text


def test_the_doctor_warns_of_metrics_that_are_open_to_all(redis_url):
    with SiteThread(redis_url, nodes=1, metrics_from=("*",)) as server:
        assert max(findings_at(server.url)).topic == "metrics"
