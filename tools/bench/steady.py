"""A run in which every room is opened first and stays to the end."""

import asyncio
import gc

import click

from crazy_eights.load.processes import rss_kib
from tools.bench.cases import SEATS
from tools.bench.seat import Tally
from tools.bench.table import Table
from tools.bench.window import Window

OPENED_AT_ONCE = 20


async def measure(rig, http, load):
    tally, expert_tally = Tally(), Tally()
    tables = [
        Table(tally, load.think_ms, head_start=number % (load.head_start + 1))
        for number in range(load.rooms)
    ]
    expert_tables = [
        Table(expert_tally, load.think_ms, people=1, experts=2) for _ in range(load.expert_rooms)
    ]
    everyone = tables + expert_tables
    try:
        empty_kib = rss_kib(rig.servers)
        unopened = iter(everyone)
        async with asyncio.TaskGroup() as openers:
            for _ in range(OPENED_AT_ONCE):
                openers.create_task(_open_each(unopened, http, rig.urls))
        connected_kib = rss_kib(rig.servers)

        gc.disable()  # The driver's own pauses would count as the server's latency.
        # Spread over one think time, or the rooms would move in lockstep.
        for group in (tables, expert_tables):
            for number, table in enumerate(group):
                table.play(after_s=load.think_ms / 1000 * number / len(group))
        await asyncio.sleep(load.warmup)

        click.echo(f"  measuring for {load.seconds} s", err=True)
        steps = {table: table.step for table in everyone}
        window = Window(rig, tally)
        await asyncio.sleep(load.seconds)
        expert_moves = sum(table.step - steps[table] for table in expert_tables)
        figures = window.close(other_moves=expert_moves)

        seats = load.rooms * SEATS + load.expert_rooms
        return figures | {
            "rss_empty_mib": empty_kib / 1024,
            "rss_kib_per_seat_connected": (connected_kib - empty_kib) / seats,
            "rss_kib_per_seat_after_play": (rss_kib(rig.servers) - empty_kib) / seats,
            "expert_room_moves": expert_moves,
            "bot_fallbacks": rig.metric("crazy_eights_bot_fallbacks_total"),
            "conflicts": rig.metric("crazy_eights_conflicts_total"),
            "stalled_rooms": sum(table.step == steps[table] for table in everyone),
            "notices": dict(tally.notices + expert_tally.notices + rig.complaints()),
        }
    finally:
        gc.enable()
        for table in everyone:
            table.cut_off()


async def _open_each(tables, http, urls):
    for table in tables:
        await table.open(http, urls)
