"""The points at which a node asks the features. It knows nothing else of them."""

from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from typing import Any, TypeAlias

from crazy_eights.rooms.seating.arrivals import Caller
from crazy_eights.rooms.state import Identity, Room
from crazy_eights_protocol.commands import Hello

Amendment: TypeAlias = Callable[[Room], Room]


@dataclass(frozen=True, kw_only=True)
class Hooks:
    """One feature's. Features are asked in the order of their list."""

    # Who a token stands for, given the generation that it names. The first that has this answers.
    identify: Callable[[str, str | None], Awaitable[Identity]] | None = None
    # Adds what it knows of somebody who says hello, or raises TurnedAway.
    admit: Callable[[Caller], Awaitable[Caller]] | None = None
    # The people at whose tables this one is not welcome.
    blockers: Callable[[Identity], Awaitable[frozenset[Identity]]] | None = None
    # The name that must stand for this person, whatever they were called at the time.
    imposed_name: Callable[[Identity], Awaitable[str | None]] | None = None
    # A frame for a socket that has just had its sync.
    greet: Callable[[], bytes | None] | None = None
    # Completes a room that somebody has asked for, before it is first stored.
    furnish: Callable[[Room], Awaitable[Room]] | None = None
    # Runs when somebody asks for a deal. What it returns is applied to the room that is dealt.
    before_deal: Callable[[Room, Identity], Awaitable[Amendment | None]] | None = None
    # Each runs as a task for as long as the node does, and `close` when they have been stopped.
    chores: tuple[Callable[[], Coroutine[Any, Any, None]], ...] = ()
    close: Callable[[], Awaitable[None]] | None = None


class AllHooks:
    def __init__(self) -> None:
        self.each: list[Hooks] = []

    async def identify(self, token: str, generation: str | None) -> Identity:
        identify = next(hooks.identify for hooks in self.each if hooks.identify)
        return await identify(token, generation)

    async def caller(self, hello: Hello, strangers_may_type: bool) -> Caller:
        caller = Caller("", "", hello, strangers_may_type=strangers_may_type)
        for hooks in self.each:
            if hooks.admit:
                caller = await hooks.admit(caller)
        return caller._replace(blocked_by=await self.blockers(caller.person))

    async def blockers(self, identity: Identity) -> frozenset[Identity]:
        found = [await hooks.blockers(identity) for hooks in self.each if hooks.blockers]
        return frozenset().union(*found)

    async def imposed_name(self, identity: Identity) -> str | None:
        found = [await hooks.imposed_name(identity) for hooks in self.each if hooks.imposed_name]
        return next(filter(None, found), None)

    def greetings(self) -> list[bytes]:
        return [frame for hooks in self.each if hooks.greet and (frame := hooks.greet())]

    async def furnish(self, room: Room) -> Room:
        for hooks in self.each:
            if hooks.furnish:
                room = await hooks.furnish(room)
        return room

    async def before_deal(self, room: Room, identity: Identity) -> Amendment:
        found = [await each.before_deal(room, identity) for each in self.each if each.before_deal]

        def amend(stored: Room) -> Room:
            for amendment in filter(None, found):
                stored = amendment(stored)
            return stored

        return amend
