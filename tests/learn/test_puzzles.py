from collections import Counter, defaultdict
from itertools import permutations
from random import Random

import pytest
from msgspec.structs import replace

from crazy_eights.game.powers import powers_of
from crazy_eights.game.state import Game
from crazy_eights.game.turn import take_turn
from crazy_eights.game.view import events_seen, sight
from crazy_eights.learn.puzzles.play import puzzle_line, shipped
from crazy_eights.learn.puzzles.prover import Prover
from crazy_eights.learn.puzzles.puzzle import Puzzle, openings
from crazy_eights_protocol import Refusal, legal_moves
from crazy_eights_protocol.learn import MAX_PUZZLE_MOVES, PuzzleMoves
from tests.game.notation import move
from tests.support.sights import written
from tools.puzzles.finder import MOST_MOVES, find, job_of
from tools.puzzles.recipes import RECIPES

PUZZLES = [puzzle for puzzle, _ in shipped().values()]


def line(puzzle, *moves):
    return puzzle_line(puzzle.id, PuzzleMoves(moves))


def solved_by_hints(puzzle):
    moves = []
    while (now := line(puzzle, *moves)).best:
        moves.append(now.best)
    assert now.stages[-1].standing == "solved"
    return moves


def test_there_are_over_200_in_five_grades_of_several_games():
    assert len(PUZZLES) == sum(len(recipe.grades) for recipe in RECIPES) >= 200
    assert [puzzle.grade for puzzle in PUZZLES] == sorted(puzzle.grade for puzzle in PUZZLES)
    assert set(Counter(puzzle.grade for puzzle in PUZZLES)) == {1, 2, 3, 4, 5}
    assert min(Counter(puzzle.goal for puzzle in PUZZLES).values()) >= 50
    assert len({puzzle.preset for puzzle in PUZZLES}) >= 8


def test_each_has_one_first_move_and_every_other_is_shown_to_fail():
    jobs = set()
    for puzzle in PUZZLES:
        prover = Prover(puzzle, MOST_MOVES)
        only, moves = prover.only_move(), solved_by_hints(puzzle)
        assert only and replace(moves[0], step=0) == only, puzzle
        powers = powers_of(puzzle.rules).of
        jobs |= {job_of(powers[each.card]) for each in moves if hasattr(each, "card")}
        for wrong in prover.moves(prover.starts()[0].layouts[0]):
            if written(wrong) != written(only):
                assert line(puzzle, wrong).stages[-1].standing in ("slipped", "failed"), puzzle
    powers = "plain wild draw skip reverse again cancel cover swap rotate"
    assert jobs == set(powers.split())


def test_after_a_slip_no_way_of_playing_on_gets_there():
    chance = Random(1)
    for puzzle in PUZZLES[::4]:
        moves, slipped = [], False
        while (stage := line(puzzle, *moves).stages[-1]).game.legal:
            slipped |= stage.standing == "slipped"
            seen = sight(Game(0, 1, 1, (), next(openings(puzzle))[0]), puzzle.rules, ())
            seen = replace(seen, game=stage.game, legal=stage.game.legal)
            moves.append(chance.choice(legal_moves(seen)))
        assert len(moves) <= MAX_PUZZLE_MOVES
        assert stage.standing == "failed" or not slipped


def forced(puzzle, rounds):
    """As the prover, with none of its code: every order of the stock is a round of its own."""
    first, rules = rounds[0], puzzle.rules
    if not all(first.hands) and first.duty != "cover":
        return not first.hands[0]
    if first.ending or first.turns[0 if puzzle.goal == "go_out" else puzzle.rival] == puzzle.turns:
        return puzzle.goal == "stop_them"

    def moves(round):
        return legal_moves(sight(Game(0, 1, 1, (), round), rules, ()))

    if first.turn == 0:
        return any(all_forced(puzzle, [(each, m) for each in rounds]) for m in moves(first))
    return all_forced(puzzle, [(each, m) for each in rounds for m in moves(each)])


def all_forced(puzzle, rounds_and_moves):
    seen = defaultdict(list)
    for round, made in rounds_and_moves:
        after, facts = take_turn(round, puzzle.rules, made)
        seen[tuple(events_seen(facts, 0))].append(after)
    return all(forced(puzzle, rounds) for rounds in seen.values())


def test_a_plain_search_of_every_order_of_the_unseen_cards_agrees():
    small = [puzzle for puzzle in PUZZLES if len(puzzle.unseen) <= 4 and puzzle.turns <= 3]
    assert len(small) > 80
    for puzzle in small:
        rounds = [
            replace(round, stock=stock)
            for round, _ in openings(puzzle)
            for stock in permutations(round.stock)
        ]
        firsts = legal_moves(sight(Game(0, 1, 1, (), rounds[0]), puzzle.rules, ()))
        sure = [m for m in firsts if all_forced(puzzle, [(each, m) for each in rounds])]
        assert sure == [Prover(puzzle).only_move()], puzzle


def test_a_move_that_needs_a_lucky_guess_proves_nothing():
    # Whichever card the other seat holds, one of the two moves stops it.
    prover = Prover(Puzzle.read("1 classic stop_them 1 5H H 5C,KH 1 2C,3H"))
    (start,) = prover.starts()
    assert all(prover.can_force((round,)) for round in start.layouts)
    assert prover.only_move() is None


def test_two_moves_that_work_make_no_puzzle():
    assert Prover(Puzzle.read("1 classic stop_them 1 5H H 5C,KH 1 2D,3S")).only_move() is None
    assert (
        written(Prover(Puzzle.read("1 classic stop_them 1 5H H 5C,KH 1 2C,3S")).only_move()) == "KH"
    )


def test_moves_that_cannot_be_made_are_refused():
    first = PUZZLES[0]
    with pytest.raises(Refusal, match="not in your hand"):
        line(first, move(first.unseen[0]))
    with pytest.raises(Refusal, match="is over"):
        line(first, *solved_by_hints(first), move("draw"))


def test_the_finder_finds_the_first_grade_as_it_is_shipped():
    assert find(RECIPES[0], Random("1 1")) == PUZZLES[: len(RECIPES[0].grades)]
