"""The figures of docs/learning.md and docs/daily.md: `python -m tests.learn.measure WHAT`."""

import asyncio
import tempfile
import time
from datetime import UTC, date, datetime, timedelta
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, median, stdev

import click

from crazy_eights.learn.choices import accuracy, choices_of
from crazy_eights.learn.turning_points import trial, turning_points
from crazy_eights.records.check import play_through
from crazy_eights.store.embedded.server import embedded_redis
from crazy_eights.store.embedded.settings import RedisSettings
from crazy_eights_protocol.rules import PRESETS
from tests.support.clock import ManualClock
from tests.support.dailies import deal_daily, follow_hints, play_line
from tests.support.records import played_by
from tests.support.site import Site

LEVELS = ("easy", "normal", "medium", "hard", "crazy", "expert")
# The figure's shape was chosen on seeds below this.
FRESH = 10_000


@click.group()
def main():
    pass


def choices(level, preset, seats, seed):
    record = played_by(level, PRESETS[preset], seats, FRESH + seed)
    return choices_of(play_through(record), record.rules, 0)


@main.command()
def levels():
    """The mean accuracy of each level against Medium, with its 95% interval."""
    for preset, seats in (("classic", 2), ("classic", 4), ("mau_mau", 3), ("party_colours", 3)):
        cells = []
        for level in LEVELS:
            seeds = range(50 if level == "expert" else 400)
            made = [accuracy(choices(level, preset, seats, seed)) for seed in seeds]
            made = [figure for figure in made if figure is not None]
            cells.append(f"{fmean(made):.0f} ± {1.96 * stdev(made) / sqrt(len(made)):.1f}")
        click.echo(f"| `{preset}`, {seats} seats | {' | '.join(cells)} |")


@main.command()
def marks():
    """Whether turning points hold in a fresh trial, and what a review costs."""
    gains, seconds = [], []
    tables = (("classic", 2), ("classic", 4), ("mau_mau", 3), ("party_colours", 6))
    for seed in range(40):
        began, made = time.process_time(), choices("normal", *tables[seed % 4], seed)
        frames = [point.frame for point in turning_points(made)]
        seconds.append(time.process_time() - began)
        gains += [trial(each, 1500).gain for each in made if each.frame in frames]
    click.echo(f"{len(gains)} marks in 40 rounds; {sum(gain > 0 for gain in gains)} held")
    click.echo(f"CPU for a review: median {median(seconds):.2f} s, most {max(seconds):.2f} s")


@main.command()
def dailies():
    """A year of dates through a real server: by the hints, at random, and how soon each opens."""
    unsynced = RedisSettings(fsync="no")
    with tempfile.TemporaryDirectory() as folder, embedded_redis(Path(folder), unsynced) as url:
        asyncio.run(_year(url))


async def _year(url):
    chance, hinted, careless, seconds = Random(1), 0, 0, []
    async with Site(url, 1, ManualClock(datetime(2027, 1, 2, tzinfo=UTC))) as site:
        for day in (str(date(2026, 1, 1) + timedelta(days)) for days in range(365)):
            began = time.monotonic()
            await site.request("GET", f"/api/daily/{day}")
            seconds.append(time.monotonic() - began)
            ann, bob = await deal_daily(site, day), await deal_daily(site, day)
            await follow_hints(ann)
            while legal := bob.game["legal"]:
                move = {"t": "draw"}
                if legal["play"]:
                    card, suit = chance.choice(legal["play"]), chance.choice("CDHS")
                    move = {"t": "play", "card": card, "suit": suit}
                await play_line(bob, [move])
            hinted += ann.game["result"]["winner"] == 0
            careless += bob.game["result"]["winner"] == 0
            while site.players:
                await site.players.pop().drop()
    click.echo(f"Of 365, the hints won {hinted} and random play {careless}")
    click.echo(f"A new date opened in {median(seconds):.2f} s, and {max(seconds):.2f} s at most")


if __name__ == "__main__":
    main()
