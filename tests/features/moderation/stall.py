"""How long each /admin page holds a node's loop, with every list at its largest.

    python -m tests.features.moderation.stall

The figure is the CPU time of the loop's longest turn, over three requests.
"""

import asyncio
import gc
import tempfile
import time
from pathlib import Path

import httpx

from crazy_eights.features.moderation.decisions import LOG_LENGTH, BanInForce, LogEntry, Moderation
from crazy_eights.features.moderation.reports import MAX_REPORTS, Line, Named, Report, Reports
from crazy_eights.node.site import SiteSettings
from crazy_eights.store.embedded.server import embedded_redis
from crazy_eights.store.embedded.settings import RedisSettings
from tests.support.site import Site

SECRET = "s" * 16
VIEWS = ("overview", "reports", "bans", "log")


async def fill(site):
    context, now_ms = site.nodes[0].context, site.clock.now_ms()
    for number in range(max(MAX_REPORTS, LOG_LENGTH)):
        who = Named(f"{number:032x}", "W" * 24)
        evidence = (Line(who, "ü" * 200),) * 10, (who.name,) * 8, ("wow",) * 10
        report = Report(f"{number:012x}", now_ms, "K7M2QX", "public", "talk", who, who, *evidence)
        await context[Reports].file(report)
        await context[Moderation].log(LogEntry(now_ms, "Olga", "ban", who.id, "r" * 300))
        await context[Moderation].ban(BanInForce(who.id, "r" * 300, now_ms + 10**9), 0)
    return [await site.table("Ann", "Bob", slow=True) for _ in range(100)]


def time_turns(turns_s):
    loop = asyncio.get_running_loop()
    run_once = loop._run_once

    def timed():
        began_s = time.thread_time()
        run_once()
        turns_s.append(time.thread_time() - began_s)

    loop._run_once = timed


async def measure(redis_url):
    async with Site(redis_url, 1, site=SiteSettings(admin_secret=SECRET)) as site:
        _tables, turns_s = await fill(site), []
        gc.freeze()  # The test's own players are no part of a node's heap.
        time_turns(turns_s)
        with httpx.Client(auth=("Olga", SECRET), trust_env=False, timeout=60) as operator:
            for path in (*VIEWS, *(f"api/{view}" for view in VIEWS)):
                await asyncio.sleep(0.01)
                turns_s.clear()
                for _ in range(3):
                    answer = await asyncio.to_thread(operator.get, f"{site.url}/admin/{path}")
                    answer.raise_for_status()
                print(f"/admin/{path:14}{max(turns_s) * 1000:5.1f} ms")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        embedded_redis(Path(folder), RedisSettings(fsync="no")) as url,
    ):
        asyncio.run(measure(url))
