"""The locustfile, run by the real locust."""

import csv
import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from crazy_eights.cli.load import load
from crazy_eights.load.ports import free_port
from crazy_eights.node.limits import Limits
from tests.load.bad_server import BadServer
from tests.support.site import SiteThread
from tools.harness.serving import PROGRAM

LOCUST = [sys.executable, "-m", "locust", "-f", Path(__file__).with_name("locustfile.py")]
OUTPUT = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}


def test_200_users_play_for_30_seconds_with_no_failure(tmp_path):
    command = [PROGRAM, "load", "--users=200", "--run-time=30s"]
    command += ["--processes=2", "--think-ms=300", "--drop-seconds=5"]
    command += [f"--html={tmp_path}/report.html", f"--csv={tmp_path}/run"]

    done = subprocess.run(command, cwd=tmp_path, **OUTPUT)

    assert done.returncode == 0, done.stdout
    rows = csv.DictReader((tmp_path / "run_stats.csv").read_text().splitlines())
    failures = {row["Name"]: row["Failure Count"] for row in rows}
    timed = ("create", "join", "move to update", "reconnect", "daily", "standings", "Aggregated")
    timed += ("quick match", "wait for a deal", "say")
    assert failures == dict.fromkeys(timed, "0")
    assert '"Watcher": 16} (200 total users)' in done.stdout
    assert "move to update" in (tmp_path / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("fault", "counted_under", "failure"),
    [
        ("refuses moves", "move to update", "legal move refused: illegal_move"),
        ("skips a version", "move to update", "version gap"),
        ("ignores moves", "move to update", "stalled table"),
        ("never gives the turn", "table", "stalled table"),
        ("loses moves", "move to update", "the game went backwards"),
        ("loses Redis", "move to update", "the server cannot reach Redis"),
        ("hangs up", "move to update", "connection lost: 1013"),
        ("forgets seats", "reconnect", "the seat was not kept"),
        ("limits rooms", "create", "--no-rate-limits"),
    ],
)
def test_a_fault_is_counted_and_fails_the_run(fault, counted_under, failure, tmp_path):
    server = BadServer(fault)
    command = [*LOCUST, "Phone", "--headless", "--only-summary", "--users=1", "--think-ms=20"]
    command += [f"--drop-seconds={1 if fault == 'forgets seats' else 3600}"]
    command += [f"--stall-seconds={2 if failure == 'stalled table' else 60}"]

    with (
        server.serving() as url,
        subprocess.Popen([*command, f"--host={url}/"], cwd=tmp_path, **OUTPUT) as locust,
    ):
        server.given_up_on.wait(60)
        locust.terminate()
        output = locust.stdout.read()

    assert locust.returncode == 1, output
    errors = output.partition("Error report")[2].splitlines()
    assert [line for line in errors if f" {counted_under}: " in line and failure in line], output


def test_a_site_that_is_not_set_up_for_a_load_test_is_left_alone(redis_url, tmp_path):
    with SiteThread(redis_url, limits=Limits()) as server:
        result = CliRunner().invoke(load, ["--host", server.url, "--html", tmp_path / "load.html"])
    assert (result.exit_code, "--no-rate-limits" in result.output) == (1, True)


def test_a_run_with_no_moves_is_no_success(tmp_path):
    command = [*LOCUST, "Watcher", "--headless", "--users=1", "--run-time=1s"]

    with BadServer(None).serving() as url:
        done = subprocess.run([*command, f"--host={url}"], cwd=tmp_path, **OUTPUT)

    assert done.returncode == 1
    assert "Nobody made a move" in done.stdout


def test_a_master_and_a_worker_search_for_capacity_within_their_bounds(tmp_path):
    port = free_port()
    master = [PROGRAM, "load", "Solo", "--find-capacity", "--users=9", "--step-seconds=3"]
    master += ["--p99-ms=9000", "--think-ms=200", "--master", "--master-bind-host=127.0.0.1"]
    worker = [PROGRAM, "load", "--worker", "--master-host=127.0.0.1", f"--master-port={port}"]

    with subprocess.Popen(worker, cwd=tmp_path, stdout=subprocess.DEVNULL) as helper:
        done = subprocess.run([*master, f"--master-bind-port={port}"], cwd=tmp_path, **OUTPUT)
        helper.terminate()

    assert done.returncode == 0, done.stdout
    report = (tmp_path / "capacity.html").read_text(encoding="utf-8")
    assert "A node holds at least 9 players" in report
    assert "No limit was met" in report
    assert "<svg" in report
    assert [row.split("<")[0] for row in report.split("<tr><td>")[1:]] == ["4", "6", "9"]


def test_without_the_extra_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "locust", None)
    result = CliRunner().invoke(load, [])
    assert result.exit_code == 1
    assert "pip install 'crazy-eights[load]'" in result.output


def test_a_crowd_plays_a_cup_to_its_end(tmp_path):
    command = [PROGRAM, "load", "--cup", "--users=6", "--think-ms=0"]

    done = subprocess.run(command, cwd=tmp_path, **OUTPUT)

    assert done.returncode == 0, done.stdout
    assert re.search(r"round start to cards +12 +0\(", done.stdout), done.stdout
