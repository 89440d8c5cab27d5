from crazy_eights.features.base import Context, Feature
from crazy_eights.features.history.history import History
from crazy_eights.features.history.routes import routes
from crazy_eights.features.history.store import Histories
from crazy_eights.features.people.store import People
from crazy_eights.features.people.tables import Tables
from crazy_eights.rooms.effects import MatchEnded, MatchLeft
from crazy_eights.rooms.state import Identity


def build(context: Context) -> Feature:
    histories = context.provide(Histories(context[People], context[Tables]))
    history = context.provide(History(context))

    async def export(identity: Identity) -> dict[str, object]:
        games = await history.finished_games(identity, await histories.results(identity))
        return {"games": games, "records": await histories.records(identity)}

    return Feature(
        routes=routes,
        pages={"/history": None},
        effects={MatchEnded: history.count, MatchLeft: history.count_left},
        export=export,
        merge=histories.merge,
    )
