"""A person's export. It walks the list of features, so it cannot forget one."""

import asyncio

import msgspec

from crazy_eights.features.base import Context
from crazy_eights.features.batches import in_pieces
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


async def indented(held: dict[str, object]) -> bytes:
    """As JSON, with a line for each entry of a list. It can be megabytes, so it takes turns."""
    sections = []
    for name, section in held.items():
        if section and isinstance(section, list):
            entries = await in_pieces(msgspec.json.encode, section)
            text = b"[\n  %s\n]" % b",\n  ".join(entries)
        else:
            text = msgspec.json.format(msgspec.json.encode(section))
        sections.append(b"%s: %s" % (msgspec.json.encode(name), text))
        await asyncio.sleep(0)
    return b"{\n%s\n}" % b",\n".join(sections)
