"""Fills a site. The numbers are the usual size: at ten times, most are at the product's limit."""

import asyncio
from collections.abc import Iterator
from datetime import timedelta
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from crazy_eights.features.circles.store import CircleStore
from crazy_eights.features.circles.week import CIRCLE_CODE_LENGTH
from crazy_eights.features.cups.cup import Draw, Entry
from crazy_eights.features.cups.entries import Entries
from crazy_eights.features.cups.store import CupStore
from crazy_eights.features.daily.keys import DailyKeys
from crazy_eights.features.daily.store import DailyStore
from crazy_eights.features.history.results import Result
from crazy_eights.features.history.store import Histories
from crazy_eights.features.moderation.blocks import BlockStore
from crazy_eights.features.moderation.decisions import BanInForce, LogEntry, Moderation
from crazy_eights.features.moderation.reports import Line, Named, Report, Reports
from crazy_eights.features.online.rating_store import RatingStore
from crazy_eights.features.people.access import hash_token
from crazy_eights.features.people.record import Look
from crazy_eights.features.people.store import People
from crazy_eights.features.people.tables import Tables
from crazy_eights.features.seasons.store import SeasonStore
from crazy_eights.learn.puzzles.play import shipped
from crazy_eights.node.clock import Clock
from crazy_eights.node.opening import new_code, store_new_room
from crazy_eights.rooms.effects import Placing
from crazy_eights.rooms.kinds.calendar import DAY_MS, day_at
from crazy_eights.rooms.state import FixtureResult
from crazy_eights_protocol.api import DailyResult
from crazy_eights_protocol.cups import CupWanted
from crazy_eights_protocol.profile import SoloRecord
from tests.support.dailies import known_deal
from tests.support.device import OfflinePlayer
from tests.support.records import long_round
from tests.support.site import Site, eventually
from tools.harness.player import new_token

PREFIX = "c8:"
# Each has all of the below. Ann stays, and the others are renamed, merged or deleted.
REGULARS = ("ann", "bob", "cy", "di")
PEOPLE = 100  # each banned, reported, in the log, and blocking the regulars
GAMES = 100  # each at its own table, with another opponent
SOLO_RECORDS = 2000
DAILIES = 36
BLOCKS = 19
CIRCLES, MEMBERS, MONTHS = 1, 9, 12
CUPS, ENTRANTS, CUP_ROUNDS = 2, 49, 2
RATED = 10
MOVES = 200  # in one long round


async def fill(redis_url: str, scale: int) -> dict[str, Any]:
    """Returns what the scripts need to know of it."""
    async with Site(redis_url, 1, Clock(), key_prefix=PREFIX) as site:
        filler = _Filler(site, scale)
        for step in (filler.people, filler.games, filler.dailies, filler.circles, filler.cups):
            await step()
        await filler.conduct()
        return filler.known | {"puzzle": list(shipped())[-1]}


class _Filler:
    def __init__(self, site: Site, scale: int) -> None:
        self.site, self.scale, self.context = site, scale, site.nodes[0].context
        self.now_ms, self.chance = site.clock.now_ms(), Random(8)
        self.known: dict[str, Any] = {name: new_token() for name in (*REGULARS, "new", "heir")}
        self.known |= {f"{name}_id": hash_token(token) for name, token in self.known.items()}
        self.regulars = [self.known[f"{name}_id"] for name in REGULARS]
        self.others = [f"{number:032x}" for number in range(PEOPLE * scale)]

    async def people(self) -> None:
        for number, who in enumerate((*self.regulars, *self.others)):
            look = Look(f"Player {number}")
            looks = {"look": look, "seen_as": {"friends": look}, "rating_listed": True}
            await self.context[People].change(who, lambda was, new=looks: replace(was, **new))
        for number, who in enumerate(self.others[: RATED * self.scale]):
            placings = {who: Placing("Other", 0), self.regulars[0]: Placing("Ann", number % 2)}
            await self.context[RatingStore].count(f"{number}", placings, self.now_ms)

    async def games(self) -> None:
        """Copies of a table at which the regulars really played."""
        site, services, tokens = self.site, self.context.services, map(self.known.get, REGULARS)
        code = await site.create(self.known["ann"], seats=4, rules={"target": None})
        players = [await site.join(code, *each) for each in zip(REGULARS, tokens, strict=True)]
        await players[0].do("start")
        await asyncio.gather(*(player.play_to("match_over") for player in players))
        for player in players:
            await player.drop()
        await eventually(lambda: code not in self.context.node.rooms)
        room, rooms = (await site.stored(code)).room, services.store.rooms
        played = {1: await rooms.record(code, 1)}
        codes = [await store_new_room(services, room) for _ in range(GAMES * self.scale)]
        for each in codes:
            await rooms.add_records(each, played)
        await rooms.add_records(code, {1: long_round(MOVES * self.scale, self.regulars)})
        solo = [
            SoloRecord(f"K7M2QX-{n}", self.now_ms - n * 3_600_000, "medium", 1, "win")
            for n in range(SOLO_RECORDS * self.scale)
        ]
        for seat, who in enumerate(self.regulars):
            results = map(msgspec.msgpack.encode, self._results(seat, codes))
            await self.context[People].write(who, ("RPUSH", "games", *results))
            await self.context[Histories].add_records(who, solo)
            await self.context[Tables].add(who, codes)
        offline = OfflinePlayer().deal(seats=2, rules={"target": 50 * self.scale}).finish_match()
        self.known |= {"played": code, "offline": offline, "solo": msgspec.to_builtins(solo[:1000])}

    def _results(self, seat: int, codes: list[str]) -> Iterator[Result]:
        for number, (code, other) in enumerate(zip(codes, self.others, strict=True)):
            sitters = tuple(None if at == seat else bytes.fromhex(other) for at in range(4))
            at_ms, scores = self.now_ms - number * 3_600_000, (0, 10, 20, 30)
            yield Result(code, 1, at_ms, "friends", "classic", {}, sitters, scores, seat, 0, 1, 1)

    async def dailies(self) -> None:
        days = [day_at(self.now_ms) - timedelta(ago) for ago in range(-1, DAILIES * self.scale)]
        for day in days[:9]:
            await self.context[DailyStore].keep_deal(day, known_deal("2026-06-15"))
        won = [DailyResult(str(day), "won", 9, 9, True, None) for day in days[2:]]
        fields = [part for each in won for part in (each.date, msgspec.json.encode(each))]
        for who in (*self.regulars, *self.others[: MEMBERS * self.scale]):
            await self.context[People].write(who, ("HSET", "dailies", *fields))
        standings = dict.fromkeys(range(5, 45), len(self.others))
        await self.site.redis.hset(DailyKeys(PREFIX).daily_standings(days[1]), mapping=standings)
        self.known["closed_day"] = days[4]

    async def circles(self) -> None:
        members = (*self.regulars, *self.others[: MEMBERS * self.scale])
        months = {
            f"{day_at(self.now_ms - ago * 30 * DAY_MS):%Y-%m}": msgspec.json.encode(
                {who: (self.chance.randrange(30), 30) for who in members}
            )
            for ago in range(MONTHS * self.scale)
        }
        for _ in range(CIRCLES * self.scale):
            code = self.known["circle"] = new_code(CIRCLE_CODE_LENGTH)
            for at, who in enumerate(members):
                await self.context[CircleStore].join(code, who, None if at else "Family")
            await self.site.redis.hset(self.context[SeasonStore].key(code), mapping=months)
            for who in self.regulars:
                await self.context[People].write(who, ("SADD", "seasons", code))

    async def cups(self) -> None:
        """With one round to go."""
        rounds, others = CUP_ROUNDS * self.scale, self.others[: ENTRANTS * self.scale]
        entries = tuple(Entry(who, f"Entrant {number}") for number, who in enumerate(others))
        for _ in range(CUPS * self.scale):
            played = tuple(tuple(self._cup_round(len(entries) + 4)) for _ in range(rounds - 1))
            copy = await self.context[Entries].create(self.regulars[0], CupWanted("Cup", 4, rounds))
            code = self.known["cup"] = copy.cup.code
            for name, who in zip(REGULARS, self.regulars, strict=True):
                await self.context[Entries].join(code, who, name)
            await self.context[CupStore].change(
                code,
                lambda cup, done=played: replace(cup, entries=cup.entries + entries, rounds=done),
            )

    def _cup_round(self, entrants: int) -> Iterator[Draw]:
        order = self.chance.sample(range(entrants), entrants)
        for at in range(0, entrants - 3, 4):
            yield Draw("222222", tuple(order[at : at + 4]), FixtureResult((0, 1, 2, 3), (), ()))

    async def conduct(self) -> None:
        context, now_ms = self.context, self.now_ms
        for number, identity in enumerate(self.others[2:]):
            who = Named(identity, "W" * 24)
            evidence = (Line(who, "ü" * 200),) * 10, (who.name,) * 8, ("wow",) * 10
            report = Report(
                f"{number:012x}", now_ms, "K7M2QX", "public", "talk", who, who, *evidence
            )
            await context[Reports].file(report)
            await context[Moderation].log(LogEntry(now_ms, "Olga", "ban", identity, "r" * 300))
            await context[Moderation].ban(BanInForce(identity, "r" * 300, now_ms + 10**9), 0)
            for regular in self.regulars[1:]:
                await context[BlockStore].block(identity, regular, "Regular", now_ms)
        for regular in self.regulars:
            for identity in self.others[: BLOCKS * self.scale]:
                await context[BlockStore].block(regular, identity, "Other", now_ms)
