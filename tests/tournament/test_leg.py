"""A referee makes forced moves before it has heard them, and no result may show that."""

from random import Random

import pytest
from msgspec.structs import replace

from crazy_eights.bots.local_round import LocalRound
from crazy_eights.game.cards import SUITS
from crazy_eights.game.match import make_move
from crazy_eights.tournament.leg import Leg, _forced, dealt, play_leg
from crazy_eights.tournament.terms import Entrant, Terms
from crazy_eights_protocol import Play, legal_moves
from crazy_eights_protocol.rules import PRESETS, Rules

TERMS = Terms(Rules(target=None), rounds=2, seed=0, move_s=5, memory_mib=1024)
HEAD = "import os, time\nfrom crazy_eights_protocol import *\ndef strategy(sight, chance):\n"
FIRST_MOVE = "return legal_moves(sight)[0]"


def entrant(folder, name, *lines):
    (folder / f"{name}.py").write_text(HEAD + "".join(f"    {line}\n" for line in lines))
    return Entrant(name, folder / f"{name}.py")


def first_moves(deal):
    """The round between `a` and `b` if neither fails, as each position and its move."""
    round, made = dealt(("a", "b"), deal, TERMS), []
    while round.turn is not None:
        sight = round.sight()
        made.append((sight.game, legal_moves(sight)[0]))
        round.move(made[-1][1])
    return made


@pytest.mark.parametrize("preset", PRESETS)
def test_a_move_is_forced_only_if_every_answer_does_the_same(preset):
    rules, chance, found = PRESETS[preset], Random(0), 0
    for seed in range(8):
        round = LocalRound(rules, 2, bytes([seed]) * 32)
        while round.turn is not None and round.game.step < 100:
            sight = round.sight()
            if forced := _forced(sight.legal):
                found += 1
                expected = make_move(round.game, rules, forced)
                for move in legal_moves(sight):
                    assert make_move(round.game, rules, move) == expected
                    if isinstance(move, Play):
                        other = replace(move, suit=chance.choice(SUITS), call=not move.call)
                        assert make_move(round.game, rules, other) == expected
            round.move(chance.choice(legal_moves(sight)))
    assert found


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [("raise ValueError", "exception"), ("return Pass(sight.game.step)", "illegal")],
)
def test_the_earliest_fault_decides_though_it_is_heard_last(tmp_path, mistake, cause):
    a = entrant(tmp_path, "a", f"if not sight.legal.play: {mistake}", FIRST_MOVE)
    b = entrant(tmp_path, "b", f"if not sight.legal.play: {mistake}", FIRST_MOVE)

    for round in play_leg(Leg((a, b), range(30)), TERMS):
        made = first_moves(round.deal)
        at = next(at for at, (position, _) in enumerate(made) if not position.legal.play)
        position = made[at][0]
        assert (round.fault.cause, round.fault.position) == (cause, position)
        assert (round.fault.bot, round.winner) == ("ab"[position.turn], "ba"[position.turn])
        assert round.moves == [move for _, move in made[:at]]


def test_a_bot_answers_for_the_move_that_would_win(tmp_path):
    made = first_moves(0)
    last = made[-1][0]
    assert _forced(last.legal)
    lines = f"if sight.game.step == {last.step}: os._exit(1)", FIRST_MOVE
    seated = entrant(tmp_path, "a", *lines), entrant(tmp_path, "b", *lines)

    (round,) = play_leg(Leg(seated, range(1)), TERMS)

    assert (round.fault.cause, round.fault.position) == ("exit", last)
    assert round.moves == [move for _, move in made[:-1]]


def test_a_level_plays_as_it_would_from_a_file(tmp_path):
    lines = "from crazy_eights.bots.easy import easy", "return easy(sight, chance)"
    files = entrant(tmp_path, "a", *lines), entrant(tmp_path, "b", *lines)
    levels = Entrant("a", "easy"), Entrant("b", "easy")

    assert play_leg(Leg(levels, range(10)), TERMS) == play_leg(Leg(files, range(10)), TERMS)
