"""A room's sockets on this node."""

from crazy_eights.node.link import Link, pack
from crazy_eights.node.services import Services
from crazy_eights.rooms.arrivals import banned, closed
from crazy_eights.rooms.change import Change
from crazy_eights.rooms.state import AT_THE_TABLE, Identity, Room
from crazy_eights.rooms.stored.snapshot import Revision
from crazy_eights.rooms.updates import Scene, Viewer
from crazy_eights_protocol.messages import Waiting
from crazy_eights_protocol.refusals import Close, TurnedAway


class Audience:
    __slots__ = ("_scene", "_services", "_viewers", "shown")

    def __init__(self, services: Services) -> None:
        self.shown: Revision | None = None  # what the sockets were last sent
        self._services = services
        self._viewers: dict[Link, Viewer] = {}
        self._scene: Scene | None = None

    def __len__(self) -> int:
        return len(self._viewers)

    def __contains__(self, link: Link) -> bool:
        return link in self._viewers

    def identities(self) -> set[Identity]:
        return {viewer.identity for viewer in self._viewers.values()}

    def admit(self, link: Link, viewer: Viewer) -> None:
        """Call it when the viewer's arrival has just been announced."""
        assert self._scene
        tabs = [tab for tab, other in self._viewers.items() if other.identity == viewer.identity]
        if len(tabs) >= self._services.limits.sockets_per_person:
            self._expel(tabs[0], TurnedAway(Close.TOO_MANY, "This game is open in too many tabs."))
        self._viewers[link] = viewer
        link.send_frame(pack(self._scene.sync(viewer, self._services.build)))

    def drop(self, link: Link) -> None:
        self._viewers.pop(link, None)

    def announce(self, revision: Revision, change: Change) -> None:
        scene, build = self._set_scene(revision, change, self._scene), self._services.build
        for link, viewer in self._viewers.items():
            link.send_frame(pack(scene.update(viewer, build)))

    def sync(self, revision: Revision) -> None:
        scene = self._set_scene(revision, Change(revision.room), None)
        for link, viewer in self._viewers.items():
            link.send_frame(pack(scene.sync(viewer, self._services.build)))

    def tell_to_wait(self) -> None:
        self.send_all(pack(Waiting()))

    def send_all(self, frame: bytes) -> None:
        for link in self._viewers:
            link.send_frame(frame)

    def dismiss(self, why: TurnedAway) -> None:
        for link in list(self._viewers):
            self._expel(link, why)

    def _set_scene(self, revision: Revision, change: Change, last: Scene | None) -> Scene:
        if change.scope == "room":
            for link, viewer in list(self._viewers.items()):
                if revision.room.role_of(viewer.identity) not in AT_THE_TABLE:
                    self._expel(link, _why_gone(revision.room, viewer.identity))
        self.shown = revision
        self._scene = Scene(change, revision.version, self._services.clock.now_ms(), last)
        return self._scene

    def _expel(self, link: Link, why: TurnedAway) -> None:
        del self._viewers[link]
        link.hang_up(why.code, why.reason)


def _why_gone(room: Room, identity: Identity) -> TurnedAway:
    if room.closed:
        return closed()
    match room.role_of(identity):
        case "banned":
            return banned()
        case "removed":
            return TurnedAway(Close.REMOVED, "The host removed you from this table.")
        case "left":
            return TurnedAway(Close.LEFT, "You left the table.")
    # Redis lost their arrival, or this node was taken for dead.
    return TurnedAway(Close.RESTART, "Please join again.")
