"""The files in deploy/small/, as far as they can be tried with no systemd running."""

import re
import shutil
import subprocess

import pytest
from platformdirs import user_cache_path

from tests.deploy.programs import ROOT, status_of
from tools.harness.serving import PROGRAM, Serving, seated

SMALL = ROOT / "deploy/small"
CACHE = str(user_cache_path())  # where a Redis may have been installed


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="This machine has no systemd.")
def test_systemd_accepts_the_unit_and_finds_it_hardened(tmp_path):
    unit = tmp_path / "crazy-eights.service"
    text = (SMALL / unit.name).read_text()
    unit.write_text(text.replace("/opt/crazy-eights/bin/crazy-eights", str(PROGRAM)))
    verdict = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (verdict.returncode, unit.name in verdict.stderr) == (0, False), verdict.stderr
    rating = subprocess.check_output(["systemd-analyze", "security", "--offline=true", unit])
    assert re.search(rb"Overall exposure level.*: [01]\.\d", rating)


async def test_a_game_is_played_through_caddy_and_backups_go_where_the_page_says(
    tmp_path, start_caddy
):
    with Serving(env={"HOME": str(tmp_path), "XDG_DATA_HOME": "", "XDG_CACHE_HOME": CACHE}) as node:
        site = (SMALL / "Caddyfile").read_text().replace("cards.example.com", "{$SITE}")
        url, tls = start_caddy(site.replace(":8888", f":{node.port}"))
        ann = await seated(url, ssl=tls)
        await ann.play_to("round_over", "match_over")
        await ann.drop()
        assert status_of(f"{url}/metrics") == 404
        page = (ROOT / "docs/deploy.md").read_text()
        folder = tmp_path / re.search(r"`/var/lib/crazy-eights/(\S+backups)/`", page)[1]
        assert folder.is_dir()
