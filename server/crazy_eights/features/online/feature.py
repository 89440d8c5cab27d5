from crazy_eights.features.base import Context, Feature
from crazy_eights.features.online.listings import Listings
from crazy_eights.features.online.matchmaker import Matchmaker
from crazy_eights.features.online.queues import MatchStore
from crazy_eights.features.online.rating_store import RatingStore
from crazy_eights.features.online.ratings import own_rating
from crazy_eights.features.online.routes import routes
from crazy_eights.features.online.walkouts import Walkouts
from crazy_eights.features.people.store import People
from crazy_eights.names.decency import load_lists
from crazy_eights.rooms.effects import ContestDecided, ListingChanged, SeatCameFree, WalkedOut
from crazy_eights.rooms.state import Identity


def build(context: Context) -> Feature:
    store = context.store
    listings = context.provide(Listings(store))
    queues = context.provide(MatchStore(store))
    ratings = context.provide(RatingStore(store, context[People]))
    walkouts = context.provide(Walkouts(context[People]))
    context.provide(Matchmaker(context))
    load_lists()

    async def rate(done: ContestDecided) -> None:
        await ratings.count(done.id, done.placings, done.at_ms)

    async def note_walkout(left: WalkedOut) -> None:
        await walkouts.note(left.identity, left.id, left.at_ms)

    async def offer(free: SeatCameFree) -> None:
        await queues.offer(free.wanted, free.code, free.at_ms)

    async def relist(changed: ListingChanged) -> None:
        stored = await store.rooms.load(changed.code)  # Effects come in any order.
        if stored and stored.room.on_the_list:
            await listings.add(changed.code)
        else:
            await listings.remove(changed.code)

    async def export(identity: Identity) -> dict[str, object]:
        rating, left_at_ms = await own_rating(context, identity), await walkouts.of(identity)
        return {"online": {"rating": rating, "left_matches_at_ms": left_at_ms}}

    async def erase(identity: Identity) -> None:
        await queues.forget(identity)
        await ratings.unlist(identity, context.clock.now_ms())

    return Feature(
        routes=routes,
        pages={"/online": None},
        effects={
            ContestDecided: rate,
            WalkedOut: note_walkout,
            SeatCameFree: offer,
            ListingChanged: relist,
        },
        export=export,
        erase=erase,
        merge=ratings.merge,
    )
