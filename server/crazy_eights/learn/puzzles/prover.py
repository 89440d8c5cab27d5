"""Whether a puzzle's goal can be forced, however the unseen cards lie and whatever the others do.

The search runs over what the player knows, and not over single layouts: it would otherwise let
them choose by cards that they cannot see. The others see everything, and may make any legal move.
Every move is made by the real engine.
"""

from collections.abc import Hashable, Iterable, Iterator
from itertools import chain
from typing import Literal, NamedTuple, TypeAlias

from msgspec.structs import astuple, replace

from crazy_eights.game.cards import SUITS
from crazy_eights.game.legal import legal_moves
from crazy_eights.game.powers import powers_of
from crazy_eights.game.state import Fact, Round
from crazy_eights.game.turn import take_turn
from crazy_eights.game.view import events_seen
from crazy_eights.learn.puzzles.puzzle import PLAYER, Puzzle, openings, shares
from crazy_eights_protocol.commands import Draw, Move, Pass, Play
from crazy_eights_protocol.events import Drew, Event

# The rounds that the player cannot tell apart. Each stands for every order of its stock.
Layouts: TypeAlias = tuple[Round, ...]
Made: TypeAlias = tuple[Round, list[Fact]]


class Outcome(NamedTuple):
    """Something that the player may see happen, and what they then know."""

    events: tuple[Event, ...]
    layouts: Layouts


class TooLong(Exception):
    """The search has made more moves than it was allowed."""


class Prover:
    """`moves_made` measures its work. What it has proved, it remembers."""

    def __init__(self, puzzle: Puzzle, most_moves: int | None = None) -> None:
        self.puzzle = puzzle
        self.moves_made = 0
        self._most_moves = most_moves
        self._rules = puzzle.rules
        powers = powers_of(self._rules).of.values()
        self._hands_move = any(power.does in ("swap", "rotate") for power in powers)
        self._proved: dict[Hashable, bool] = {}

    def starts(self) -> list[Outcome]:
        """A sound puzzle has one."""
        return _as_seen(openings(self.puzzle))

    def turns_left(self, round: Round) -> int:
        puzzle = self.puzzle
        return puzzle.turns - round.turns[PLAYER if puzzle.goal == "go_out" else puzzle.rival]

    def end_of(self, round: Round) -> Literal["solved", "failed"] | None:
        """It goes only by what the player can see."""
        ending, left = round.ending, self.turns_left(round)
        if round.out or (ending and ending.reason == "out"):
            first = round.out[0] if round.out else ending and ending.winner
            return "solved" if first == PLAYER else "failed"
        if self.puzzle.goal == "stop_them":
            return "solved" if ending or left <= 0 else None
        # A turn sheds one card at most.
        needed = 1 if self._hands_move else max(1, len(round.hands[PLAYER]))
        return "failed" if ending or left < needed else None

    def can_force(self, layouts: Layouts) -> bool:
        if end := self.end_of(layouts[0]):
            return end == "solved"
        key = frozenset(map(astuple, layouts))
        if key not in self._proved:
            if layouts[0].turn == PLAYER:
                self._proved[key] = any(self.forcing_moves(layouts))
            else:
                self._proved[key] = self._all_forced(self._replied(layouts))
        return self._proved[key]

    def forcing_moves(self, layouts: Layouts) -> Iterator[Move]:
        """The player must be on turn."""
        for move in self.moves(layouts[0]):
            if self._all_forced(self._played(layouts, move)):
                yield move

    def only_move(self) -> Move | None:
        """The one first move that forces the goal, if the puzzle is sound."""
        start, *others = self.starts()
        round = start.layouts[0]
        if others or round.turn != PLAYER or self.end_of(round):
            return None
        # Forgetting the call does not make a play another one, so that may work too.
        forcing = self.forcing_moves(start.layouts)
        first = next(forcing, None)
        forgetful = replace(first, call=False) if isinstance(first, Play) else None
        return first if all(move == forgetful for move in forcing) else None

    def after(self, layouts: Layouts, move: Move) -> list[Outcome]:
        """What may come of the player's move. Raises a Refusal if it is illegal."""
        return _as_seen(self._played(layouts, move))

    def replies(self, layouts: Layouts) -> list[Outcome]:
        """What may come of another seat's move."""
        return _as_seen(self._replied(layouts))

    def moves(self, round: Round) -> list[Move]:
        """Every move of the seat on turn, and last those that forget to call the last card."""
        legal = legal_moves(round, self._rules)
        others = [seat for seat in range(len(round.hands)) if seat != round.turn]
        # Going out ends a puzzle, so the last card has no suit to name.
        naming = legal.wild if len(round.hands[round.turn]) > 1 or legal.cover else ()
        plays = [
            Play(0, card, suit, call=legal.call, seat=seat)
            for card in dict.fromkeys(legal.play)
            for suit in (SUITS if card in naming else (None,))
            for seat in (others if card in legal.swap else (None,))
        ]
        forgetful = [replace(play, call=False) for play in plays if play.call]
        return [*plays, *[Draw(0)] * legal.draw, *[Pass(0)] * legal.pass_, *forgetful]

    def _all_forced(self, results: Iterable[Made]) -> bool:
        """One result that fails outright spares making the rest."""
        kept = []
        for made in results:
            if self.end_of(made[0]) == "failed":
                return False
            kept.append(made)
        return all(self.can_force(outcome.layouts) for outcome in _as_seen(kept))

    def _played(self, layouts: Layouts, move: Move) -> Iterator[Made]:
        return (made for round in layouts for made in self._made(round, move))

    def _replied(self, layouts: Layouts) -> Iterator[Made]:
        moves = ((round, move) for round in layouts for move in self.moves(round))
        return (made for round, move in moves for made in self._made(round, move))

    def _made(self, round: Round, move: Move) -> Iterator[Made]:
        """Once for each choice of the cards that the move takes from the stock."""
        made = self._take_turn(round, move)
        yield made
        # How many are taken does not depend on which they are.
        if sizes := [fact.count for fact in made[1] if isinstance(fact, Drew)]:
            for parts in shares(round.stock, sizes):
                if (stock := tuple(chain(*parts))) != round.stock:
                    yield self._take_turn(replace(round, stock=stock), move)

    def _take_turn(self, round: Round, move: Move) -> Made:
        self.moves_made += 1
        if self._most_moves and self.moves_made > self._most_moves:
            raise TooLong
        return take_turn(round, self._rules, move)


def _as_seen(results: Iterable[Made]) -> list[Outcome]:
    """Groups the results of moves by what the player is told of them."""
    groups: dict[tuple[Event, ...], dict[Hashable, Round]] = {}
    for round, facts in results:
        # Order that matters to nobody would keep equal positions apart, and a hand that changes
        # places would tell by it which card was drawn last.
        round.hands = (round.hands[PLAYER], *[tuple(sorted(hand)) for hand in round.hands[1:]])
        round.discards = round.discards[-1:]
        group = groups.setdefault(tuple(events_seen(facts, PLAYER, show_seed=False)), {})
        group[round.hands, round.stuck] = round
    return [Outcome(events, tuple(group.values())) for events, group in groups.items()]
