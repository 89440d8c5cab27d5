"""Lays out positions by chance, and keeps those that the prover finds to be puzzles."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from msgspec.structs import replace

from crazy_eights.bots.medium import medium_in
from crazy_eights.game.cards import SUIT_OF, SUITS, one_pack
from crazy_eights.game.legal import legal_moves
from crazy_eights.game.powers import powers_of
from crazy_eights.game.state import Round
from crazy_eights.learn.puzzles.play import toughest
from crazy_eights.learn.puzzles.prover import Prover, TooLong
from crazy_eights.learn.puzzles.puzzle import PLAYER, Puzzle, openings, puzzle_rules
from crazy_eights_protocol.commands import Move, Play
from crazy_eights_protocol.learn import Goal
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.rules import Power
from tools.puzzles.recipes import Recipe, Theme

# Keeps a proof quick enough for a move at the table, in a browser too.
MOST_MOVES = 3000
# Some themes seldom come off, and are passed over after so many moves.
_MOST_SPENT = 80_000
# With few ranks in play, cards often match by rank, which is what makes choices.
_RANKS_IN_PLAY = 6


class _Mindful(Prover):
    """Its player never forgets the call. To draw cards by forgetting it is nothing to learn."""

    def moves(self, round: Round) -> list[Move]:
        moves = super().moves(round)
        if round.turn != PLAYER or not legal_moves(round, self.puzzle.rules).call:
            return moves
        return [move for move in moves if not isinstance(move, Play) or move.call]


def find(recipe: Recipe, chance: Random) -> list[Puzzle]:
    found: dict[Puzzle, int] = {}
    for place, theme in enumerate(cycle(recipe.themes)):
        if len(found) == len(recipe.grades):
            break
        goal: Goal = "stop_them" if (place + place // len(recipe.themes)) % 3 == 1 else "go_out"
        spent = 0
        for puzzle in _candidates(recipe, theme, goal, chance):
            prover = Prover(puzzle, MOST_MOVES)
            if puzzle not in found and _is_puzzle(prover, recipe, theme):
                found[puzzle] = prover.moves_made
                break
            if (spent := spent + 1 + prover.moves_made) > _MOST_SPENT:
                break
    in_order = sorted(found, key=found.__getitem__)
    return [each._replace(grade=grade) for each, grade in zip(in_order, recipe.grades, strict=True)]


def solution(prover: Prover) -> Iterator[Move]:
    """The player's moves, against the answers that the table would give."""
    layouts = prover.starts()[0].layouts
    while not prover.end_of(layouts[0]):
        if layouts[0].turn == PLAYER:
            yield (move := next(prover.forcing_moves(layouts)))
            layouts = toughest(prover, prover.after(layouts, move)).layouts
        else:
            layouts = toughest(prover, prover.replies(layouts)).layouts


def job_of(power: Power) -> str:
    return power.does or ("wild" if power.wild else "plain")


def _candidates(recipe: Recipe, theme: Theme, goal: Goal, chance: Random) -> Iterator[Puzzle]:
    preset, job = theme
    rules = puzzle_rules(preset)
    pack, powers = one_pack(rules), powers_of(rules).of
    all_ranks = list(dict.fromkeys(card[0] for card in pack))
    themed = [card for card in pack if job_of(powers[card]) == job]
    while True:
        key_card = chance.choice(themed)
        ranks = {key_card[0], *chance.sample(all_ranks, _RANKS_IN_PLAY - 1)}
        cards = [card for card in pack if card[0] in ranks]
        cards.remove(key_card)
        chance.shuffle(cards)
        # At two seats a reverse is only a skip, and a rotation only a swap.
        seats = 3 if job in ("reverse", "rotate") else chance.choice(recipe.seats)
        if goal == "go_out":
            held = turns = chance.choice(recipe.out_in)
            held += job in ("swap", "rotate")
            counts = tuple(chance.randint(1, 3) for _ in range(1, seats))
        else:
            turns = chance.choice(recipe.stop_for)
            held = turns + chance.randint(1, 2)
            counts = tuple(chance.randint(1, turns + seats - 2) for _ in range(1, seats))
        unseen = chance.choice(recipe.unseen)
        if sum(counts) >= unseen or len(set(counts)) < len(counts):
            continue  # There is a stock, and one seat is plainly the nearest to going out.
        top, hand = cards.pop(), tuple(sorted([key_card, *cards[: held - 1]]))
        suit = chance.choice(SUITS) if powers[top].wild else SUIT_OF[top]
        # Against cards of every suit, little can be forced.
        suits = chance.sample(SUITS, chance.choice((2, 2, 3)))
        rest = tuple(sorted([card for card in cards[held:] if SUIT_OF[card] in suits][:unseen]))
        if len(rest) < unseen:
            continue
        yield Puzzle(0, preset, goal, turns, top, suit, hand, counts, rest)


def _is_puzzle(prover: Prover, recipe: Recipe, theme: Theme) -> bool:
    puzzle, (_, job) = prover.puzzle, theme
    try:
        round, _ = next(openings(puzzle))
        # What fails on one layout fails on them all, and is found out far sooner.
        if not _is_worth_proving(prover, round, recipe) or not prover.can_force((round,)):
            return False
        first = prover.only_move()
        if not isinstance(first, Play):
            return False
        plays = [move for move in solution(prover) if isinstance(move, Play)]
    except (TooLong, Refusal):  # The rules may bar the top card from that hand.
        return False
    powers, usual = powers_of(puzzle.rules), medium_in(round, puzzle.rules)
    faults = (
        all(job_of(powers.of[play.card]) != job for play in plays),
        first.card in powers.wild and job != "wild",  # Most would begin so otherwise.
        recipe.misleads and replace(first, call=True, seat=None) == usual,
        puzzle.goal == "stop_them" and len(plays) == len(puzzle.hand),  # That is going out.
    )
    return not any(faults) and _Mindful(puzzle).only_move() == first


def _is_worth_proving(prover: Prover, round: Round, recipe: Recipe) -> bool:
    puzzle = prover.puzzle
    untouched = round.hands[PLAYER] == puzzle.hand and round.turn == PLAYER and round.direction == 1
    if not untouched or tuple(map(len, round.hands[1:])) != puzzle.counts:
        return False
    plays = {(m.card, m.suit, m.seat) for m in prover.moves(round) if isinstance(m, Play)}
    # Naming a suit is a choice too, but no more than one.
    cards = {card for card, _, _ in plays}
    return len(cards) + (len(plays) > len(cards)) >= recipe.least_plays
