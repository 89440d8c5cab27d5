from datetime import UTC, datetime

from crazy_eights.features.base import Context, Feature
from crazy_eights.features.moderation import admin_routes, conduct_routes
from crazy_eights.features.moderation.blocks import BlockStore
from crazy_eights.features.moderation.bulletin import Bulletin
from crazy_eights.features.moderation.census import Census
from crazy_eights.features.moderation.decisions import Moderation
from crazy_eights.features.moderation.reports import Reports
from crazy_eights.features.people.store import People
from crazy_eights.node.hooks import Hooks
from crazy_eights.rooms.effects import MatchEnded
from crazy_eights.rooms.seating.arrivals import Caller, banned
from crazy_eights.rooms.state import Identity


def build(context: Context) -> Feature:
    store, clock = context.store, context.clock
    blocks = context.provide(BlockStore(context[People]))
    census = context.provide(Census(store))
    moderation = context.provide(Moderation(store, context[People]))
    reports = context.provide(Reports(store))
    bulletin = context.provide(Bulletin(context))

    async def admit(caller: Caller) -> Caller:
        sanctions = await moderation.sanctions(caller.person, clock.now_ms())
        if sanctions.banned:
            raise banned()
        return caller._replace(imposed_name=sanctions.name)

    async def count(ended: MatchEnded) -> None:
        day = datetime.fromtimestamp(ended.at_ms / 1000, UTC).date()
        await census.count_match(day, ended.id)

    async def export(identity: Identity) -> dict[str, object]:
        """It says that the person was reported, but never by whom."""
        filed, sanctions = await reports.all(), await moderation.sanctions(identity, clock.now_ms())
        said = {line.text for each in filed for line in each.talk if line.speaker.id == identity}
        held = {
            "blocks": list((await blocks.blocks(identity)).values()),
            "reports_made": [
                {"at_ms": each.at_ms, "reason": each.reason, "about": each.about.name}
                for each in filed
                if each.by.id == identity
            ],
            "reported_for": [each.reason for each in filed if each.about.id == identity],
            "said_in_reports": sorted(said),
            "banned": sanctions.banned,
            "imposed_name": sanctions.name,
        }
        return {"online": held}

    async def erase(identity: Identity) -> None:
        await blocks.forget(identity)
        await reports.forget(identity)

    return Feature(
        routes=[*conduct_routes.routes, *admin_routes.routes],
        later_effects={MatchEnded: count},
        hooks=Hooks(
            admit=admit, blockers=blocks.blockers, greet=bulletin.greeting, chores=(bulletin.run,)
        ),
        export=export,
        erase=erase,
        merge=blocks.merge,
        inherit=blocks.inherit,
    )
