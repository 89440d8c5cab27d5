import pytest

from tests.store.fleets import Cluster


@pytest.fixture(scope="session")
def cluster_url(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster"), replicas=0) as fleet:
        yield fleet.url
