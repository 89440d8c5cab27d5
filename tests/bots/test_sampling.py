import numpy as np
import pytest

from crazy_eights.bots.bits import EIGHTS, RANK_BITS, SUIT_BITS
from crazy_eights.bots.expert.sampling import lay_out, win_shares
from crazy_eights.bots.memory import unseen_cards
from crazy_eights_protocol import play
from tests.support.sights import arranged


def test_layouts_fit_the_public_facts_and_differ():
    seen = arranged("9H 4H 2D / 2C 7D / 3H 4C 5C", "5H", "9H draw 3H", "3S", draw_limit=1)
    hands, stock = lay_out(seen, 500, np.random.default_rng(0))
    assert (np.bitwise_count(hands) == seen.game.counts).all()
    assert (hands[:, 1] + hands[:, 2] + stock == unseen_cards(seen)).all()
    assert not (hands[:, 1] & (SUIT_BITS["H"] | RANK_BITS["9"] | EIGHTS)).any()
    assert len(set(hands[:, 1])) > 400


def test_playouts_find_the_certain_win():
    # With two seats an ace skips, so ace and then king goes out at once.
    seen = arranged("AH KH / 2C 3D", "5H", action_cards=True)
    ace_first, king_first = win_shares(seen, [play(seen, "AH"), play(seen, "KH")], seed=0)
    assert ace_first == 1
    assert 0.3 < king_first < 0.95


def test_moves_meet_the_same_luck():
    seen = arranged("AH KH 3C / 2C 3D", "5H")
    once, again = win_shares(seen, [play(seen, "AH")] * 2, seed=0)
    assert once == pytest.approx(again)
