"""How well a person played their latest rounds.

A round is judged when the person next asks, and not when it ends, so that play costs nothing more.
The figure is then kept, and outlasts the round's record.
"""

import asyncio
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

import msgspec

from crazy_eights.features.base import Context
from crazy_eights.features.history.results import Result
from crazy_eights.features.history.store import Histories
from crazy_eights.features.learning.workers import Workers
from crazy_eights.features.people.record import Person
from crazy_eights.features.people.store import People, Write
from crazy_eights.learn.choices import accuracies
from crazy_eights.rooms.state import Identity
from crazy_eights.rooms.stored.finished import sitters_in
from crazy_eights_protocol.learn import RoundAccuracy

KEPT_ROUNDS = 100
_PART = "accuracy"


class _Round(NamedTuple):
    """Stored by position, and sorts as time does. `at_ms` is when its game ended."""

    at_ms: int
    code: str
    round: int
    seat: int
    accuracy: int | None = None  # None if the seat had no choice


class AccuracyLog:
    def __init__(self, context: Context) -> None:
        self._rooms = context.store.rooms
        self._people = context[People]
        self._histories = context[Histories]
        self._workers = context[Workers]

    async def kept(self, identity: Identity) -> tuple[RoundAccuracy, ...]:
        return tuple(
            RoundAccuracy(each.code, each.round, each.seat, each.at_ms, each.accuracy)
            for each in await self._read(identity)
            if each.accuracy is not None
        )

    async def up_to_date(self, identity: Identity) -> tuple[RoundAccuracy, ...]:
        kept, results = await asyncio.gather(
            self._read(identity), self._histories.results(identity)
        )
        if new := await self._unjudged(identity, kept, results):
            seats = [(stored, round.seat) for round, stored in new.items()]
            figures = await self._workers.slow(accuracies, seats)
            judged = zip(new, figures, strict=False)  # The oldest may have to wait for next time.
            await self._add(identity, [round._replace(accuracy=f) for round, f in judged])
        return await self.kept(identity)

    async def merge(self, former: Identity, heir: Identity) -> None:
        if brought := await self._read(former):
            await self._add(heir, brought)

    async def _unjudged(
        self, identity: Identity, kept: Sequence[_Round], results: Sequence[Result]
    ) -> dict[_Round, bytes]:
        """Newest first, each with its stored round."""
        played = (
            _Round(each.at_ms, each.code, number, each.you)
            for each in results
            for number in range(each.round, (each.first_round or each.round) - 1, -1)
        )
        judged = {(each.code, each.round) for each in kept}
        new = [each for each in islice(played, KEPT_ROUNDS) if each[1:3] not in judged]
        found = await asyncio.gather(*(self._if_own(identity, each) for each in new))
        return {each: stored for each, stored in zip(new, found, strict=True) if stored}

    async def _if_own(self, identity: Identity, round: _Round) -> bytes | None:
        """A person may have come late to a game or left it, or played under an earlier profile."""
        stored = await self._rooms.record(round.code, round.round)
        sitter = sitters_in(stored)[round.seat][0] if stored else None
        if sitter and sitter != identity:
            sitter = (await self._people.load_heir(sitter)).id
        return stored if sitter == identity else None

    async def _add(self, identity: Identity, rounds: Iterable[_Round]) -> None:
        async def plan(person: Person) -> tuple[Person, Sequence[Write]]:
            both = {each[1:3]: each for each in (*rounds, *await self._read(identity))}
            latest = sorted(both.values())[-KEPT_ROUNDS:]
            return person, [("SET", _PART, msgspec.msgpack.encode(latest))]

        await self._people.revise(identity, plan)

    async def _read(self, identity: Identity) -> list[_Round]:
        stored = await self._people.read(identity, "GET", _PART)
        return msgspec.msgpack.decode(stored, type=list[_Round]) if stored else []
