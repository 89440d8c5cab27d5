"""A run in which rooms come and go, to show whether the server's memory stays flat."""

import asyncio
from collections import Counter

import click

from crazy_eights.load.processes import rss_kib
from tools.bench.seat import Tally
from tools.bench.table import Table
from tools.bench.window import Window

STRETCHES = 10


async def measure(rig, http, load):
    tally, rooms = Tally(), Counter()

    async def one_room_after_another(number):
        await asyncio.sleep(load.room_life_s * number / load.rooms)
        while True:
            table = Table(tally, load.think_ms)
            try:
                await table.open(http, rig.urls)
                dealt_at = table.step
                table.play()
                await asyncio.sleep(load.room_life_s)
            except BaseException:
                table.cut_off()
                raise
            rooms.update(ended=1, stalled=table.step == dealt_at)
            # Some people say goodbye, and some just close the tab.
            for seat in table.seats:
                seat.go(for_good=rooms["ended"] % 2)

    def memory(at_s):
        server_mib, redis_mib = rss_kib(rig.servers) / 1024, rss_kib(rig.redis) / 1024
        click.echo(f"  {at_s:.0f} s: {server_mib:.1f} MiB, {rooms['ended']} rooms ended", err=True)
        return {
            "seconds": at_s,
            "rooms_ended": rooms["ended"],
            "server_mib": server_mib,
            "redis_mib": redis_mib,
        }

    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(one_room_after_another(n)) for n in range(load.rooms)]
        await asyncio.sleep(load.warmup)
        window, samples = Window(rig, tally), [memory(0)]
        for stretch in range(1, STRETCHES + 1):
            await asyncio.sleep(load.seconds / STRETCHES)
            samples.append(memory(load.seconds * stretch / STRETCHES))
        figures = window.close() | {
            "memory": samples,
            "stalled_rooms": rooms["stalled"],
            "notices": dict(tally.notices + rig.complaints()),
        }
        for task in tasks:
            task.cancel()
    return figures
