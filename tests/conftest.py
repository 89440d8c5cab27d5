import logging

import pytest

from crazy_eights.store.embedded.server import embedded_redis
from crazy_eights.store.embedded.settings import RedisSettings
from tests.support.site import Site

# So that a helper's failed assertion shows its values, as a test's does.
pytest.register_assert_rewrite(
    "tests.browser.visitor",
    "tests.faults.stories",
    "tests.features.online.tables",
    "tests.features.people.calls",
    "tests.store.promises",
    "tests.support.dailies",
    "tests.support.evening",
)


@pytest.fixture(scope="session")
def redis_url(tmp_path_factory):
    """One real Redis for a test process. Each Site keeps to a key prefix of its own."""
    with embedded_redis(tmp_path_factory.mktemp("data"), RedisSettings(fsync="no")) as url:
        yield url


@pytest.fixture
async def site(redis_url, caplog):
    """Two nodes and a clock that stands still. A node that logs an error fails the test."""
    async with Site(redis_url) as site:
        yield site
    logged = caplog.get_records("call") + caplog.records
    assert not [record for record in logged if record.levelno >= logging.ERROR]
