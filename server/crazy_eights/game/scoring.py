"""Who won a round, and what it adds to the scores."""

from collections.abc import Sequence

from msgspec.structs import replace

from crazy_eights.game.cards import Cards
from crazy_eights.game.powers import powers_of
from crazy_eights.game.sides import side_of
from crazy_eights.game.state import Round
from crazy_eights.game.steps import seats_in
from crazy_eights_protocol.events import Reason, RoundOver
from crazy_eights_protocol.rules import Rules


def went_out(round: Round, rules: Rules, seat: int, last_cards: Cards) -> RoundOver:
    if _for_places(rules):
        rest = [other for other in seats_in(round) if other != seat]
        return _by_places(round, "out", (*round.out, seat, *rest))
    worths, side = _worths(round, rules), side_of(seat, len(round.hands), rules)
    points = sum(worths) - sum([worths[ally] for ally in side])
    worths[seat] -= sum([powers_of(rules).of[card].bonus for card in last_cards])
    return _ending(round, rules, "out", seat, points, worths)


def blocked(round: Round, rules: Rules) -> RoundOver:
    counts, worths, seats = list(map(len, round.hands)), _worths(round, rules), seats_in(round)
    winner, points = None, 0
    if _for_places(rules):
        seats.sort(key=lambda at: (counts[at], worths[at], (at - round.lead) % len(counts)))
        return _by_places(round, "blocked", (*round.out, *seats))
    if round.levels:
        winner = only_lowest(list(zip(round.levels, counts, strict=True)), seats)
    elif rules.blocked == "fewest_cards":
        winner, _ = _lightest_side(counts, seats, rules)
    elif rules.blocked == "lowest_points":
        winner, points = _lightest_side(worths, seats, rules)
    return _ending(round, rules, "blocked", winner, points, worths)


def only_lowest(
    burdens: Sequence[int] | Sequence[tuple[int, int]], seats: Sequence[int]
) -> int | None:
    """Which of `seats` has the lowest burden. None for a tie."""
    lowest = min([burdens[seat] for seat in seats])
    tied = [seat for seat in seats if burdens[seat] == lowest]
    return tied[0] if len(tied) == 1 else None


def _for_places(rules: Rules) -> bool:
    return rules.scoring == "places" and not rules.countdown


def _worths(round: Round, rules: Rules) -> list[int]:
    return list(map(powers_of(rules).worth, round.hands))


def _lightest_side(burdens: list[int], seats: list[int], rules: Rules) -> tuple[int | None, int]:
    """Its least burdened seat, and by how much the other sides exceed it in all."""
    sides = list(dict.fromkeys(side_of(seat, len(burdens), rules) for seat in seats))
    totals = [sum([burdens[seat] for seat in side]) for side in sides]
    lightest = only_lowest(totals, range(len(sides)))
    if lightest is None:
        return None, 0
    winner = min(sides[lightest], key=burdens.__getitem__)
    return winner, sum(totals) - len(totals) * totals[lightest]


def _by_places(round: Round, reason: Reason, places: tuple[int, ...]) -> RoundOver:
    gains = tuple([len(places) - 1 - places.index(seat) for seat in range(len(places))])
    return replace(
        _unscored(round, reason, places[0]), points=max(gains), gains=gains, places=places
    )


def _ending(
    round: Round, rules: Rules, reason: Reason, winner: int | None, points: int, worths: list[int]
) -> RoundOver:
    ending, seats = _unscored(round, reason, winner), len(worths)
    if rules.countdown:
        return ending
    if rules.scoring != "winner":
        return replace(ending, penalties=tuple(worths))
    side = side_of(winner, seats, rules)
    gains = tuple([points * (seat in side) for seat in range(seats)]) if rules.partners else None
    return replace(ending, points=points, gains=gains)


def _unscored(round: Round, reason: Reason, winner: int | None) -> RoundOver:
    return RoundOver(winner, reason, 0, round.hands, round.turns, round.seed.hex())
