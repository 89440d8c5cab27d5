"""Export and deletion. Both walk the list of features, so they cannot forget one."""

from crazy_eights.features.base import Context
from crazy_eights.features.people.devices import People
from crazy_eights.rooms.state import Identity


async def export_person(context: Context, identity: Identity) -> dict[str, object]:
    """Features that fill the same section share it."""
    held: dict[str, object] = {"format": "crazy-eights-person", "version": 1}
    for feature in context.features:
        for name, section in (await feature.export(identity) if feature.export else {}).items():
            earlier = held.get(name)
            if isinstance(earlier, dict) and isinstance(section, dict):
                section = earlier | section
            held[name] = section
    return held


async def erase_person(context: Context, identity: Identity) -> None:
    """The person's own keys go last, so that a deletion that fails can be asked for again."""
    for feature in context.features:
        if feature.erase:
            await feature.erase(identity)
    await context[People].erase(identity)
