"""A month of a circle's matches. Most wins come first, and then the fewest matches played."""

from typing import NamedTuple, TypeAlias

from crazy_eights.game.sides import side_of
from crazy_eights.rooms.effects import MatchEnded
from crazy_eights.rooms.kinds.calendar import day_at
from crazy_eights.rooms.state import Identity


class Tally(NamedTuple):
    wins: int
    played: int


Month: TypeAlias = dict[Identity, Tally]


def month_at(at_ms: int) -> str:
    return f"{day_at(at_ms):%Y-%m}"


def outcomes(match: MatchEnded) -> dict[Identity, bool]:
    """Whether each person won. To leave is to lose, and a stand-in's match is nobody's."""
    won = side_of(match.winner, len(match.players), match.settings.rules)
    return {
        player.identity: seat in won and seat not in match.left
        for seat, player in enumerate(match.players)
        if player.identity and player.kind != "stand_in"
    }


def placed(month: Month) -> list[tuple[int, Identity]]:
    """Equal months share a place."""
    ranks = sorted((-tally.wins, tally.played, who) for who, tally in month.items())
    levels = [rank[:2] for rank in ranks]
    return [(levels.index(rank[:2]) + 1, rank[2]) for rank in ranks]


def winners(month: Month) -> list[Identity]:
    """Nobody, if no member won a match."""
    most = max((tally.wins for tally in month.values()), default=0)
    leaders = {who: tally for who, tally in month.items() if tally.wins == most > 0}
    return [who for place, who in placed(leaders) if place == 1]
