"""What follows from play with strangers, outside its room. Each handler is safe to repeat."""

from datetime import UTC, datetime

from crazy_eights.node.effects import Effects
from crazy_eights.rooms.effects import (
    ContestDecided,
    ListingChanged,
    MatchEnded,
    SeatCameFree,
    WalkedOut,
)
from crazy_eights.store.store import Store


def handle_online_effects(effects: Effects, store: Store) -> None:
    async def rate(done: ContestDecided) -> None:
        await store.ratings.count(f"{done.code}:{done.match}", done.placings, done.at_ms)

    async def note_walkout(left: WalkedOut) -> None:
        await store.conduct.note_walkout(left.identity, f"{left.code}:{left.match}", left.at_ms)

    async def offer(free: SeatCameFree) -> None:
        await store.matchmaking.offer(free.wanted, free.code, free.at_ms)

    async def relist(changed: ListingChanged) -> None:
        stored = await store.rooms.load(changed.code)  # Effects come in any order.
        if stored and stored.room.on_the_list:
            await store.listings.add(changed.code)
        else:
            await store.listings.remove(changed.code)

    async def count(ended: MatchEnded) -> None:
        day = datetime.fromtimestamp(ended.at_ms / 1000, UTC).date()
        await store.census.count_match(day, f"{ended.code}:{ended.match}")

    effects.handle(ContestDecided, rate, "before_announcing")
    effects.handle(WalkedOut, note_walkout, "before_announcing")
    effects.handle(SeatCameFree, offer, "before_announcing")
    effects.handle(ListingChanged, relist, "before_announcing")
    effects.handle(MatchEnded, count)
