import pytest

from tests.support.site import Site
from tools.harness.player import new_token

DAY_S = 86_400


@pytest.mark.parametrize(
    ("settings", "days"),
    [({}, 3), ({"slow": True, "turn_seconds": 7 * DAY_S}, 10), ({"slow": True}, 10)],
)
async def test_a_table_outlives_its_furthest_deadline(redis_url, settings, days):
    async with Site(redis_url, nodes=1, retention_days=3) as site:
        ann, _ = await site.table("Ann", "Bob", seats=2, **settings)
        unjoined, keys = await site.create(new_token()), site.nodes[0].services.store.keys
        assert round(await site.redis.ttl(keys.room(ann.code)) / DAY_S, 2) == days
        assert round(await site.redis.ttl(keys.room(unjoined)) / DAY_S, 2) == 7
