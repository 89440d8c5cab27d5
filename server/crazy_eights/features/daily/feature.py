from crazy_eights.features.base import Context, Feature
from crazy_eights.features.daily.dailies import Dailies
from crazy_eights.features.daily.routes import preview, preview_of_home, routes
from crazy_eights.features.daily.store import DailyStore
from crazy_eights.features.people.store import People
from crazy_eights.node.hooks import Hooks
from crazy_eights.rooms.effects import DailyPlayed
from crazy_eights.rooms.state import Identity


def build(context: Context) -> Feature:
    store = context.provide(DailyStore(context.store, context[People]))
    dailies = context.provide(Dailies(context))

    async def export(identity: Identity) -> dict[str, object]:
        return {"dailies": sorted(await store.history(identity), key=lambda each: each.date)}

    return Feature(
        routes=routes,
        pages={"/daily": preview, "/": preview_of_home},
        effects={DailyPlayed: dailies.count},
        hooks=Hooks(
            furnish=dailies.furnish,
            before_deal=dailies.before_deal,
            chores=(dailies.tend,),
            close=dailies.close,
        ),
        export=export,
        erase=store.erase,
        merge=store.merge,
    )
