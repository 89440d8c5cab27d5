"""Who won a round, and for how many points."""

from crazy_eights.game.cards import worth
from crazy_eights.game.state import Round
from crazy_eights_protocol.events import Reason, RoundOver
from crazy_eights_protocol.settings import Rules

_POINTS_PER_SEAT = 50


def went_out(round: Round, seat: int) -> RoundOver:
    return _ending(round, "out", seat, sum(map(worth, round.hands)))


def blocked(round: Round, rules: Rules) -> RoundOver:
    by_points = rules.blocked == "lowest_points"
    burdens = [worth(hand) if by_points else len(hand) for hand in round.hands]
    best = min(burdens)
    if rules.blocked == "nobody" or burdens.count(best) > 1:
        return _ending(round, "blocked", None, 0)
    points = sum(burden - best for burden in burdens) if by_points else 0
    return _ending(round, "blocked", burdens.index(best), points)


def target(rules: Rules, seats: int) -> int | None:
    return _POINTS_PER_SEAT * seats if rules.target == "by_seats" else rules.target


def _ending(round: Round, reason: Reason, winner: int | None, points: int) -> RoundOver:
    return RoundOver(winner, reason, points, round.hands, round.turns, round.seed.hex())
