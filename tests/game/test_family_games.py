"""The colour games, Prší, Tschau Sepp and 101: their packs, powers and turns."""

from collections import Counter

import pytest
from msgspec.structs import replace

from crazy_eights.game.cards import fresh_deck, pack_count
from crazy_eights.game.legal import legal_moves
from crazy_eights.game.turn import open_round
from crazy_eights_protocol import Refusal
from crazy_eights_protocol.rules import PRESETS, Power, Rules
from tests.game.notation import play, told
from tests.support.positions import cards, position

GAMES = {name: replace(rules, last_card_call=False) for name, rules in PRESETS.items()}
GAMES |= {
    "party, calls": PRESETS["party_colours"],
    "party, places": replace(GAMES["party_colours"], scoring="places"),
    "prsi, passing": replace(GAMES["prsi"], auto_pass=True),
    "prsi, sets": replace(GAMES["prsi"], multi_play=True),
    "sepp, one draw": replace(GAMES["tschau_sepp"], draw_ends_turn=True),
    "sepp, no refill": replace(GAMES["tschau_sepp"], reshuffle=False),
    "three draws": Rules(draw_ends_turn=True, voluntary_draw=True),
    "last resort": Rules(powers={"8": Power(wild=True, last_resort=True)}),
}


def table(hands, top="9H", stock="6C TC 9S JD " * 5, **fields):
    return position(*hands.split("/"), top=top, stock=stock, **fields)


def test_the_packs():
    sixes_up, colours = (fresh_deck(2, Rules(pack=pack, jokers=pack > 52)) for pack in (36, 108))
    assert (len(sixes_up), sixes_up[:3]) == (36, cards("AC 6C 7C"))
    assert Counter(card[0] for card in colours) == dict.fromkeys("A23456789JQKX", 8) | {"T": 4}
    assert (colours[:3], colours[-9:]) == (cards("AC AC 2C"), cards("KS" + " XR" * 4 + " XB" * 4))
    assert [pack_count(PRESETS["colours"], seats) for seats in (6, 10, 11)] == [1, 1, 2]


@pytest.mark.parametrize(
    ("game", "hands", "moves", "story", "next_turn"),
    [
        # A cover.
        ("tschau_sepp", "AH KH 6D/7S/7C", "AH KH", "0 plays AH, 0 plays KH, 0 last card", 1),
        ("tschau_sepp", "AH AS 6D KD/7S", "AH AS", "0 plays AH, 0 plays AS", 0),
        (
            "sepp, one draw",
            "AH/7S",
            "AH draw draw draw draw JD:S",
            "0 plays AH, 0 draws 6C, 0 draws TC, 0 draws 9S, 0 draws JD, 0 plays JD:S",
            1,
        ),
        # A skip that can be passed on.
        ("prsi", "AH 8D 9D/AS 8C/KC", "AH pass", "0 plays AH, 1 passes, 1 skipped", 2),
        (
            "prsi",
            "AH 8D 9D/AS 8C 9C/KC",
            "AH AS pass",
            "0 plays AH, 1 plays AS, 2 passes, 2 skipped",
            0,
        ),
        ("prsi, passing", "AH 8D 9D/8H/KC", "AH", "0 plays AH, 1 passes, 1 skipped", 2),
        ("prsi, passing", "AH 8D 9D/AS/KC", "AH", "0 plays AH", 1),
        (
            "prsi, sets",
            "AH AD 8D 9D/8H/KC",
            "AH+AD pass",
            "0 plays AH, 0 plays AD, 1 passes, 1 skipped",
            2,
        ),
        # A draw that ends the turn.
        ("prsi", "8D/8C", "draw", "0 draws 6C, 0 passes", 1),
        ("three draws", "KH/8C", "draw draw", "0 draws 6C, 0 draws TC", 0),
        (
            "three draws",
            "KH/8C",
            "draw draw draw",
            "0 draws 6C, 0 draws TC, 0 draws 9S, 0 passes",
            1,
        ),
        # Hands that move, but not for a card that goes out.
        ("party_colours", "7H 2D 3D/4S/5C", "7H", "0 plays 7H, 0 swaps with 1", 1),
        ("party_colours", "7H 2D 3D/4S/5C", "7H>2", "0 plays 7H, 0 swaps with 2", 1),
        ("party_colours", "7H/4S/5C", "7H>2", "0 plays 7H, out: 0 wins 9", 1),
        ("party, places", "7H/4S/5C", "7H", "0 plays 7H, 0 is number 1", 1),
        ("party, places", "TH/4S/5C", "TH", "0 plays TH, 0 is number 1", 1),
        ("party, calls", "7H 2D/4S", "7H", "0 plays 7H, 0 forgets, 0 takes 2, 0 swaps with 1", 1),
        ("party, calls", "7H 2D 3D/4S", "7H", "0 plays 7H, 0 swaps with 1", 1),
        # Playing for places: the last card takes effect, and the seat has no more turns.
        ("prsi", "QS/8C/KC", "QS:D", "0 plays QS:D, 0 is number 1", 1),
        ("prsi", "7H/8C/KC", "7H draw", "0 plays 7H, 0 is number 1, 1 takes 2, 1 skipped", 2),
        (
            "party, places",
            "2H/QH 3C 4C/5C",
            "2H QH",
            "0 plays 2H, 0 is number 1, 1 plays QH, 2 skipped",
            1,
        ),
    ],
)
def test_what_a_move_does(game, hands, moves, story, next_turn):
    round, happened = play(table(hands), GAMES[game], moves)
    assert (happened, round.turn) == (story, next_turn)


@pytest.mark.parametrize(
    ("game", "hands", "moves", "open_to_it"),
    [
        ("tschau_sepp", "AH KH 6D/7S", "AH", "KH"),
        ("tschau_sepp", "AH 6D/7S", "AH draw draw", "draw"),
        ("tschau_sepp", "AH 6D/7S", "AH draw draw draw draw", "JD"),
        ("prsi", "AH 8D/AS QS 8H 7H", "AH", "AS pass"),
        ("prsi", "AH 8D/QS 8H", "AH", "pass"),
        ("colours", "XB XR 2H/4S", "", "XR 2H draw"),
        ("colours", "XB 9C/4S", "", "XB 9C draw"),
        ("party_colours", "XB 2C/XB 2S KS", "XB:S", "XB draw"),
        ("last resort", "8H 2C/4S", "", "8H"),
    ],
)
def test_what_is_open_to_the_seat_on_turn(game, hands, moves, open_to_it):
    legal = legal_moves(play(table(hands), GAMES[game], moves)[0], GAMES[game])
    assert [*legal.play, *["draw"] * legal.draw, *["pass"] * legal.pass_] == open_to_it.split()


@pytest.mark.parametrize(
    ("game", "hands", "moves", "cause"),
    [
        ("tschau_sepp", "AH KH/7S", "AH draw", "must_play"),
        ("tschau_sepp", "AH 6D/7S", "AH draw pass", "must_not_pass"),
        ("prsi", "AH 8D/8H", "AH 8H", "halted"),
        ("prsi", "AH 8D/8H", "AH draw", "halted"),
        ("colours", "XB 2H/4S", "XB:S", "last_resort"),
        ("party_colours", "7H 2H/4S", "7H>0", "no_such_seat"),
        ("party_colours", "7H 2H/4S", "7H>2", "no_such_seat"),
        ("party, places", "2H/7H 3C/4S", "2H 7H>0", "no_such_seat"),
    ],
)
def test_what_is_refused(game, hands, moves, cause):
    with pytest.raises(Refusal) as refused:
        play(table(hands), GAMES[game], moves)
    assert refused.value.cause == cause


def test_a_cover_with_nothing_to_draw_is_passed_on_and_nobody_goes_out_on_it():
    round, story = play(table("AH/7S KH", stock=""), GAMES["sepp, no refill"], "AH pass")
    assert (story, round.turn, round.duty, round.ending) == ("0 plays AH, 0 passes", 1, None, None)


@pytest.mark.parametrize(
    ("fields", "move", "hands"),
    [
        ({}, "7H>2", "5C/4S 4D/TH 2D/6C"),
        ({}, "TH", "6C/7H 2D/4S 4D/5C"),
        ({"direction": -1}, "TH", "4S 4D/5C/6C/7H 2D"),
    ],
)
def test_where_the_hands_go(fields, move, hands):
    round, _ = play(table("7H TH 2D/4S 4D/5C/6C", **fields), GAMES["party_colours"], move)
    assert round.hands == tuple(map(cards, hands.split("/")))


def test_a_rotation_passes_over_a_seat_that_is_out():
    round, _ = play(table("TH 2D//5C", out=(1,)), GAMES["party, places"], "TH")
    assert (round.hands, round.turn) == ((("5C",), (), ("2D",)), 2)


@pytest.mark.parametrize(
    ("game", "starter", "story", "state"),
    [
        ("prsi", "AH", "", (0, 1, "halt")),
        ("tschau_sepp", "AH", "", (0, -1, None)),
        ("tschau_sepp", "8H", "0 skipped", (2, -1, None)),
        ("tschau_sepp", "TH", "reversed, 0 skipped", (1, 1, None)),
    ],
)
def test_a_starter(game, starter, story, state):
    round, facts = open_round(table("6D/7S/7C", top=starter), GAMES[game])
    assert (told(facts), (round.turn, round.direction, round.duty)) == (story, state)
