"""What each socket is sent when a room changes: the whole view, or a patch to the one before."""

from collections.abc import Iterable

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from crazy_eights.game.state import Deal
from crazy_eights.game.view import events_seen, move_patches, seat_view
from crazy_eights.rooms.change import Change
from crazy_eights.rooms.clocks import clock_ms
from crazy_eights.rooms.kinds import daily, together
from crazy_eights.rooms.log import read_facts
from crazy_eights.rooms.state import Identity, Room
from crazy_eights.rooms.talk import last_lines
from crazy_eights.rooms.view import Place, place_of, public_game, seen_from, table_view
from crazy_eights_protocol.messages import PatchUpdate, Update
from crazy_eights_protocol.patches import Patch, patch_between, room_patches
from crazy_eights_protocol.views import GameView

_pack = msgspec.msgpack.Encoder().encode


class Viewer(Struct, gc=False):
    """One socket. `Updates` keeps `place` as it was last sent."""

    identity: Identity
    compact: bool
    device: str = ""
    place: Place = Place(0, None)
    looks_at: int | None = None  # on a shared device, the seat whose hand it asked for


class Updates:
    """Turns a room's versions, one after another, into a frame for each viewer."""

    __slots__ = ("_build", "_now_ms", "_room", "_show_seed", "_table", "_version")
    _room: Room
    _version: int
    _show_seed: bool

    def __init__(self, room: Room, version: int, now_ms: int, build: str) -> None:
        self._build = build
        self._note(room, version, now_ms)

    def sync(self, viewer: Viewer) -> bytes:
        room, show_seed = self._room, self._show_seed
        viewer.place = place = _place(room, viewer)
        events = events_seen(read_facts(room.log), place.you, show_seed)
        game = _own_game(room, public_game(room, self._now_ms, show_seed), place.you)
        table = seen_from(place, self._table)
        return _pack(
            Update(self._version, events, game, table, True, self._build, last_lines(room))
        )

    def next(self, change: Change, now_ms: int, viewers: Iterable[Viewer]) -> list[bytes]:
        """For the next version. The viewers must all be at its table."""
        before, room = self._room, change.room
        if change.scope == "room" or room.settings.open_hands or not (before.game and room.game):
            return self._after_any_change(change, now_ms, viewers)
        self._room, self._now_ms = room, now_ms
        self._version = version = self._version + 1
        patch, own_patches = move_patches(before.game, room.game, room.settings.rules)
        if room.settings.turn_seconds:
            patch["clock_ms"] = clock_ms(room, now_ms)
        for_the_rest = _pack(PatchUpdate(version, events_seen(change.facts, None), patch))
        frames, public = [], None
        for viewer in viewers:
            seat = viewer.place.you
            if not viewer.compact:
                public = public or public_game(room, now_ms, self._show_seed)
                events = events_seen(change.facts, seat)
                frames.append(_pack(Update(version, events, _own_game(room, public, seat))))
            elif seat in own_patches:
                events = events_seen(change.facts, seat)
                frames.append(_pack(PatchUpdate(version, events, patch | own_patches[seat])))
            else:
                frames.append(for_the_rest)
        return frames

    def _after_any_change(
        self, change: Change, now_ms: int, viewers: Iterable[Viewer]
    ) -> list[bytes]:
        before, table_before, room = self._room, self._table, change.room
        public_before = public_game(before, self._now_ms, self._show_seed)
        self._note(room, self._version + 1, now_ms)
        public = public_game(room, now_ms, self._show_seed)
        patch = patch_between(public_before, public) if public_before and public else None
        table_patch, seat_patches = room_patches(table_before, self._table)
        frames, renamed = [], _was_name_imposed(before, change)
        for viewer in viewers:
            was, place = viewer.place, _place(room, viewer)
            if renamed or _missed_the_deal(was, place, change):
                frames.append(self.sync(viewer))
                continue
            viewer.place = place
            events = events_seen(change.facts, place.you, self._show_seed)
            game = _own_game(room, public, place.you)
            room_patch = table_patch if place == was else table_patch | patch_between(was, place)
            if viewer.compact and patch is not None:
                own = _own_patch(_own_game(before, public_before, was.you), game)
                update = PatchUpdate(
                    self._version, events, patch | own, room_patch or None, seat_patches
                )
                frames.append(_pack(update))
            else:
                table = seen_from(place, self._table) if room_patch or seat_patches else None
                frames.append(_pack(Update(self._version, events, game, table)))
        return frames

    def _note(self, room: Room, version: int, now_ms: int) -> None:
        self._room, self._version, self._now_ms = room, version, now_ms
        self._show_seed = daily.may_show_seed(room, now_ms)
        self._table = table_view(room, now_ms)


def _place(room: Room, viewer: Viewer) -> Place:
    place = place_of(room, viewer.identity)
    if room.kind != "together":
        return place
    viewer.looks_at = together.still_looking(room, viewer.identity, viewer.looks_at)
    return replace(place, you=viewer.looks_at)


def _own_game(room: Room, public: GameView | None, seat: int | None) -> GameView | None:
    if public is None or room.game is None:
        return None
    return seat_view(public, room.game, room.settings.rules, seat)


def _own_patch(before: GameView | None, after: GameView | None) -> Patch:
    patch: Patch = {}
    if before and after and before.hand != after.hand:
        patch["hand"] = after.hand
    if before and after and before.legal != after.legal:
        patch["legal"] = after.legal
    return patch


def _missed_the_deal(before: Place, place: Place, change: Change) -> bool:
    """Whoever gets their seat back in a round is owed its events as that seat saw them."""
    if before.you is not None or place.you is None or change.room.phase == "lobby":
        return False
    return not any(isinstance(fact, Deal) for fact in change.facts)


def _was_name_imposed(before: Room, change: Change) -> bool:
    """Screens hold lines of talk under the old name, which only a sync replaces."""
    return not change.facts and any(
        person.name_imposed and who in before.people and before.people[who].name != person.name
        for who, person in change.room.people.items()
    )
