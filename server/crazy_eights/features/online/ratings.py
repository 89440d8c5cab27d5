"""Ratings as players are shown them."""

import asyncio

from crazy_eights.features.base import Context
from crazy_eights.features.moderation.decisions import Moderation
from crazy_eights.features.online.rating_store import Rated, RatingStore, month_of
from crazy_eights.features.people.looks import look_of
from crazy_eights.features.people.record import Person
from crazy_eights.features.people.store import People
from crazy_eights.rooms.state import Identity
from crazy_eights_protocol.online import MonthlyTable, OwnRating, RatedPlayer, RatingPoint


async def own_rating(context: Context, identity: Identity) -> OwnRating:
    store = context[RatingStore]
    history, listed = await asyncio.gather(store.history(identity), store.is_listed(identity))
    now = history[0] if history else Rated()
    points = tuple(
        RatingPoint(each.match, each.at_ms, each.skill.rating, each.skill.uncertainty)
        for each in reversed(history)
    )
    return OwnRating(now.skill.rating, now.skill.uncertainty, now.matches, listed, points)


async def monthly_table(context: Context, asker: Identity | None) -> MonthlyTable:
    now_ms = context.clock.now_ms()
    rows = await context[RatingStore].table(month_of(now_ms))
    sanctions = await context[Moderation].sanctions_of(list(rows), now_ms)
    people = await context[People].load_all(rows)
    players = tuple(
        RatedPlayer(_name(person, row), row.skill.rating, row.skill.uncertainty, person.id == asker)
        for person, row, (banned, _) in zip(people, rows.values(), sanctions, strict=True)
        if person.state == "live" and not banned
    )
    return MonthlyTable(month_of(now_ms), players)


def _name(person: Person, row: Rated) -> str:
    """A program may have no profile, and a first match's name may not have reached the record."""
    return look_of(person, among_strangers=True).name or look_of(person, "public").name or row.name
