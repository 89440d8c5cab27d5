import pytest

from crazy_eights.game.legal import legal_moves
from crazy_eights.game.shuffle import shuffled
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.rules import PRESETS, Rules
from tests.game.notation import play
from tests.support.positions import cards, position

CLASSIC = PRESETS["classic"]


@pytest.mark.parametrize(
    ("top", "suit", "hand", "playable"),
    [
        ("5H", "H", "KH 5C 9S", "KH 5C"),  # suit or rank
        ("5H", "H", "8S 2C", "8S"),  # an eight goes on anything
        ("8H", "C", "3H 3C 8D", "3C 8D"),  # the named suit replaces the printed one
        ("5H", "H", "2C 3D", ""),
    ],
)
def test_playable_cards(top, suit, hand, playable):
    assert legal_moves(position(hand, "AS", top=top, suit=suit), CLASSIC).play == cards(playable)


@pytest.mark.parametrize(
    ("preset", "hand", "drawn", "stock", "options"),
    [
        ("classic", "KH 2C", 0, "3S", "play"),
        ("classic", "2C", 2, "3S", "draw"),
        ("classic", "2C", 3, "3S", "pass"),
        ("classic", "2C KH", 1, "3S", "play"),  # a drawn card that fits has to be played
        ("free_draw", "KH", 20, "3S", "play draw"),
        ("free_draw", "KH", 0, "", "play"),
        ("basic", "2C", 20, "3S", "draw"),
        ("basic", "2C", 0, "", "pass"),
        ("one_draw", "KH", 0, "3S", "play"),
        ("one_draw", "2C KH", 1, "3S", "play pass"),  # or kept
        ("one_draw", "2C 3C", 1, "3S", "pass"),
    ],
)
def test_options_on_a_five_of_hearts(preset, hand, drawn, stock, options):
    legal = legal_moves(position(hand, "AS", top="5H", stock=stock, drawn=drawn), PRESETS[preset])
    allowed = {"play": legal.play, "draw": legal.draw, "pass": legal.pass_}
    assert " ".join(name for name in allowed if allowed[name]) == options


@pytest.mark.parametrize(
    ("preset", "hand", "moves", "story"),
    [
        ("classic", "KH 2C 3C", "KH", "0 plays KH"),
        ("classic", "KH 2C", "KH", "0 plays KH, 0 last card"),
        ("classic", "KH 2C 3C", "KH:S", "0 plays KH"),  # only an eight names a suit
        ("classic", "8S 2C 3C", "8S:D", "0 plays 8S:D"),
        ("classic", "8S", "8S:D", "0 plays 8S, out: 0 wins 11"),  # a last eight keeps its own
        ("classic", "8S", "8S", "0 plays 8S, out: 0 wins 11"),
        ("classic", "2C", "draw draw draw", "0 draws 3S, 0 draws 4S, 0 draws 6S, 0 passes"),
        ("basic", "2C", "draw draw draw", "0 draws 3S, 0 draws 4S, 0 draws 6S"),
        ("one_draw", "2C", "draw pass", "0 draws 3S, 0 passes"),
    ],
)
def test_a_turn_on_a_five_of_hearts(preset, hand, moves, story):
    round = position(hand, "AS KS", top="5H", stock="3S 4S 6S 7S")
    assert play(round, PRESETS[preset], moves)[1] == story


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("AS", "not in your hand"),
        ("2C", "neither the suit H nor the rank 5"),
        ("8S", "needs a suit"),
        ("5C+5D", "on its own"),
        ("draw", "while you hold a card that fits"),
        ("pass", "must play or draw"),
    ],
)
def test_an_illegal_move_names_its_cause(moves, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        play(position("8S 2C 5C 5D", "AS", top="5H"), CLASSIC, moves)
    assert refused.value.code == "illegal_move"


def test_turns_count_plays_and_passes_but_not_draws():
    round = position("2C", "KH AS 9S", top="5H", stock="3S 4S 6S 7S")
    round, _ = play(round, CLASSIC, "draw draw draw KH draw")
    assert (round.turns, round.turn, round.drawn) == ((1, 1), 0, 1)


def test_the_stock_is_refilled_only_when_a_card_must_be_drawn():
    round = position("2C", "AS", top="5H", stock="3S", under="9D TD JD")
    round, story = play(round, CLASSIC, "draw")
    assert (story, round.stock) == ("0 draws 3S", ())

    first, *rest = shuffled(cards("9D TD JD"), round.seed, 1)
    round, story = play(round, CLASSIC, "draw")
    assert story == f"3 reshuffled, 0 draws {first}"
    assert (round.stock, round.discards) == (tuple(rest), ("5H",))


@pytest.mark.parametrize(
    ("blocked", "hands", "ending"),
    [
        ("nobody", ("2C", "KC", "9S 3S"), "nobody wins 0"),
        ("lowest_points", ("2C", "KC", "9S 3S"), "0 wins 18"),
        ("lowest_points", ("KD", "KC", "9S 3S"), "nobody wins 0"),
        ("fewest_cards", ("2C 3C", "KC", "9S 3S"), "1 wins 0"),
        ("fewest_cards", ("2C", "KC", "9S 3S"), "nobody wins 0"),
    ],
)
def test_a_round_is_blocked_when_every_seat_is_stuck(blocked, hands, ending):
    round = position(*hands, top="5H", stock="", under="9D")
    _, story = play(round, Rules(reshuffle=False, blocked=blocked), "pass")
    assert story == f"0 passes, 1 passes, 2 passes, blocked: {ending}"


def test_a_pass_with_cards_left_to_draw_does_not_count_towards_a_block():
    rules = Rules(reshuffle=False, draw_limit=1, auto_pass=False)
    round = position("2C", "KC", top="5H", stock="3S 4S")
    round, _ = play(round, rules, "draw pass draw pass")
    assert not round.ending
    assert play(round, rules, "pass")[1] == "0 passes, blocked: nobody wins 0"


@pytest.mark.parametrize(
    ("hand", "ending"), [("KH 2C 3C", "blocked: nobody wins 0"), ("KH", "out: 0 wins 1")]
)
def test_the_thousandth_turn_ends_the_round(hand, ending):
    round = position(hand, "AS", top="5H", turns=(499, 500))
    assert play(round, CLASSIC, "KH")[1] == f"0 plays KH, {ending}"
