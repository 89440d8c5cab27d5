"""What a round's end does to the match: the scores, who is knocked out, and who has won."""

from operator import add

from msgspec.structs import replace

from crazy_eights.game.scoring import only_lowest
from crazy_eights.game.state import Game
from crazy_eights.game.steps import seats_in
from crazy_eights_protocol.events import RoundOver
from crazy_eights_protocol.rules import Rules

_POINTS_PER_SEAT = 50


def scored(game: Game, rules: Rules, ending: RoundOver) -> Game:
    """`game` has the round that came to this ending, and the scores from before it."""
    seats = range(len(game.scores))
    added = (
        ending.penalties or ending.gains or [ending.points * (at == ending.winner) for at in seats]
    )
    game = replace(game, scores=tuple(map(add, game.scores, added)))
    goal = target(rules, len(seats))
    if goal is None or rules.countdown:
        return replace(game, over=True)
    if rules.scoring == "knockout":
        return _knock_out(game, goal)
    decided = rules.scoring == "winner" or _ahead(game, ending) is not None
    return replace(game, over=max(game.scores) >= goal and decided)


def target(rules: Rules, seats: int) -> int | None:
    return _POINTS_PER_SEAT * seats if rules.target == "by_seats" else rules.target


def match_winner(game: Game) -> int | None:
    """None while the match goes on, and for a drawn one. Its partners win with it."""
    ending = game.round.ending
    if not game.over or ending is None:
        return None
    ahead = _ahead(game, ending)
    return ending.winner if ahead is None else ahead


def out_of_match(last: Game | None, rules: Rules) -> tuple[int, ...]:
    """The seats that get no cards in the round after `last`."""
    if last is None or last.over or rules.scoring != "knockout":
        return ()
    return tuple(sorted(last.round.out + last.knocked_out))


def _ahead(game: Game, ending: RoundOver) -> int | None:
    """Where more than the round's winner scores, the one seat that is best placed."""
    if ending.penalties:
        return only_lowest(game.scores, seats_in(game.round))
    if ending.places:
        return only_lowest([-score for score in game.scores], ending.places)
    return None


def _knock_out(game: Game, goal: int) -> Game:
    seats = seats_in(game.round)
    reset = tuple([seat for seat in seats if game.scores[seat] == goal])
    scores = tuple([0 if seat in reset else score for seat, score in enumerate(game.scores)])
    # If all pass the target together, the lowest are left: one has won, and several play on.
    limit = max(goal, min([scores[seat] for seat in seats]))
    gone = tuple([seat for seat in seats if scores[seat] > limit])
    over = len(seats) - len(gone) == 1
    return replace(game, scores=scores, over=over, knocked_out=gone, reset=reset)
