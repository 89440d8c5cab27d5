"""Closes this node's sockets of a device that can no longer act as their person."""

import asyncio
import contextlib
from collections import defaultdict

from crazy_eights.features.base import Context
from crazy_eights.features.people.devices import Devices
from crazy_eights.features.people.record import DeviceId
from crazy_eights.features.people.store import SHUT_OUT_FRESH_MS, People
from crazy_eights.node.live_room import LiveRoom
from crazy_eights.rooms.state import Identity
from crazy_eights.store.redis.connection import STORE_ERRORS
from crazy_eights_protocol.refusals import Close, Refusal, TurnedAway

_EVERY_S = 1.0
_AT_ONCE = 200


def signed_out() -> TurnedAway:
    return TurnedAway(Close.SIGNED_OUT, "This device has been signed out.")


class SocketWatch:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._people = context[People]
        self._checked_ms = 0
        self._one_at_a_time = asyncio.Lock()

    async def run(self) -> None:
        while True:
            await self._context.services.redis_up.wait()
            await self.check()
            await asyncio.sleep(_EVERY_S)

    async def check(self) -> None:
        """A check that fails is made good by the next."""
        people = self._people
        async with self._one_at_a_time:
            with contextlib.suppress(Refusal, *STORE_ERRORS):
                now_ms = self._context.clock.now_ms()
                since_ms, key = now_ms - SHUT_OUT_FRESH_MS, people.keys.shut_out()
                fresh = await people.ask("ZRANGE", key, since_ms, "+inf", "BYSCORE")
                if now_ms - self._checked_ms > SHUT_OUT_FRESH_MS // 2:  # It may have missed news.
                    await self._check(None)
                elif fresh:
                    await self._check({identity.decode() for identity in fresh})
                self._checked_ms = now_ms

    async def _check(self, among: set[Identity] | None) -> None:
        sockets: dict[Identity, list[tuple[LiveRoom, str, DeviceId]]] = defaultdict(list)
        for number, room in enumerate(list(self._context.node.rooms.values()), 1):
            if number % _AT_ONCE == 0:
                await asyncio.sleep(0)  # Looking at them all would hold up every table's moves.
            for viewer in room.table.viewers.values():
                identity = viewer.identity.partition("/")[0]  # A screen's starts with its owner's.
                if among is None or identity in among:
                    sockets[identity].append((room, viewer.identity, viewer.device))
        identities = list(sockets)
        for start in range(0, len(identities), _AT_ONCE):
            for person in await self._people.load_all(identities[start : start + _AT_ONCE]):
                for room, identity, device in sockets[person.id]:
                    if not person.admits(device):
                        await self._close(room, identity, device)

    async def _close(self, room: LiveRoom, identity: Identity, device: DeviceId) -> None:
        is_signed_out = (await self._context[Devices].find(device)).signed_out
        why = signed_out() if is_signed_out else TurnedAway(Close.RESTART, "Please join again.")
        room.dismiss(why, lambda viewer: (viewer.identity, viewer.device) == (identity, device))
