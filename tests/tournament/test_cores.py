import os
import sys

import pytest

from crazy_eights.tournament.cores import cores_for


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux lets a process choose.")
def test_referees_are_spread_evenly_over_the_cores_allowed():
    allowed = sorted(os.sched_getaffinity(0))
    assert sorted(cores_for(len(allowed))) == allowed
    assert sorted(cores_for(2 * len(allowed))) == sorted(2 * allowed)
