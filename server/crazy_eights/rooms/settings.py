"""From what a host asks for to a room's settings, and to a new room."""

from typing import Any

from msgspec import UNSET, Struct
from msgspec.structs import asdict, replace

from crazy_eights.daily.attempt import Attempt
from crazy_eights.daily.calendar import read_day
from crazy_eights.daily.deal import DAILY_RULES
from crazy_eights.rooms.lessons import LESSON_RULES
from crazy_eights.rooms.names import NAMELESS
from crazy_eights.rooms.seats import fill_with_bots
from crazy_eights.rooms.state import Identity, Person, Room, Table
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.settings import PRESETS, Settings, SettingsPatch

# Rooms whose settings are fixed, but for the bots' pace.
_FIXED = {
    "daily": Settings(rules=DAILY_RULES, seats=3, private=True),
    "lesson": Settings(rules=LESSON_RULES, seats=2, private=True),
}


def first_settings(patch: SettingsPatch, now_ms: int) -> Settings:
    given = _given(patch)
    kind = next((kind for kind in _FIXED if given.get(kind) is not None), None)
    if kind is None:
        return changed_settings(Settings(), patch)
    for key in given:
        if key not in (kind, "bot_delay_ms"):
            raise Refusal("bad_message", f"{key} cannot come with {kind}; only bot_delay_ms can.")
    if kind == "daily":
        given[kind] = read_day(given[kind], now_ms).isoformat()
    return replace(_FIXED[kind], **given)


def changed_settings(settings: Settings, patch: SettingsPatch) -> Settings:
    given = _given(patch)
    for kind in _FIXED:
        if given.get(kind) is not None:
            raise Refusal("bad_message", f"{kind} can be set only when a room is created.")
    rules = settings.rules if patch.preset is UNSET else PRESETS[patch.preset]
    given["rules"] = rules if patch.rules is UNSET else replace(rules, **_given(patch.rules))
    return replace(settings, **given)


def is_fixed(settings: Settings) -> bool:
    return settings.daily is not None or settings.lesson is not None


def new_room(
    code: str, settings: Settings, creator: Identity, now_ms: int, attempt: Attempt | None = None
) -> Room:
    table = Table(code, settings, creator, creator, [None] * settings.seats, attempt=attempt)
    table.seats[0] = Person(creator, NAMELESS, away_since_ms=now_ms)
    if is_fixed(settings):
        fill_with_bots(table)
    return Room(table)


def _given(patch: Struct) -> dict[str, Any]:
    return {key: value for key, value in asdict(patch).items() if value is not UNSET}
