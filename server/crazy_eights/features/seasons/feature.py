from crazy_eights.features.base import Context, Feature
from crazy_eights.features.people.store import People
from crazy_eights.features.seasons.routes import routes
from crazy_eights.features.seasons.seasons import Seasons
from crazy_eights.features.seasons.store import SeasonStore
from crazy_eights.rooms.effects import MatchEnded


def build(context: Context) -> Feature:
    store = context.provide(SeasonStore(context.store))
    seasons = context.provide(Seasons(context))
    # Past winners are kept for as long as their circle is.
    context[People].kept_with.append(lambda person: map(store.key, person.circles))
    return Feature(
        routes=routes,
        effects={MatchEnded: seasons.count},
        export=seasons.export,
        erase=seasons.erase,
        merge=seasons.merge,
    )
