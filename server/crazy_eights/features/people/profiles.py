"""A person's name, face and preferences. The preferences are a part, as they may be large."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import UNSET
from msgspec.structs import replace

from crazy_eights.features.people.devices import Device
from crazy_eights.features.people.looks import look_of
from crazy_eights.features.people.record import Look, Person
from crazy_eights.features.people.store import Gone, People, Write
from crazy_eights.names.text import clean_name
from crazy_eights.rooms.state import Identity
from crazy_eights_protocol.profile import ProfilePatch
from crazy_eights_protocol.refusals import Refusal

MAX_PROFILE_BYTES = 32_768
MAX_TOPICS = 24

_MAX_NESTING = 12


class Profiles:
    def __init__(self, people: People) -> None:
        self._people = people

    async def preferences(self, identity: Identity) -> dict[str, Any]:
        stored = await self._people.read(identity, "GET", "preferences")
        return msgspec.json.decode(stored or b"{}", type=dict[str, Any])

    async def change(self, device: Device, patch: ProfilePatch) -> Device:
        """All of it, or nothing."""
        if _is_too_deep(patch.preferences, _MAX_NESTING):
            raise Refusal("bad_message", f"preferences may be nested {_MAX_NESTING} deep.")

        async def plan(person: Person) -> tuple[Person, Sequence[Write]]:
            if not person.admits(device.id):
                raise Gone
            if patch.version not in (None, person.profile_version):
                raise Refusal("stale", "The profile has changed since that version. Read it again.")
            version = person.profile_version + 1
            person = replace(person, look=_look(person.look, patch), profile_version=version)
            if not patch.preferences:
                return person, ()
            topics = await self.preferences(person.id) | patch.preferences
            return person, [("SET", "preferences", _encoded(topics))]

        return Device(device.id, await self._people.revise(device.identity, plan))

    async def seen_as(self, identity: Identity, kind: str) -> Look:
        return look_of(await self._people.load_heir(identity), kind)


def _look(before: Look, patch: ProfilePatch) -> Look:
    name = before.name
    if patch.name is not UNSET:
        name = clean_name(patch.name) if patch.name and patch.name.strip() else None
    return Look(name, before.face if patch.face is UNSET else patch.face)


def _encoded(topics: dict[str, Any]) -> bytes:
    topics = {topic: value for topic, value in topics.items() if value is not None}
    size = sum(len(msgspec.json.encode(value)) for value in topics.values())
    if len(topics) > MAX_TOPICS or size > MAX_PROFILE_BYTES:
        message = f"A profile holds at most {MAX_TOPICS} topics and {MAX_PROFILE_BYTES} bytes."
        raise Refusal("too_large", message, cause="profile_full")
    return msgspec.json.encode(topics)


def _is_too_deep(value: object, levels: int) -> bool:
    """What the request's decoder only just managed would fail inside a larger answer."""
    if isinstance(value, dict):
        value = list(value.values())
    if not isinstance(value, list):
        return False
    return levels == 0 or any(_is_too_deep(each, levels - 1) for each in value)
