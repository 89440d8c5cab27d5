"""Compact updates. A patch maps the fields to overwrite to their values, with nil for one that is
now null or left out."""

from functools import cache
from typing import Any, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import astuple, fields

from crazy_eights_protocol.views import GameView, RoomView, SeatView

Patch: TypeAlias = dict[str, Any]
View = TypeVar("View", bound=Struct)


def patch_between(before: View, after: View) -> Patch:
    return {
        name: None if new == default else new
        for (name, default), old, new in zip(
            _defaults(type(after)), astuple(before), astuple(after), strict=True
        )
        if old is not new and old != new
    }


def room_patches(before: RoomView, after: RoomView) -> tuple[Patch, list[Patch] | None]:
    """The patch to the room, and those to its seats if they are all still taken."""
    patch = patch_between(before, after)
    if "seats" not in patch or len(before.seats) != len(after.seats):
        return patch, None
    pairs = zip(before.seats, after.seats, strict=True)
    seats = [patch_between(old, new) for old, new in pairs if old and new]
    if len(seats) < len(after.seats):
        return patch, None
    del patch["seats"]
    return patch, seats


class Patcher:
    """Makes one socket's decoded messages whole, as they would be without `compact`."""

    def __init__(self) -> None:
        self._game: Patch = {}
        self._room: Patch = {}

    def whole(self, message: Patch) -> Patch:
        if message.get("t") != "update":
            return message
        if "patch" in message:
            message = dict(message)
            message["game"] = _patched(self._game, message.pop("patch"), GameView)
            if "room_patch" in message or "seat_patches" in message:
                room = message["room"] = _patched(
                    self._room, message.pop("room_patch", {}), RoomView
                )
                if patches := message.pop("seat_patches", None):
                    pairs = zip(room["seats"], patches, strict=True)
                    room["seats"] = [_patched(seat, patch, SeatView) for seat, patch in pairs]
        self._game, self._room = message["game"], message.get("room", self._room)
        return message


def _patched(view: Patch, patch: Patch, kind: type[Struct]) -> Patch:
    view = view | patch
    for name, value in patch.items():
        if value is None and name not in _required(kind):
            del view[name]
    return view


@cache
def _defaults(kind: type[Struct]) -> tuple[tuple[str, object], ...]:
    return tuple((field.encode_name, field.default) for field in fields(kind))


@cache
def _required(kind: type[Struct]) -> frozenset[str]:
    return frozenset(field.encode_name for field in fields(kind) if field.required)
