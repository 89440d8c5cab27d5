"""Ratings as players are shown them."""

import asyncio

from crazy_eights.features.base import Context
from crazy_eights.features.moderation.decisions import Moderation
from crazy_eights.features.online.rating_store import Rated, RatingStore, month_of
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
    players = tuple(
        RatedPlayer(name or row.name, row.skill.rating, row.skill.uncertainty, identity == asker)
        for (identity, row), (banned, name) in zip(rows.items(), sanctions, strict=True)
        if not banned
    )
    return MonthlyTable(month_of(now_ms), players)
