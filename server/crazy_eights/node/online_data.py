"""What play with strangers holds about a person, for export and for deletion."""

from crazy_eights.node.node import Node
from crazy_eights.node.ratings import own_rating
from crazy_eights.rooms.state import Identity


async def export_online(node: Node, identity: Identity) -> object:
    """It says that the person was reported, but never by whom."""
    store, now_ms = node.services.store, node.services.clock.now_ms()
    reports, sanctions = (
        await store.reports.all(),
        await store.moderation.sanctions(identity, now_ms),
    )
    return {
        "rating": await own_rating(node.services, identity),
        "blocks": list((await store.conduct.blocks(identity)).values()),
        "left_matches_at_ms": await store.conduct.walkouts(identity),
        "reports_made": [
            {"at_ms": each.at_ms, "reason": each.reason, "about": each.about.name}
            for each in reports
            if each.by.id == identity
        ],
        "reported_for": [each.reason for each in reports if each.about.id == identity],
        "said_in_reports": sorted(
            {line.text for each in reports for line in each.talk if line.speaker.id == identity}
        ),
        "banned": sanctions.banned,
        "imposed_name": sanctions.name,
    }


async def erase_online(node: Node, identity: Identity) -> None:
    """A ban stays until it runs out, or deleting oneself would lift it."""
    store, now_ms = node.services.store, node.services.clock.now_ms()
    await store.matchmaking.forget(identity)
    await store.ratings.forget(identity, now_ms)
    await store.conduct.forget(identity)
    await store.reports.forget(identity)
    await store.moderation.rename(identity, None, now_ms)
