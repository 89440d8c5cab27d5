"""Counts matches into their players' circles, and reads the months back with names."""

import asyncio
import secrets
from collections import defaultdict
from collections.abc import Mapping

from crazy_eights.features.base import Context
from crazy_eights.features.circles.store import CircleStore
from crazy_eights.features.people.looks import look_of
from crazy_eights.features.people.record import Person
from crazy_eights.features.people.store import Gone, People
from crazy_eights.features.seasons.months import month_at, outcomes, placed, winners
from crazy_eights.features.seasons.store import SeasonStore
from crazy_eights.rooms.effects import MatchEnded
from crazy_eights.rooms.state import Identity
from crazy_eights_protocol.cups import Season, SeasonRow, SeasonWinners

PAST_MONTHS_SHOWN = 120

# A person's part: every circle in whose months they stand, though they may have left it.
_PART = "seasons"


class Seasons:
    def __init__(self, context: Context) -> None:
        self._clock = context.clock
        self._people = context[People]
        self._circles = context[CircleStore]
        self._store = context[SeasonStore]

    async def count(self, match: MatchEnded) -> None:
        """In each circle that two of its players are in."""
        won = outcomes(match)
        if len(won) < 2:
            return
        by_circle: dict[str, dict[Identity, bool]] = defaultdict(dict)
        people = await asyncio.gather(*map(self._people.load_heir, won))
        for person, has_won in zip(people, won.values(), strict=True):
            for code in person.circles if person.state == "live" else ():
                by_circle[code][person.id] = has_won
        shared = [(code, members) for code, members in by_circle.items() if len(members) > 1]
        await asyncio.gather(*(self._count_in(code, match, members) for code, members in shared))

    async def view(self, circle: str, reader: Identity) -> Season:
        months, now = await self._store.months(circle), month_at(self._clock.now_ms())
        month = months.get(now, {})
        past = sorted((name for name in months if name < now), reverse=True)[:PAST_MONTHS_SHOWN]
        best = {name: found for name in past if (found := winners(months[name]))}
        named = {*month, *(who for found in best.values() for who in found)}
        names = {each.id: _name_of(each) for each in await self._people.load_all(named)}
        return Season(
            month=now,
            standings=tuple(
                SeasonRow(place, names[who], *month[who], you=who == reader)
                for place, who in placed(month)
            ),
            winners=tuple(
                SeasonWinners(name, tuple(names[who] for who in found))
                for name, found in best.items()
            ),
        )

    async def export(self, identity: Identity) -> dict[str, object]:
        held = [
            {"circle": circle, "month": name, **month[identity]._asdict()}
            for circle in await self._circles_of(identity)
            for name, month in sorted((await self._store.months(circle)).items())
            if identity in month
        ]
        return {"seasons": held}

    async def erase(self, identity: Identity) -> None:
        """Their tallies stay, as nobody's, so that no past month gets a new winner."""
        for circle in await self._circles_of(identity):
            await self._store.pass_on(circle, identity, secrets.token_hex(8))

    async def merge(self, former: Identity, heir: Identity) -> None:
        for circle in await self._circles_of(former):
            await self._people.write(heir, ("SADD", _PART, circle))
            await self._store.pass_on(circle, former, heir)

    async def _count_in(self, code: str, match: MatchEnded, won: Mapping[Identity, bool]) -> None:
        circle = await self._circles.load(code)
        members = {who: won[who] for who in won if circle and who in circle.members}
        for who in list(members) if len(members) > 1 else ():
            try:
                await self._people.write(who, ("SADD", _PART, code))
            except Gone:
                del members[who]
        if len(members) > 1:
            await self._store.count(code, match, members)

    async def _circles_of(self, identity: Identity) -> list[str]:
        return sorted(
            code.decode() for code in await self._people.read(identity, "SMEMBERS", _PART)
        )


def _name_of(person: Person) -> str | None:
    names = (look_of(person, at).name for at in (None, "friends", "cup"))
    return next(filter(None, names), None)
