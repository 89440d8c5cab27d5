"""A room's sockets on this node, and what each is sent when the room changes."""

from crazy_eights.node.link import Link, pack
from crazy_eights.node.services import Services
from crazy_eights.rooms.log import read_facts
from crazy_eights.rooms.snapshot import Snapshot
from crazy_eights.rooms.state import Facts, Identity, Table
from crazy_eights.rooms.view import Place, Scene, places, table_view
from crazy_eights_protocol.messages import Waiting
from crazy_eights_protocol.refusals import Close, TurnedAway


class Audience:
    __slots__ = ("_members", "_services")

    def __init__(self, services: Services) -> None:
        self._services = services
        self._members: dict[Link, tuple[Identity, Place]] = {}

    def __len__(self) -> int:
        return len(self._members)

    def __contains__(self, link: Link) -> bool:
        return link in self._members

    def identities(self) -> set[Identity]:
        return {identity for identity, _ in self._members.values()}

    def admit(self, link: Link, identity: Identity, snapshot: Snapshot) -> None:
        tabs = [other for other, (who, _) in self._members.items() if who == identity]
        if len(tabs) >= self._services.limits.sockets_per_person:
            self._expel(tabs[0], TurnedAway(Close.TOO_MANY, "This game is open in too many tabs."))
        place = places(snapshot.room.table)[identity]
        self._members[link] = identity, place
        link.send_frame(pack(self._scene(snapshot).sync(place, self._services.build)))

    def drop(self, link: Link) -> None:
        self._members.pop(link, None)

    def announce(self, before: Snapshot, after: Snapshot, facts: Facts | None = None) -> None:
        """`after` must be stored, and follow `before`. Its `facts` are read from it if need be."""
        facts = read_facts(after.news) if facts is None else facts
        scene, table, moved = self._scene(after), None, set()
        is_news = False
        if after.room.table is not before.room.table or after.room.in_lobby != before.room.in_lobby:
            table, moved = table_view(after.room), self._find_places(after.room.table)
            is_news = table != table_view(before.room)
        for_watchers: dict[tuple[Place, bool], bytes] = {}
        for link, (_, place) in self._members.items():
            told = is_news or link in moved
            frame = for_watchers.get((place, told)) if place.seat is None else None
            if frame is None:
                frame = pack(scene.update(place, facts, table if told else None))
                if place.seat is None:
                    for_watchers[place, told] = frame
            link.send_frame(frame)

    def sync(self, snapshot: Snapshot) -> None:
        self._find_places(snapshot.room.table)
        scene = self._scene(snapshot)
        for link, (_, place) in self._members.items():
            link.send_frame(pack(scene.sync(place, self._services.build)))

    def tell_to_wait(self) -> None:
        for link in self._members:
            link.send_frame(pack(Waiting()))

    def dismiss(self, why: TurnedAway) -> None:
        for link in list(self._members):
            self._expel(link, why)

    def _scene(self, snapshot: Snapshot) -> Scene:
        return Scene(snapshot.room, snapshot.version, self._services.clock.now_ms())

    def _find_places(self, table: Table) -> set[Link]:
        """Closes the sockets that have no place any more, and returns those with a new one."""
        found, moved = places(table), set()
        for link, (identity, place) in list(self._members.items()):
            if identity not in found:
                self._expel(link, _why_gone(table, identity))
            elif found[identity] != place:
                self._members[link] = identity, found[identity]
                moved.add(link)
        return moved

    def _expel(self, link: Link, why: TurnedAway) -> None:
        del self._members[link]
        link.hang_up(why.code, why.reason)


def _why_gone(table: Table, identity: Identity) -> TurnedAway:
    if identity in table.removed:
        return TurnedAway(Close.REMOVED, "The host removed you from this table.")
    if identity in table.left:
        return TurnedAway(Close.LEFT, "You left the table.")
    # Redis lost their arrival, or this node was taken for dead.
    return TurnedAway(Close.RESTART, "Please join again.")
