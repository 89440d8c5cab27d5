"""Who sits with whom in a round.

Nobody meets the same person twice while a search can find a way round it, and otherwise as few do
as it can manage. Within that, people sit with those nearest them in the standings. A small cup
runs out of new pairs fast, so there the search also keeps the later rounds possible.

People are their places in the standings, and a set of them is the bits of an int. The searches
yield now and then, so that their caller can let other work run.
"""

from collections.abc import Generator, Iterator, Sequence
from functools import partial
from itertools import combinations
from random import Random
from typing import TypeAlias

Seating: TypeAlias = list[list[int]]
Met: TypeAlias = list[list[int]]  # how often each two have met

_STEPS = 150_000  # of each search, which bounds its time
_STEPS_PER_PAUSE = 1000
_MOST_LOOKING_AHEAD = 32  # people
_SEATINGS_COMPARED = 40
_STEPS_PER_COMPARISON = 6000
_TABU_SWAPS = 6


def table_sizes(people: int, seats: int) -> list[int]:
    """The larger come first. Rather than leave somebody alone, one table for two takes three."""
    tables = min(-(-people // seats), people // 2)
    size, larger = divmod(people, tables)
    return [size + 1] * larger + [size] * (tables - larger)


def seat(
    ranked: Sequence[int], earlier: Sequence[Sequence[int]], seats: int, rounds_after: int
) -> Generator[None, None, Seating]:
    """`ranked` are the players from first to last, and `earlier` every table that has played."""
    place = {player: at for at, player in enumerate(ranked)}
    met: Met = [[0] * len(ranked) for _ in ranked]
    known = [0] * len(ranked)
    for number, table in enumerate(earlier):
        for one, other in combinations([place[each] for each in table if each in place], 2):
            met[one][other] = met[other][one] = met[one][other] + 1
            known[one] |= 1 << other
            known[other] |= 1 << one
        if number % 100 == 0:
            yield
    sizes = table_sizes(len(ranked), seats)
    ahead = rounds_after if len(ranked) <= _MOST_LOOKING_AHEAD else 0
    found = yield from _with_no_repeat(known, sizes, ahead)
    found = found or (yield from _with_fewest_repeats(met, sizes))
    return [[ranked[at] for at in sorted(table)] for table in sorted(found, key=min)]


class _Budget:
    def __init__(self, steps: int) -> None:
        self.left = steps


def _with_no_repeat(
    known: list[int], sizes: list[int], ahead: int
) -> Generator[None, None, Seating | None]:
    """Of the first few that there are, the nearest after which the most rounds have none."""
    best, most_rounds, compared = None, -1, 0
    for seating in _seatings(known, sizes, _Budget(_STEPS)):
        if seating is None:
            yield
            continue
        budget = _Budget(_STEPS_PER_COMPARISON)
        rounds = yield from _rounds_possible(_after(known, seating), sizes, ahead, budget)
        if rounds > most_rounds:
            best, most_rounds = seating, rounds
        compared += 1
        if rounds == ahead or compared == _SEATINGS_COMPARED:
            break
    return best


def _rounds_possible(
    known: list[int], sizes: list[int], wanted: int, budget: _Budget
) -> Generator[None, None, int]:
    most = 0
    for seating in _seatings(known, sizes, budget) if wanted else ():
        yield
        if seating:
            further = yield from _rounds_possible(_after(known, seating), sizes, wanted - 1, budget)
            most = max(most, 1 + further)
        if most == wanted:
            break
    return most


def _after(known: list[int], seating: Seating) -> list[int]:
    after = known.copy()
    for table in seating:
        everybody = sum(1 << at for at in table)
        for at in table:
            after[at] |= everybody
    return after


def _seatings(known: list[int], sizes: list[int], budget: _Budget) -> Iterator[Seating | None]:
    """Every seating with no repeat, nearest first, and None for a pause."""
    larger, smaller = sizes[0], sizes[-1]

    def tables(free: int, larger_left: int, left: int) -> Iterator[list[int] | None]:
        """Those that the best of the people still standing could have."""
        first = (free & -free).bit_length() - 1
        for size in [larger] * (larger_left > 0) + [smaller] * (left > larger_left):
            yield from _companies(
                [first], free & ~known[first] & ~(1 << first), size, known, budget
            )

    seating: Seating = []
    free, larger_left = (1 << len(known)) - 1, sizes.count(larger)
    # A stack rather than recursion, as a cup can have 250 tables.
    stack = [(free, larger_left, tables(free, larger_left, len(sizes)))]
    while stack and budget.left > 0:
        free, larger_left, choices = stack[-1]
        table = next(choices, [])
        if table is None:
            yield None
        elif not table:
            stack.pop()
        else:
            seating[len(stack) - 1 :] = [table]
            free &= ~sum(1 << at for at in table)
            larger_left -= len(table) == larger
            if free:
                left = len(sizes) - len(seating)
                stack.append((free, larger_left, tables(free, larger_left, left)))
            else:
                yield seating.copy()


def _companies(
    table: list[int], welcome: int, size: int, known: list[int], budget: _Budget
) -> Iterator[list[int] | None]:
    if len(table) == size:
        yield table
        return
    while welcome.bit_count() >= size - len(table) and budget.left > 0:
        budget.left -= 1
        if budget.left % _STEPS_PER_PAUSE == 0:
            yield None
        at = (welcome & -welcome).bit_length() - 1
        welcome &= welcome - 1
        yield from _companies([*table, at], welcome & ~known[at], size, known, budget)


def _with_fewest_repeats(met: Met, sizes: list[int]) -> Generator[None, None, Seating]:
    """Seats everybody greedily, then swaps those who repeat, though a swap gain nothing at once."""
    seating = yield from _greedily(met, sizes)
    table_of = {at: table for table in seating for at in table}
    repeats = {at: _repeats(met, at, table) for at, table in table_of.items()}
    best, fewest = [table.copy() for table in seating], sum(repeats.values())
    chance, resting, steps = Random(0), [-1] * _TABU_SWAPS, 0
    while fewest and len(seating) > 1 and steps < _STEPS:
        one = chance.choice([at for at, count in repeats.items() if count])
        own = table_of[one]
        # What each swap adds, and how far it takes the two from their places.
        swaps = [
            (
                _repeats(met, one, table)
                + _repeats(met, other, own)
                - 2 * met[one][other]
                - repeats[other],
                abs(one - other),
                other,
            )
            for other, table in table_of.items()
            if table is not own and other not in resting
        ]
        steps += len(table_of) * sizes[0] // 4 + 10
        resting = [*resting[1:], -1]
        if swaps:
            other = resting[-1] = min(swaps)[2]
            theirs = table_of[other]
            own[own.index(one)], theirs[theirs.index(other)] = other, one
            table_of[one], table_of[other] = theirs, own
            repeats |= {at: _repeats(met, at, table_of[at]) for at in own + theirs}
        if sum(repeats.values()) < fewest:
            best, fewest = [table.copy() for table in seating], sum(repeats.values())
        yield
    return best


def _greedily(met: Met, sizes: list[int]) -> Generator[None, None, Seating]:
    standing, seating = list(range(len(met))), []
    for size in sizes:
        table: list[int] = []
        for _ in range(size):
            table.append(min(standing, key=partial(_repeats, met, table=table)))
            standing.remove(table[-1])
        seating.append(table)
        yield
    return seating


def _repeats(met: Met, at: int, table: list[int]) -> int:
    return sum(map(met[at].__getitem__, table))
