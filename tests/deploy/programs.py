"""The programs that a deployment is made of, as native builds."""

from pathlib import Path

import httpx

from crazy_eights.store.embedded import conda_forge
from tools.harness.serving import fetch

ROOT = Path(__file__).parents[2]
VERSIONS = {"caddy": "2.11.2", "docker-compose": "5.5.1", "nginx": "1.31.1"}


def program(name):
    return conda_forge.install(name, VERSIONS[name]) / name


def status_of(url):
    try:
        return fetch(url).status_code
    except httpx.TransportError:
        return None
