"""Each person's list of games: kept up from what rooms report, and read back with names."""

import asyncio
from collections.abc import Iterable, Sequence

from crazy_eights.node.effects import Effects
from crazy_eights.people.history import (
    LEVELS,
    Result,
    head_to_head,
    public_id,
    result_for,
    solo_record,
)
from crazy_eights.people.open_games import open_game
from crazy_eights.rooms.effects import Entered, MatchEnded, Seated, TurnBegan
from crazy_eights.rooms.state import Identity
from crazy_eights.store.profiles import Look
from crazy_eights.store.redis.connection import STORE_ERRORS
from crazy_eights.store.store import Store
from crazy_eights_protocol.profile import FinishedGame, Form, FormPoint, OpenGame, Opponent, Rival

FORM_GAMES = 100
MAX_RIVALS = 20

_RETRY_S = 5


class History:
    def __init__(self, store: Store, effects: Effects) -> None:
        self._store = store
        effects.handle(Entered, self._note_arrival, "before_announcing")
        effects.handle(TurnBegan, self._note_turn)
        effects.handle(Seated, self._note_deal, "before_announcing")
        effects.handle(MatchEnded, self.count, "before_announcing")

    async def count(self, match: MatchEnded) -> None:
        async def count_for(seat: int, identity: Identity) -> None:
            result, player = result_for(seat, match), match.players[seat]
            record = solo_record(result, match.against) if match.against else None
            look = Look(player.name, player.face)
            if await self._store.histories.add_result(identity, result, record, look):
                await self._store.people.keep(identity)

        people = [(seat, each.identity) for seat, each in enumerate(match.players) if each.identity]
        await asyncio.gather(*(count_for(seat, identity) for seat, identity in people))

    async def all_tables(self, identity: Identity) -> list[str]:
        """Every room that may hold the person's name, even just after an upgrade."""
        await self._list_old_rooms_once()
        return await self._store.histories.tables(identity)

    async def open_games(self, identity: Identity) -> list[OpenGame]:
        async def look_at(code: str, noted_ms: int) -> OpenGame | None:
            room = await self._store.rooms.load_if_readable(code)
            return open_game(room, identity, noted_ms) if room else None

        tables = await self._store.histories.open_tables(identity)
        found = await asyncio.gather(*(look_at(*table) for table in tables.items()))
        return sorted(filter(None, found), key=lambda game: game.at_ms, reverse=True)

    async def finished_games(
        self, reader: Identity, results: Sequence[Result]
    ) -> list[FinishedGame]:
        wanted = {(who, each.kind) for each in results for who in (reader, *each.others().values())}
        people, upkeep = await self._opponents(reader, wanted), self._store.upkeep
        kept = await asyncio.gather(*(upkeep.has_round(each.code, each.round) for each in results))

        def player(result: Result, seat: int) -> Opponent:
            sitter = result.sitters[seat]
            if isinstance(sitter, int):
                return Opponent(bot=LEVELS[sitter])
            who = reader if seat == result.you else result.others().get(seat)
            return people[who, result.kind] if who else Opponent()

        return [
            FinishedGame(
                code=each.code,
                kind=each.kind,
                round=each.round,
                at_ms=each.at_ms,
                preset=each.preset,
                rules=each.rules,
                players=tuple(player(each, seat) for seat in range(len(each.sitters))),
                scores=each.scores,
                you=each.you,
                winner=each.winner,
                outcome=each.outcome,
                replay=replay,
            )
            for each, replay in zip(results, kept, strict=True)
        ]

    async def form(self, reader: Identity) -> Form:
        results = await self._store.histories.results(reader)
        tallies = head_to_head(results, MAX_RIVALS)
        people = await self._opponents(reader, [(tally.rival, "friends") for tally in tallies])
        return Form(
            games=tuple(FormPoint(each.at_ms, each.outcome) for each in results[:FORM_GAMES][::-1]),
            rivals=tuple(Rival(people[who, "friends"], *counts) for who, *counts in tallies),
        )

    async def list_old_rooms(self) -> None:
        """Rooms of format 1 never reported who entered. Once, this does it for them."""
        while True:
            try:
                return await self._list_old_rooms_once()
            except STORE_ERRORS:
                await asyncio.sleep(_RETRY_S)

    async def _list_old_rooms_once(self) -> None:
        upkeep, any_rooms = self._store.upkeep, False
        if await upkeep.old_rooms_are_listed():
            return
        async for code in upkeep.codes():
            any_rooms = True
            if room := await self._store.rooms.load_if_readable(code):
                people = room.at_the_table().items()
                unreported = [who for who, each in people if not (each.greetings or each.owner)]
                await self._note(code, unreported, room.moved_ms)
        if any_rooms:
            await upkeep.note_old_rooms_listed()

    async def _opponents(
        self, reader: Identity, wanted: Iterable[tuple[Identity, str]]
    ) -> dict[tuple[Identity, str], Opponent]:
        pairs = list(wanted)
        looks = await asyncio.gather(*(self._store.profiles.seen_as(*pair) for pair in pairs))
        return {
            pair: Opponent(public_id(pair[0], reader), *look)
            for pair, look in zip(pairs, looks, strict=True)
        }

    async def _note_arrival(self, entered: Entered) -> None:
        await self._note(entered.code, [entered.identity], entered.at_ms)

    async def _note_deal(self, seated: Seated) -> None:
        await self._note(seated.code, seated.identities, seated.at_ms)

    async def _note_turn(self, turn: TurnBegan) -> None:
        """Keeps a game over days among the latest, however many others are played meanwhile."""
        if room := await self._store.rooms.load_if_readable(turn.code):
            await self._note(turn.code, [turn.identity], room.moved_ms)

    async def _note(self, code: str, people: Iterable[Identity], at_ms: int) -> None:
        await asyncio.gather(*(self._store.histories.note_table(p, code, at_ms) for p in people))
