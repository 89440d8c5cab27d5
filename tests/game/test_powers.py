"""What each power and each of the later options does, in the regional games that use them."""

import pytest
from msgspec.structs import replace

from crazy_eights.game.cards import fresh_deck, pack_count
from crazy_eights.game.deal import deal
from crazy_eights.game.legal import legal_moves
from crazy_eights.game.powers import powers_of
from crazy_eights.game.turn import open_round
from crazy_eights_protocol import Refusal
from crazy_eights_protocol.rules import PRESETS, Power, Rules
from tests.game.notation import play, told
from tests.support.positions import cards, position

GAMES = {name: replace(rules, last_card_call=False) for name, rules in PRESETS.items()}
GAMES["switch, sets"] = replace(GAMES["switch"], multi_play=True)
GAMES["pesten, sets"] = replace(GAMES["pesten"], multi_play=True)
GAMES["five for a call"] = Rules(last_card_call=True, call_penalty=5)
GAMES["no wild finish"] = replace(GAMES["huit_americain"], finish_on="not_wild")
GAMES["blunt queen"] = Rules(
    powers={"2": Power(does="draw", answer="any"), "Q": Power(does="draw", cards=3)}
)


def table(hands, top="9H", **fields):
    return position(*hands.split("/"), top=top, stock="3C 4C 5C 6C " * 5, **fields)


@pytest.mark.parametrize(
    ("game", "hands", "moves", "story", "next_turn"),
    [
        ("mau_mau", "JS TD KD/AS/AC", "JS:D", "0 plays JS:D", 1),
        ("mau_mau", "JS TD KD/AS/AC", "JS", "0 plays JS", 1),
        ("mau_mau", "8H TD KD/AS/AC", "8H:C", "0 plays 8H, 1 skipped", 2),
        ("mau_mau", "7H TD KD/AS/AC", "7H draw", "0 plays 7H, 1 takes 2, 1 skipped", 2),
        ("pesten", "XR TD KD/AS/AC", "XR draw", "0 plays XR:C, 1 takes 5", 1),
        (
            "pesten",
            "2H TD KD/XB 3S 4S/AC",
            "2H XB:S draw",
            "0 plays 2H, 1 plays XB:S, 2 takes 7",
            2,
        ),
        ("pesten", "7H TD KD/AS/AC", "7H", "0 plays 7H", 0),
        ("pesten", "AH TD KD/AS/AC", "AH", "0 plays AH, reversed", 2),
        ("pesten", "AH TD KD/AS", "AH", "0 plays AH, 1 skipped", 0),
        ("pesten, sets", "AH AD 3S 4S/AS/AC", "AH+AD", "0 plays AH, 0 plays AD", 1),
        ("pesten, sets", "8H 8D 3S 4S/AS/AC", "8H+8D", "0 plays 8H, 0 plays 8D, 1 skipped", 2),
        ("switch", "2H TD KD/JD 3S 4S/AC", "2H JD", "0 plays 2H, 1 plays JD", 2),
        ("switch", "JH TD KD/AS/AC", "JH", "0 plays JH", 1),
        ("switch", "2H TD KD/JD/AC", "2H JD", "0 plays 2H, 1 plays JD, out: 1 wins 70", 2),
        ("switch", "2H TD KD/JS/AC", "2H JS", "0 plays 2H, 1 plays JS, 2 takes 7, out: 1 wins", 2),
        ("switch", "8H/3S/4S", "8H", "0 plays 8H, out: 0 wins 7", 1),
        ("switch", "AS/3S/4S", "AS:D", "0 plays AS, out: 0 wins 7", 1),
        ("huit_americain", "XR TD KD/AS/AC", "XR:H", "0 plays XR:H, 1 takes 5, 1 skipped", 2),
        (
            "blunt queen",
            "2H TD KD/QS 3S 4S/2C",
            "2H QS",
            "0 plays 2H, 1 plays QS, 2 takes 5, 2 sk",
            0,
        ),
        ("five for a call", "KH 3S/AS", "KH", "0 plays KH, 0 forgets, 0 takes 5", 1),
    ],
)
def test_what_a_play_does(game, hands, moves, story, next_turn):
    round, happened = play(table(hands), GAMES[game], moves)
    assert happened.startswith(story) and happened.count(",") == story.count(",")
    assert (round.turn, round.owed) == (next_turn, 0)


@pytest.mark.parametrize(
    ("game", "hands", "moves", "fitting", "wild"),
    [
        ("classic", "8S KH 2C/AS", "", "8S KH", "8S"),
        ("mau_mau", "8S JS KH/AS", "", "JS KH", "JS"),
        ("mau_mau", "8H KS/AS", "", "8H", ""),
        ("mau_mau", "KH KS/AS", "", "KH", None),
        ("mau_mau", "JS TD KD/JD JC 9D 9S", "JS:D", "9D", None),
        ("mau_mau", "7H TD KD/7S JH 8H", "7H", "7S", None),
        ("pesten", "2H TD KD/2S XR JH 3H", "2H", "2S XR", "XR"),
        ("pesten", "2H TD KD/2S", "2H", "", None),
        ("pesten", "KH/AS", "", "", None),
        ("pesten", "QH/AS", "", "QH", None),
        ("switch", "2H TD KD/2S JC JD AH 3H", "2H", "2S JC JD", None),
        ("huit_americain", "AH TD KD/AS XR 8C", "AH", "AS", None),
        ("no wild finish", "XR/AS", "", "", None),
        ("no wild finish", "7H/AS", "", "7H", None),
    ],
)
def test_what_fits(game, hands, moves, fitting, wild):
    round, _ = play(table(hands), GAMES[game], moves)
    legal = legal_moves(round, GAMES[game])
    assert (legal.play, legal.wild) == (cards(fitting), cards(wild or ""))


@pytest.mark.parametrize(
    ("game", "hands", "moves", "cause", "values"),
    [
        ("mau_mau", "JS TD KD/JD 9D", "JS:D JD:C", "wild_on_wild", {"card": "JD"}),
        ("mau_mau", "8S TD/AS", "8S:D", "does_not_fit", {"card": "8S", "suit": "H", "rank": "9"}),
        ("mau_mau", "7H TD/JH 9D", "7H JH", "no_answer", {"card": "JH", "top": "7H", "owed": 2}),
        ("pesten", "JH/AS", "JH", "barred_last_card", {"card": "JH"}),
        ("pesten, sets", "KH KS/AS", "KH+KS", "barred_last_card", {"card": "KH"}),
        ("switch, sets", "JH JS 3D/AS", "JH+JS", "mixed_powers", None),
        ("huit_americain", "8S TD/AS", "8S", "suit_needed", {"card": "8S"}),
    ],
)
def test_a_refusal_has_a_cause_and_values(game, hands, moves, cause, values):
    with pytest.raises(Refusal) as refused:
        play(table(hands), GAMES[game], moves)
    assert (refused.value.cause, refused.value.values) == (cause, values)


@pytest.mark.parametrize(
    ("game", "hand", "groups"),
    [
        ("switch, sets", "JH JS JD JC", ["JH JD"]),
        ("pesten, sets", "KH KS KD", ["KH KS"]),
        ("pesten, sets", "KS KD KH", ["KS KH"]),
        ("pesten, sets", "KS KH", []),
    ],
)
def test_groups_have_one_power_and_never_a_barred_finish(game, hand, groups):
    assert legal_moves(table(f"{hand}/AS"), GAMES[game]).groups == tuple(map(cards, groups))


def test_playing_again_is_a_new_turn_with_a_fresh_draw():
    round, _ = play(position("TD 3D", "AS", top="9H", stock="7H 4C"), GAMES["pesten"], "draw 7H")
    assert (round.turn, round.turns) == (0, (1, 0))
    assert legal_moves(round, GAMES["pesten"]).draw


def test_taking_a_debt_when_there_is_nothing_to_take_still_leaves_a_trace():
    rules = replace(GAMES["pesten"], reshuffle=False)
    round, happened = play(position("2H 3D 4D", "AS", top="9H", stock=""), rules, "2H draw")
    assert (happened, round.turn, round.owed) == ("0 plays 2H, 1 takes 0", 1, 0)


@pytest.mark.parametrize(
    ("game", "starter", "story", "turn", "owed"),
    [
        ("pesten", "2H", "", 0, 2),
        ("pesten", "8H", "0 skipped", 1, 0),
        ("pesten", "AH", "reversed, 0 skipped", 2, 0),
        ("pesten", "7H", "", 0, 0),
        ("pesten", "XR", "", 0, 0),
        ("switch", "JH", "", 0, 0),
    ],
)
def test_a_starter_acts_on_the_lead(game, starter, story, turn, owed):
    round, facts = open_round(table("3S/4S/5S", starter), replace(GAMES[game], starter="acts"))
    assert (told(facts), round.turn, round.owed) == (story, turn, owed)


def test_a_plain_starter_has_no_power():
    starters = {deal(GAMES["pesten"], 3, 0, bytes([n]) * 32).discards[0][0] for n in range(60)}
    assert starters == set("34569TQ")


def test_when_no_card_may_start_the_top_one_does_with_no_effect():
    rules = Rules(powers=dict.fromkeys("789TJQKA", Power(does="draw")), pack=32, starter="plain")
    dealt = deal(rules, 2, 0, bytes(32))
    assert open_round(dealt, rules) == (dealt, [])


@pytest.mark.parametrize(
    ("options", "seats", "packs"),
    [
        ({}, 5, 1),
        ({"hand_size": 8}, 5, 1),
        ({}, 6, 2),
        ({"hand_size": 7}, 12, 2),
        ({"hand_size": 8}, 12, 3),
        ({"pack": 32}, 4, 1),
        ({"pack": 32}, 5, 2),
        ({"pack": 32, "hand_size": 8}, 12, 4),
        ({"packs": 1}, 8, 1),
    ],
)
def test_packs(options, seats, packs):
    assert pack_count(Rules(**options), seats) == packs


def test_jokers_follow_the_king_of_spades_in_each_pack():
    deck = fresh_deck(2, Rules(pack=32, jokers=True, packs=2))
    assert (len(deck), deck[:3], deck[31:35]) == (68, cards("AC 7C 8C"), cards("KS XR XB AC"))


def test_a_cards_entry_replaces_its_ranks_and_jokers_are_always_wild():
    given = {"Q": Power(wild=True), "QS": Power(), "QH": Power(points=0), "X": Power(does="skip")}
    powers = powers_of(Rules(powers=given, jokers=True))
    assert powers.wild == set(cards("QC QD XR XB"))
    assert [powers.worth([card]) for card in cards("QC QS QH XR 8C")] == [50, 10, 0, 50, 8]


def test_the_first_options_come_to_a_table_too():
    assert powers_of(Rules(action_cards=True, stack_twos=True, skip_rank="J")).in_force == {
        "8": Power(wild=True, points=50),
        "2": Power(does="draw", answer="same", points=2),
        "QS": Power(does="draw", cards=5, points=10),
        "A": Power(does="reverse", points=1),
        "J": Power(does="skip", points=10),
    }


def test_the_table_that_the_first_options_come_to_plays_as_they_do():
    short = Rules(action_cards=True, skip_rank="Q", multi_play=True)
    written_out = Rules(powers=powers_of(short).in_force, multi_play=True)
    round = position("QS QD 9D TD", "2C", "3C", top="5S")
    for rules in (short, written_out):
        assert play(round, rules, "QS+QD")[1] == "0 plays QS, 0 plays QD, 1 takes 5, 1 skipped"
