"""Who sits with whom. A plan is only a proposal: each room has the last word on its seats."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from crazy_eights.rooms.seating.tickets import Seeker, Vacancy


class Plan(NamedTuple):
    seated: dict[str, list[Seeker]]  # by table
    left_over: list[Seeker]


def plan(seekers: Iterable[Seeker], vacancies: Sequence[Vacancy]) -> Plan:
    """Seekers are placed in order of rating, so those who ask together are grouped by it."""
    company = {table.code: dict(table.company) for table in vacancies}
    seated: dict[str, list[Seeker]] = {}
    left_over = []
    for seeker in sorted(seekers, key=lambda seeker: seeker.rating):
        choices = [
            (_cost(seeker, table, company[table.code]), table.code)
            for table in vacancies
            if seeker.identity in company[table.code]
            or (
                len(seated.get(table.code, ())) < table.free
                and seeker.avoids.isdisjoint(company[table.code])
            )
        ]
        if choices:
            _, code = min(choices)
            seated.setdefault(code, []).append(seeker)
            company[code][seeker.identity] = seeker.rating
        else:
            left_over.append(seeker)
    return Plan(seated, left_over)


def _cost(seeker: Seeker, table: Vacancy, company: dict[str, int]) -> tuple[int, float]:
    """One's own place; then people who are gathering; then a bot's seat; then an empty table."""
    if seeker.identity in company:
        return 0, 0
    if not company:
        return 3, 0
    return 2 if table.playing else 1, abs(sum(company.values()) / len(company) - seeker.rating)
