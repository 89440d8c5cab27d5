"""A tournament's result, as `--json` gives it."""

from statistics import fmean

from msgspec import Struct

from crazy_eights.tournament.bot_side import Cause
from crazy_eights.tournament.leg import Fault
from crazy_eights.tournament.ratings import rate
from crazy_eights.tournament.scoresheet import Scoresheet
from crazy_eights.tournament.terms import Terms
from crazy_eights_protocol.rules import Rules


class Standing(Struct, frozen=True):
    """`places` are the best and the worst that the results allow. A withdrawn bot has no rating."""

    name: str
    places: tuple[int, int]
    forfeits: dict[Cause, int]
    faults: list[Fault]
    withdrawn: bool = False
    rating: float | None = None
    margin: float | None = None
    share: float = 0
    against: dict[str, float] = {}
    ahead_of: list[str] = []


class Standings(Struct, frozen=True):
    ranking: list[Standing]
    rules: Rules
    rounds: int
    seed: int


def standings(sheet: Scoresheet, terms: Terms) -> Standings:
    """Rounds against a withdrawn bot count for nobody, as only some had the chance of them."""
    names = [name for name in sheet.names if name not in sheet.withdrawn]
    points = {pair: by_deal.values() for pair, by_deal in sheet.points.items()}
    ratings = rate(names, points)
    names.sort(key=lambda name: -round(ratings[name].value, 6))
    ranking = []
    for name in names:
        value, margin, ahead_of = ratings[name]
        behind = sum(name in other.ahead_of for other in ratings.values())
        against = {other: fmean(points[name, other]) / 2 for other in names if other != name}
        standing = Standing(
            name,
            (1 + behind, len(names) - len(ahead_of)),
            dict(sheet.forfeits[name]),
            sheet.faults[name],
            rating=round(value, 1),
            margin=round(margin, 1),
            share=fmean(against.values() or [1]),
            against=against,
            ahead_of=ahead_of,
        )
        ranking.append(standing)
    last = len(names) + 1, len(sheet.names)
    ranking += [
        Standing(name, last, dict(sheet.forfeits[name]), sheet.faults[name], withdrawn=True)
        for name in sorted(sheet.withdrawn)
    ]
    return Standings(ranking, terms.rules, terms.rounds, terms.seed)
