"""The benchmark at a tiny scale. Nothing here depends on how fast anything is."""

import json
import subprocess
import sys
from xml.etree import ElementTree

from tools.bench import env_steps, tournament
from tools.bench.headlines import headlines
from tools.bench.runs import medians

PEER_FIGURES = {
    "moves_per_s": 100,
    "server_cpu_us_per_move": 80,
    "redis_cpu_us_per_move": None,
    "p50_ms": 1,
    "p99_ms": 2,
    "payload_bytes_per_move_per_seat": 50,
    "rss_kib_per_seat_connected": 20,
    "rss_kib_per_seat_after_play": 25,
    "stalled_rooms": 0,
    "notices": {},
}


def test_rooms_are_played_and_reported_beside_a_peer(tmp_path, pytestconfig):
    peer = tmp_path / "run"
    peer.write_text(f"#!/bin/sh\necho \"$@\" >{tmp_path}/asked\necho '{json.dumps(PEER_FIGURES)}'")
    peer.chmod(0o755)
    command = [sys.executable, "-m", "tools.bench", "two-nodes", "sweep", "--runs=1"]
    command += ["--rooms=2", "--think-ms=0", "--warmup=0", "--seconds=2", f"--peers={tmp_path}"]
    command += [f"--out={tmp_path}", f"--chart={tmp_path}/chart.svg"]

    done = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True)

    assert done.returncode == 0, done.stdout + done.stderr
    two_nodes, ours, theirs = json.loads((tmp_path / "bench.json").read_text())["results"]
    for figures in (two_nodes["median"], ours["median"]):
        assert figures["moves"] > 0
        assert figures["server_cpu_us_per_move"] > 0
        assert figures["payload_bytes_per_move_per_seat"] > 30
        assert (figures["notices"], figures["stalled_rooms"]) == ({}, 0)
    asked = (tmp_path / "asked").read_text()
    assert asked == "colyseus-durable --rooms=2 --think-ms=0 --warmup=0 --seconds=2\n"
    assert theirs["median"]["cpu_us_per_move"] == 80
    assert f"| colyseus-durable | {ours['median']['cpu_us_per_move'] / 80:.2f} |" in done.stdout
    assert "crazy-eights: p99" in ElementTree.parse(tmp_path / "chart.svg").getroot().itertext()


def test_one_bad_run_is_not_hidden_by_the_median():
    good = {"p99_ms": 3, "stalled_rooms": 0, "notices": {}}
    bad = {"p99_ms": 900, "stalled_rooms": 2, "notices": {"version gap": 1}}

    assert medians([good, bad, good]) == bad | {"p99_ms": 3}


def test_storage_is_measured_and_reported(tmp_path, pytestconfig):
    command = [sys.executable, "-m", "tools.bench", "storage", "--runs=1", f"--out={tmp_path}"]

    done = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True)

    assert done.returncode == 0, done.stdout + done.stderr
    stored = json.loads((tmp_path / "bench.json").read_text())["storage"]
    assert stored["long_round_moves"] > 1900
    assert min(stored.values()) > 0
    assert f"late in a round | {stored['aof_bytes_late']:,.0f} |" in done.stdout


def test_a_tournament_is_timed_beside_the_arena():
    (timed,) = results = tournament.measure(runs=1, sizes=(16,))

    assert timed["ratio"] == timed["tournament_s"] / timed["arena_s"]
    assert f"| 16 | {timed['arena_s']:.2f} s |" in tournament.markdown(results)


def test_the_environment_is_timed():
    rates = env_steps.measure(runs=1)

    assert f"| crazy-eights | {rates['crazy-eights']:,.0f} | 1.00 |" in env_steps.markdown(rates)


def test_a_headline_comes_only_from_its_usual_workload():
    def closed(server, cpu_us, rooms=100):
        median = {"cpu_us_per_move": cpu_us, "payload_bytes_per_move_per_seat": 181}
        workload = {"rooms": rooms, "think_ms": 0}
        return {"case": "closed", "workload": workload, "server": server, "median": median}

    found = headlines([closed("crazy-eights", 110), closed("colyseus-durable", 100)], {})

    assert [each.measured for each in found] == [1.1, 181]
    assert headlines([closed("crazy-eights", 110, rooms=2)], {}) == []
