"""From what a host asks for to a room's settings."""

from typing import Any

from msgspec import UNSET, Struct
from msgspec.structs import asdict, replace

from crazy_eights.game.playability import check_rules
from crazy_eights.names.text import clean_text
from crazy_eights.rooms.change import Draft
from crazy_eights.rooms.kinds.policy import policy
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.rules import PRESETS, patched
from crazy_eights_protocol.settings import Settings, SettingsPatch, same_game
from crazy_eights_protocol.values import MAX_SEATS

LONGEST_LIVE_TURN_S = 300


def given(patch: Struct) -> dict[str, Any]:
    return {key: value for key, value in asdict(patch).items() if value is not UNSET}


def changed_settings(settings: Settings, patch: SettingsPatch) -> Settings:
    changes = given(patch)
    for key in ("daily", "lesson", "here", "open_hands"):
        if changes.get(key) not in (None, (), False):
            raise Refusal("bad_message", f"{key} can be set only when a room is created.")
    rules = settings.rules if patch.preset is UNSET else PRESETS[patch.preset]
    changes["rules"] = rules if patch.rules is UNSET else patched(rules, patch.rules)
    # A name is for the rules that it came with.
    kept = settings.rules_name if same_game(settings.rules, changes["rules"]) else None
    changes["rules_name"] = clean_text(changes.get("rules_name", kept) or "") or None
    settings = replace(settings, **changes)
    check_settings(settings)
    check_listing(settings, patch)
    return settings


def check_listing(settings: Settings, patch: SettingsPatch) -> None:
    if patch.listed is True and settings.private:
        raise Refusal("bad_message", "A locked table cannot be listed. Unlock it first.")


def check_settings(settings: Settings) -> None:
    check_rules(settings.rules, settings.seats)
    if not settings.slow and (settings.turn_seconds or 0) > LONGEST_LIVE_TURN_S:
        message = f"turn_seconds must be from 5 to {LONGEST_LIVE_TURN_S}, unless slow is true."
        raise Refusal("bad_message", message, cause="turn_too_long")


def may_add_seat(settings: Settings) -> bool:
    try:
        check_settings(replace(settings, seats=settings.seats + 1))
    except Refusal:
        return False
    return settings.seats < MAX_SEATS


def set_settings(draft: Draft, settings: Settings) -> None:
    room, count = draft.room, settings.seats
    least = max(room.seated(), default=0) + 1
    if count < least:
        message = f"seats must be at least {least}, or a person loses theirs."
        raise Refusal("bad_message", message, cause="seat_taken", values={"least": least})
    kind = room.kind if settings.private else policy(room).unlocks_as or room.kind
    draft.set(settings=settings, kind=kind, seats=(*room.seats, *[None] * count)[:count])
