"""Whatever numpy gives for a string or a number is that string or number."""

from random import Random

import numpy as np
import pytest

from crazy_eights.bots.local_round import LocalRound
from crazy_eights_protocol.codec import encode
from crazy_eights_protocol.commands import Play
from crazy_eights_protocol.rules import PRESETS
from crazy_eights_protocol.strategy import StrategyError, ask

SIGHT = LocalRound(PRESETS["classic"], 2, bytes(32)).sight()
STEP = SIGHT.game.step
PLAIN = Play(STEP, "8S", "H", ("8D",), True)


@pytest.mark.parametrize(
    "move",
    [
        Play(np.int64(STEP), np.str_("8S"), np.str_("H"), (np.str_("8D"),), np.True_),
        Play(np.array(STEP, np.uint8), np.array("8S"), np.array("H"), np.array(["8D"]), True),
    ],
)
def test_every_field_of_a_move_may_come_from_numpy(move):
    assert repr(ask(lambda *_: move, SIGHT, Random())) == repr(PLAIN)
    assert encode(move) == encode(PLAIN)


def test_what_is_no_card_is_still_refused():
    with pytest.raises(StrategyError, match="card must be"):
        ask(lambda *_: Play(STEP, np.int64(8)), SIGHT, Random())
