"""A short soak: the faults that differ most, some of them at once."""

from tools.soak.run import NODE_DIED, Faults, Soak

WAVES = [
    [(Faults.freeze_node, 0), (Faults.cut_subscriber, 1)],
    [(Faults.kill_node, 0)],
    [(Faults.drop_reply, 0), (Faults.delay_commit, 1)],
    [(Faults.kill_redis, 0), (Faults.freeze_node, 1)],
    [(Faults.cut_off_node, 0), (Faults.stop_node, 1), (Faults.fill_redis, 0)],
]


async def test_nothing_is_lost_doubled_forked_or_leaked_and_every_table_finishes():
    soak = Soak(seed=8, nodes=2, tables=8, targets=[None, 10])
    await soak.run(WAVES)
    assert soak.crowd.objections == []
    assert soak.crowd.matches >= 8 and soak.faults.total() >= 8 and soak.resume_s[NODE_DIED]
