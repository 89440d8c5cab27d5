"""Each person's list of games: kept up from what rooms report, and read back with names."""

import asyncio
import contextlib
from collections.abc import Iterable, Sequence
from datetime import date

from crazy_eights.features.base import Context
from crazy_eights.features.batches import in_batches
from crazy_eights.features.history.open_games import open_game
from crazy_eights.features.history.results import (
    LEVELS,
    Result,
    head_to_head,
    result_for,
    solo_record,
)
from crazy_eights.features.history.store import Histories
from crazy_eights.features.people.ids import public_id
from crazy_eights.features.people.profiles import Profiles
from crazy_eights.features.people.record import Look
from crazy_eights.features.people.store import Gone
from crazy_eights.features.people.tables import Tables
from crazy_eights.rooms.effects import MatchEnded, MatchLeft
from crazy_eights.rooms.kinds.calendar import day_at, is_closed
from crazy_eights.rooms.state import Identity
from crazy_eights.store.rooms import RECORDS_KEPT
from crazy_eights_protocol.offline import is_offline_code
from crazy_eights_protocol.profile import FinishedGame, Form, FormPoint, OpenGame, Opponent, Rival

FORM_GAMES = 100
MAX_RIVALS = 20


class History:
    def __init__(self, context: Context) -> None:
        self._store = context.store
        self._clock = context.clock
        self._histories = context[Histories]
        self._profiles = context[Profiles]
        self._tables = context[Tables]

    async def count(self, match: MatchEnded) -> None:
        await self._add(match, range(len(match.players)), ended=True)

    async def count_left(self, left: MatchLeft) -> None:
        async def introduce(identity: Identity, look: Look) -> None:
            with contextlib.suppress(Gone):
                await self._histories.introduce(identity, left.so_far.kind, look)

        looks = {p.identity: Look(p.name, p.face) for p in left.so_far.players if p.identity}
        await asyncio.gather(*(introduce(*each) for each in looks.items()))
        await self._add(left.so_far, [left.seat], ended=False)

    async def _add(self, match: MatchEnded, seats: Iterable[int], ended: bool) -> None:
        async def count_for(seat: int, identity: Identity) -> None:
            result, player = result_for(seat, match, ended), match.players[seat]
            record = solo_record(result, match.against) if match.against else None
            look = Look(player.name, player.face)
            with contextlib.suppress(Gone):
                await self._histories.add_result(identity, result, record, look)

        people = [(seat, who) for seat in seats if (who := match.players[seat].identity)]
        await asyncio.gather(*(count_for(seat, identity) for seat, identity in people))

    async def open_games(self, identity: Identity) -> list[OpenGame]:
        async def look_at(code: str, noted_ms: int) -> OpenGame | None:
            room = await self._store.rooms.load_if_readable(code)
            return open_game(room, identity, noted_ms, self._clock.now_ms()) if room else None

        tables = await self._tables.open(identity)
        found = await in_batches(lambda table: look_at(*table), tables.items())
        return sorted(filter(None, found), key=lambda game: game.at_ms, reverse=True)

    async def finished_games(
        self, reader: Identity, results: Sequence[Result]
    ) -> list[FinishedGame]:
        wanted = {(who, each.kind) for each in results for who in (reader, *each.others().values())}
        people = await self._opponents(reader, wanted)
        kept = await in_batches(self._rounds_to_replay, results)

        def player(result: Result, seat: int) -> Opponent:
            sitter = result.sitters[seat]
            if isinstance(sitter, int):
                return Opponent(bot=LEVELS[sitter])
            who = reader if seat == result.you else result.others().get(seat)
            if who:
                return people[who, result.kind]
            return Opponent(name=dict(result.companions).get(seat))

        return [
            FinishedGame(
                code=each.code,
                kind=each.kind,
                round=each.round,
                at_ms=each.at_ms,
                preset=each.preset,
                rules=each.rules,
                rules_name=each.rules_name,
                players=tuple(player(each, seat) for seat in range(len(each.sitters))),
                scores=each.scores,
                you=each.you,
                winner=each.winner,
                outcome=each.outcome,
                rounds=rounds,
                left=each.left,
                daily=each.daily,
                ranking=each.ranking,
                sealed=self._is_sealed(each),
                replay=each.round in rounds,
                offline=is_offline_code(each.code),
            )
            for each, rounds in zip(results, kept, strict=True)
        ]

    async def form(self, reader: Identity) -> Form:
        results = await self._histories.results(reader)
        tallies = head_to_head(results, MAX_RIVALS)
        people = await self._opponents(reader, [(tally.rival, "friends") for tally in tallies])
        return Form(
            games=tuple(FormPoint(each.at_ms, each.outcome) for each in results[:FORM_GAMES][::-1]),
            rivals=tuple(Rival(people[who, "friends"], *counts) for who, *counts in tallies),
        )

    async def _rounds_to_replay(self, result: Result) -> tuple[int, ...]:
        if self._is_sealed(result):
            return ()
        first = result.first_round or result.round
        # A round that was left may never have ended.
        for last in range(result.round, max(first, result.round - (not result.ended)) - 1, -1):
            if await self._store.upkeep.has_round(result.code, last):
                return tuple(range(max(first, last - RECORDS_KEPT + 1), last + 1))
        return ()

    def _is_sealed(self, result: Result) -> bool:
        """A result that does not say which daily it was is taken for that of its own day."""
        day = date.fromisoformat(result.daily) if result.daily else day_at(result.at_ms)
        return result.kind == "daily" and not is_closed(day, self._clock.now_ms())

    async def _opponents(
        self, reader: Identity, wanted: Iterable[tuple[Identity, str]]
    ) -> dict[tuple[Identity, str], Opponent]:
        pairs = list(wanted)
        looks = await in_batches(lambda pair: self._profiles.seen_as(*pair), pairs)
        return {
            pair: Opponent(public_id(pair[0], reader), look.name, look.face)
            for pair, look in zip(pairs, looks, strict=True)
        }
