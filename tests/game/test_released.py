"""The first options give the results that they gave at 0ccec18, move for move."""

import json
from pathlib import Path

import pytest

from tests.game.released import BATCHES, DAILIES, batch_digest, daily_digest

RELEASED = json.loads(Path(__file__).with_name("released.json").read_text())


@pytest.mark.parametrize("batch", range(BATCHES))
def test_views_events_mediums_choices_and_records_are_as_released(batch):
    assert batch_digest(batch) == RELEASED["rounds"][batch]


def test_daily_deals_pars_and_par_lines_are_as_released():
    assert list(map(daily_digest, range(DAILIES))) == RELEASED["dailies"]
