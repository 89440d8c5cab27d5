"""Ratings as players are shown them."""

import asyncio

from crazy_eights.node.services import Services
from crazy_eights.rooms.state import Identity
from crazy_eights.store.ratings import Rated, month_of
from crazy_eights_protocol.online import MonthlyTable, OwnRating, RatedPlayer, RatingPoint


async def own_rating(services: Services, identity: Identity) -> OwnRating:
    store = services.store.ratings
    history, listed = await asyncio.gather(store.history(identity), store.is_listed(identity))
    now = history[0] if history else Rated()
    points = tuple(
        RatingPoint(each.match, each.at_ms, each.skill.rating, each.skill.uncertainty)
        for each in reversed(history)
    )
    return OwnRating(now.skill.rating, now.skill.uncertainty, now.matches, listed, points)


async def monthly_table(services: Services, asker: Identity | None) -> MonthlyTable:
    store, now_ms = services.store, services.clock.now_ms()
    rows = await store.ratings.table(month_of(now_ms))
    sanctions = await store.moderation.sanctions_of(list(rows), now_ms)
    players = tuple(
        RatedPlayer(name or row.name, row.skill.rating, row.skill.uncertainty, identity == asker)
        for (identity, row), (banned, name) in zip(rows.items(), sanctions, strict=True)
        if not banned
    )
    return MonthlyTable(month_of(now_ms), players)
