from crazy_eights.features.base import Context, Feature
from crazy_eights.features.learning.accuracy import AccuracyLog
from crazy_eights.features.learning.routes import routes
from crazy_eights.features.learning.workers import Workers
from crazy_eights.node.hooks import Hooks
from crazy_eights.rooms.state import Identity


def build(context: Context) -> Feature:
    workers = context.provide(Workers(context.services.replays))
    log = context.provide(AccuracyLog(context))

    async def export(identity: Identity) -> dict[str, object]:
        return {"accuracy": await log.kept(identity)}

    # The log is a part of the person, and is erased with them.
    return Feature(
        routes=routes,
        pages={"/puzzles": None, "/puzzles/{id}": None},
        hooks=Hooks(close=workers.close),
        export=export,
        merge=log.merge,
    )
