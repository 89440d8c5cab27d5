from crazy_eights.features.daily.deal import open_daily
from crazy_eights.features.daily.solver import NODE_BUDGET, solve
from crazy_eights.game.deal import lay_out
from crazy_eights.game.match import begin
from crazy_eights.rooms.kinds.attempt import DAILY_RULES
from crazy_eights_protocol.commands import Play


def table(*hands, top):
    hands = tuple(tuple(hand.split()) for hand in hands)
    return begin(lay_out(hands, top, ("2D", "3D", "4D", "6D"), 0, bytes(32)), DAILY_RULES)[0]


def test_finds_the_suit_that_brings_play_back_to_the_last_card():
    game = table("8C 9S", "KS KC", "QS QC", top="5H")
    assert solve(game, DAILY_RULES) == (2, (Play(1, "8C", "S"), Play(4, "9S")))


def test_a_deal_that_a_bot_wins_first_has_no_solution():
    assert solve(table("KH QH", "8S", "2C", top="5H"), DAILY_RULES) is None


def test_no_release_changes_what_the_budget_proves():
    """A search that went further, or in another order, would give some date another seed."""
    game, _ = open_daily((2533).to_bytes(32))
    assert solve(game, DAILY_RULES, budget=4037) is None
    assert solve(game, DAILY_RULES, budget=4038).turns == 15
    assert NODE_BUDGET == 5000
