"""A room's sockets on this node."""

from crazy_eights.node.link import Link, pack
from crazy_eights.node.services import Services
from crazy_eights.rooms.change import Change
from crazy_eights.rooms.seating.arrivals import banned, closed
from crazy_eights.rooms.state import AT_THE_TABLE, Identity, Room
from crazy_eights.rooms.stored.snapshot import Revision
from crazy_eights.rooms.updates import Updates, Viewer
from crazy_eights_protocol.messages import Waiting
from crazy_eights_protocol.refusals import Close, TurnedAway


class Audience:
    __slots__ = ("_services", "_updates", "shown", "viewers")

    def __init__(self, services: Services) -> None:
        self.shown: Revision | None = None  # what the sockets were last sent
        self._services = services
        self.viewers: dict[Link, Viewer] = {}
        self._updates: Updates | None = None

    def identities(self) -> set[Identity]:
        return {viewer.identity for viewer in self.viewers.values()}

    def admit(self, link: Link, viewer: Viewer) -> None:
        """Call it when the viewer's arrival has just been announced."""
        assert self._updates
        tabs = [tab for tab, other in self.viewers.items() if other.identity == viewer.identity]
        if len(tabs) >= self._services.limits.sockets_per_person:
            self._expel(tabs[0], TurnedAway(Close.TOO_MANY, "This game is open in too many tabs."))
        self.viewers[link] = viewer
        link.send_frame(self._updates.sync(viewer))

    def drop(self, link: Link) -> None:
        self.viewers.pop(link, None)

    def announce(self, revision: Revision, change: Change) -> None:
        assert self._updates
        if change.scope == "room":
            self._expel_those_gone(revision.room)
        self.shown = revision
        frames = self._updates.next(change, self._services.clock.now_ms(), self.viewers.values())
        for at, link in enumerate(self.viewers):
            link.send_frame(frames[at])

    def sync(self, revision: Revision) -> None:
        self._expel_those_gone(revision.room)
        self.shown, now_ms = revision, self._services.clock.now_ms()
        self._updates = Updates(revision.room, revision.version, now_ms, self._services.build)
        for link, viewer in self.viewers.items():
            link.send_frame(self._updates.sync(viewer))

    def tell_to_wait(self) -> None:
        self.send_all(pack(Waiting()))

    def send_all(self, frame: bytes) -> None:
        for link in self.viewers:
            link.send_frame(frame)

    def dismiss(self, why: TurnedAway) -> None:
        for link in list(self.viewers):
            self._expel(link, why)

    def _expel_those_gone(self, room: Room) -> None:
        for link, viewer in list(self.viewers.items()):
            person = room.people.get(viewer.identity)
            # A creator has a seat before any hello, so that Redis may have lost only the hello.
            if person is None or person.role not in AT_THE_TABLE or not person.greetings:
                self._expel(link, _why_gone(room, viewer.identity))

    def _expel(self, link: Link, why: TurnedAway) -> None:
        del self.viewers[link]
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
