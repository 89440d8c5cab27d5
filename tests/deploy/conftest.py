import json
import ssl
import subprocess

import pytest

from crazy_eights.load.ports import free_port
from tests.deploy.programs import program, status_of
from tools.harness.patience import wait_until


@pytest.fixture
def background(tmp_path):
    """Starts programs in the test's folder, and stops them when it ends."""
    started = []

    def start(*command, **options):
        started.append(subprocess.Popen(list(map(str, command)), cwd=tmp_path, **options))
        return started[-1]

    yield start
    for process in reversed(started):
        process.terminate()
        process.wait(60)


@pytest.fixture
def start_caddy(background, tmp_path):
    def start(caddyfile, **variables):
        """For localhost Caddy signs its own certificate, where a domain gets a public one."""
        port, caddy = free_port(), program("caddy")
        env = {"HOME": str(tmp_path), "SITE": f"localhost:{port}"} | variables
        (tmp_path / "Caddyfile").write_text(caddyfile)
        config = json.loads(subprocess.check_output([caddy, "adapt"], env=env, cwd=tmp_path))
        (server,) = config["apps"]["http"]["servers"].values()
        server["listen"] = [f"127.0.0.1:{port}"]
        server["automatic_https"] = {"disable_redirects": True}  # They would need port 80.
        config["admin"] = {"disabled": True}
        config["apps"]["pki"] = {"certificate_authorities": {"local": {"install_trust": False}}}
        (tmp_path / "caddy.json").write_text(json.dumps(config))
        with (tmp_path / "caddy.log").open("w") as log:
            background(caddy, "run", "--config", "caddy.json", env=env, stderr=log)
        url = f"https://localhost:{port}"
        wait_until(lambda: status_of(f"{url}/readyz") == 200)
        return url, ssl.create_default_context(cafile=next(tmp_path.rglob("root.crt")))

    return start
