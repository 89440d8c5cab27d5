"""Clocks jump, and no table waits for them to catch up."""

import time

from crazy_eights.node.clock import Clock


async def test_a_bot_still_moves_after_redis_sets_its_clock_back_an_hour(site):
    (ann,) = await site.table("Ann", seats=2, bot_delay_ms=900)
    await site.arrange(ann.code, "KH 9C", "2H 3C", top="5H")
    await ann.move("play", card="KH")
    site.clock.advance(-3600)
    version = ann.v
    await ann.do("react", reaction="think")
    await ann.until(lambda: ann.v == version + 2)  # The second change restarts the room's clocks.
    site.clock.advance(0.9)
    await ann.until(lambda: ann.game["top"] == "2H")


def test_a_step_in_a_nodes_own_clock_does_not_reach_its_deadlines(monkeypatch):
    clock = Clock()
    clock.follow(redis_ms=1_000_000, round_trip_ms=1)
    a_day_later = time.time_ns() + 86_400 * 10**9
    monkeypatch.setattr(time, "time_ns", lambda: a_day_later)
    assert 1_000_000 <= clock.now_ms() < 2_000_000
