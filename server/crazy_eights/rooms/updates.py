"""What each socket is sent when a room changes: the whole view, or a patch to the one before."""

from msgspec import Struct

from crazy_eights.game.state import Deal
from crazy_eights.game.view import events_seen, seat_view
from crazy_eights.rooms import daily
from crazy_eights.rooms.change import Change
from crazy_eights.rooms.log import read_facts
from crazy_eights.rooms.state import Identity
from crazy_eights.rooms.talk import last_lines
from crazy_eights.rooms.view import Place, place_of, public_game, seen_from, table_view
from crazy_eights_protocol.messages import PatchUpdate, Update
from crazy_eights_protocol.patches import Patch, patch_between, room_patches
from crazy_eights_protocol.values import Card
from crazy_eights_protocol.views import GameView, Legal, RoomView


class Viewer(Struct, gc=False):
    """One socket, and its own part of what it was last sent. A `Scene` keeps that up to date."""

    identity: Identity
    compact: bool
    place: Place | None = None
    hand: tuple[Card, ...] = ()
    legal: Legal | None = None


class Scene:
    """One version of a room, with what all its viewers share worked out once."""

    def __init__(self, change: Change, version: int, now_ms: int, last: "Scene | None") -> None:
        """`last` is the scene of the version before, which the viewers have been sent."""
        room = change.room
        self._change = change
        self._version = version
        self._show_seed = daily.may_show_seed(room, now_ms)
        self._public: GameView | None = public_game(room, now_ms, self._show_seed)
        self._table: RoomView = (
            last._table if last and change.scope == "move" else table_view(room, now_ms)
        )
        self._game_patch: Patch | None = None
        self._table_patch: Patch = {}
        self._seat_patches: list[Patch] | None = None
        if last and last._public and self._public:
            self._game_patch = patch_between(last._public, self._public)
            if self._public.clock_ms is not None:  # A socket may have been synced in between.
                self._game_patch["clock_ms"] = self._public.clock_ms
        if last and change.scope == "room":
            self._table_patch, self._seat_patches = room_patches(last._table, self._table)

    def sync(self, viewer: Viewer, build: str) -> Update:
        viewer.place = place = place_of(self._change.room, viewer.identity)
        game = self._game(place.you)
        viewer.hand, viewer.legal = (game.hand, game.legal) if game else ((), None)
        events = events_seen(read_facts(self._change.room.log), place.you, self._show_seed)
        room = seen_from(place, self._table)
        return Update(self._version, events, game, room, True, build, last_lines(self._change.room))

    def update(self, viewer: Viewer, build: str) -> Update | PatchUpdate:
        change, before = self._change, viewer.place
        place = before if change.scope == "move" else place_of(change.room, viewer.identity)
        if before is None or place is None or _missed_the_deal(before, place, change):
            return self.sync(viewer, build)
        events = events_seen(change.facts, place.you, self._show_seed)
        game, patch, hand, legal = (
            self._game(place.you),
            self._game_patch,
            viewer.hand,
            viewer.legal,
        )
        viewer.place = place
        viewer.hand, viewer.legal = (game.hand, game.legal) if game else ((), None)
        room_changed = self._table_patch or self._seat_patches or place != before
        if not viewer.compact or game is None or patch is None:
            room = seen_from(place, self._table) if room_changed else None
            return Update(self._version, events, game, room)
        if game.hand != hand:
            patch = patch | {"hand": game.hand}
        if game.legal != legal:
            patch = patch | {"legal": game.legal}
        if not room_changed:
            return PatchUpdate(self._version, events, patch)
        room_patch = self._table_patch | patch_between(before, place)
        return PatchUpdate(self._version, events, patch, room_patch or None, self._seat_patches)

    def _game(self, seat: int | None) -> GameView | None:
        room, public = self._change.room, self._public
        if public is None or room.game is None:
            return None
        return seat_view(public, room.game, room.settings.rules, seat)


def _missed_the_deal(before: Place, place: Place, change: Change) -> bool:
    """Whoever gets their seat back in a round is owed its events as that seat saw them."""
    if before.you is not None or place.you is None or change.room.phase == "lobby":
        return False
    return not any(isinstance(fact, Deal) for fact in change.facts)
