"""Counts matches into their players' circles, and reads the months back with names."""

import asyncio
import secrets
from collections import Counter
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
        lines = await self._people.load_lines(won)
        listed = Counter(code for line in lines for code in {c for p in line for c in p.circles})
        shared = [code for code, players in listed.items() if players > 1]
        await asyncio.gather(*(self._count_in(code, match, won) for code in shared))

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
        try:
            await self._count_members(code, match, won)
        except Gone:  # One of them has just been deleted or merged.
            await self._count_members(code, match, won)

    async def _count_members(
        self, code: str, match: MatchEnded, won: Mapping[Identity, bool]
    ) -> None:
        """The circle is read first. It may still hold a merged player in place of their heir."""
        circle = await self._circles.load(code)
        lines = await self._people.load_lines(won)
        members = {
            line[-1].id: has_won
            for line, has_won in zip(lines, won.values(), strict=True)
            if circle and line[-1].state == "live" and any(p.id in circle.members for p in line)
        }
        if len(members) > 1:
            for who in members:
                await self._people.write(who, ("SADD", _PART, code))
            await self._store.count(code, match, members)

    async def _circles_of(self, identity: Identity) -> list[str]:
        return sorted(
            code.decode() for code in await self._people.read(identity, "SMEMBERS", _PART)
        )


def _name_of(person: Person) -> str | None:
    names = (look_of(person, at).name for at in (None, "friends", "cup"))
    return next(filter(None, names), None)
