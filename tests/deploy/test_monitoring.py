"""The alert rules and the dashboard, against what a node really exports."""

import json
import re

from prometheus_client.parser import text_string_to_metric_families

from tests.deploy.programs import ROOT
from tests.support.site import Site


def metrics_in(expression):
    bare = re.sub(r"\{.*?\}|\[.*?\]|by \(.*?\)", " ", expression)
    return set(re.findall(r"\b[a-z_]\w*\b(?!\s*\()", bare))


async def test_every_metric_that_is_watched_exists(redis_url):
    alerts = re.findall(r"expr: (.*)", (ROOT / "deploy/alerts.yml").read_text())
    panels = json.loads((ROOT / "deploy/dashboard.json").read_text())["panels"]
    graphs = [target["expr"] for panel in panels for target in panel["targets"]]
    async with Site(redis_url, nodes=1) as site:
        await site.request("GET", "/api/nothing")  # A refusal's counter exists from its first use.
        families = text_string_to_metric_families((await site.request("GET", "/metrics")).text)
    exported = {sample.name for family in families for sample in family.samples} | {"up"}
    assert alerts and graphs
    for expression in alerts + graphs:
        assert set() < metrics_in(expression) <= exported, expression
