"""Who won a round and a match, and what the round adds to the scores."""

from collections.abc import Sequence
from operator import add

from crazy_eights.game.powers import powers_of
from crazy_eights.game.state import Game, Round
from crazy_eights_protocol.events import Reason, RoundOver
from crazy_eights_protocol.rules import Rules

_POINTS_PER_SEAT = 50


def went_out(round: Round, rules: Rules, seat: int) -> RoundOver:
    return _ending(round, rules, "out", seat, sum(_worths(round, rules)))


def blocked(round: Round, rules: Rules) -> RoundOver:
    counts, worths = list(map(len, round.hands)), _worths(round, rules)
    winner, points = None, 0
    if round.levels:
        winner = _only_lowest(list(zip(round.levels, counts, strict=True)))
    elif rules.blocked == "fewest_cards":
        winner = _only_lowest(counts)
    elif rules.blocked == "lowest_points" and (winner := _only_lowest(worths)) is not None:
        points = sum(worths) - len(worths) * worths[winner]
    return _ending(round, rules, "blocked", winner, points)


def scores_after(scores: tuple[int, ...], ending: RoundOver) -> tuple[int, ...]:
    added = ending.penalties or [ending.points * (at == ending.winner) for at in range(len(scores))]
    return tuple(map(add, scores, added))


def target(rules: Rules, seats: int) -> int | None:
    return _POINTS_PER_SEAT * seats if rules.target == "by_seats" else rules.target


def ends_match(scores: tuple[int, ...], rules: Rules) -> bool:
    goal = target(rules, len(scores))
    if goal is None or rules.countdown:
        return True
    return max(scores) >= goal and (rules.scoring == "winner" or _only_lowest(scores) is not None)


def match_winner(game: Game) -> int | None:
    """None while the match goes on, and for a drawn one."""
    ending = game.round.ending
    if not game.over or ending is None:
        return None
    lowest = _only_lowest(game.scores) if ending.penalties else None
    return ending.winner if lowest is None else lowest


def _worths(round: Round, rules: Rules) -> list[int]:
    return list(map(powers_of(rules).worth, round.hands))


def _only_lowest(burdens: Sequence[int] | Sequence[tuple[int, int]]) -> int | None:
    lowest = min(burdens)
    seats = [seat for seat, burden in enumerate(burdens) if burden == lowest]
    return seats[0] if len(seats) == 1 else None


def _ending(
    round: Round, rules: Rules, reason: Reason, winner: int | None, points: int
) -> RoundOver:
    penalties = None
    if rules.countdown:
        points = 0
    elif rules.scoring == "penalty":
        points, penalties = 0, tuple(_worths(round, rules))
    return RoundOver(winner, reason, points, round.hands, round.turns, round.seed.hex(), penalties)
