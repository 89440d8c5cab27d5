import subprocess

import pytest


@pytest.fixture
def background(tmp_path):
    """Starts programs in the test's folder, and stops them when it ends."""
    started = []

    def start(*command, env=None):
        started.append(subprocess.Popen(list(map(str, command)), cwd=tmp_path, env=env))
        return started[-1]

    yield start
    for process in reversed(started):
        process.terminate()
        process.wait(60)
