"""A cup on a Site."""

import asyncio

from tests.features.people.calls import call, refusal
from tests.support.site import eventually
from tools.harness.player import new_token

QUICK = {"hand_size": 3}


class Night:
    """`night.tokens` are the players' by name. The organiser does not play."""

    def __init__(self, site, code, organiser):
        self.site, self.code, self.organiser, self.tokens = site, code, organiser, {}

    @classmethod
    async def of(cls, site, *names, path="/cups", organiser=None, **wanted):
        organiser = organiser or new_token()
        wanted = {"name": "Friday", "seats": 2, "rounds": 2, "rules": QUICK} | wanted
        night = cls(site, (await call(site, "POST", path, organiser, wanted))["code"], organiser)
        for name in names:
            await night.join(name)
        return night

    async def ask(self, method, path="", body=None, by=None, node=0):
        token = self.tokens[by] if by else self.organiser
        return await call(self.site, method, f"/cups/{self.code}{path}", token, body, node)

    async def refusal(self, method, path="", body=None, by=None):
        token = self.tokens[by] if by else self.organiser
        return await refusal(self.site, method, f"/cups/{self.code}{path}", token, body)

    async def join(self, name, token=None):
        self.tokens.setdefault(name, token or new_token())
        node = len(self.tokens) % len(self.site.nodes)
        return await self.ask("POST", "/players", {"name": name}, name, node)

    async def start(self, round, node=0):
        return await self.ask("POST", "/rounds", {"round": round}, node=node)

    async def sit(self, name, node=0):
        table = (await self.ask("GET", by=name))["table"]
        return await self.site.join(table, "Some other name", self.tokens[name], node)

    async def play(self, round):
        await self.start(round)
        nodes = len(self.site.nodes)
        players = [await self.sit(name, at % nodes) for at, name in enumerate(self.tokens)]
        await asyncio.gather(*(player.play_to("match_over") for player in players))
        await eventually(lambda: self.has_phase("between", "over"))
        return players

    async def has_phase(self, *phases):
        return (await self.ask("GET"))["phase"] in phases

    async def rows(self, *fields):
        standings = (await self.ask("GET"))["standings"]
        return {row["name"]: tuple(row[field] for field in fields) for row in standings}
