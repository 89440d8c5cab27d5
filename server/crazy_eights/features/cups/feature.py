from crazy_eights.features.base import Context, Feature
from crazy_eights.features.cups.entries import Entries
from crazy_eights.features.cups.rounds import Rounds
from crazy_eights.features.cups.routes import preview, routes
from crazy_eights.features.cups.store import CupStore
from crazy_eights.features.cups.views import exported
from crazy_eights.features.cups.watching import Watching
from crazy_eights.rooms.effects import FixtureDecided
from crazy_eights.rooms.state import Identity


def build(context: Context) -> Feature:
    context.provide(CupStore(context.services))
    rounds = context.provide(Rounds(context))
    entries = context.provide(Entries(context))
    context.provide(Watching(context))

    async def export(identity: Identity) -> dict[str, object]:
        return {"cups": [exported(copy, identity) async for copy in entries.of(identity)]}

    return Feature(
        routes=routes,
        pages={"/club": None, "/cup/{code}": preview, "/cup/{code}/{view:path}": preview},
        effects={FixtureDecided: rounds.count},
        export=export,
        erase=entries.erase,
        merge=entries.merge,
        rename=entries.impose,
    )
