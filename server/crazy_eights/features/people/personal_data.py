"""A person's export. It walks the list of features, so it cannot forget one."""

import asyncio

import msgspec

from crazy_eights.features.base import Context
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
    """As JSON, a section at a time: together they can be megabytes."""
    sections = []
    for name, section in held.items():
        await asyncio.sleep(0)
        text = msgspec.json.format(msgspec.json.encode({name: section}))
        sections.append(text.removeprefix(b"{\n").removesuffix(b"\n}"))
    return b"{\n%s\n}" % b",\n".join(sections)
