"""Who gets in and how fast they may talk: the limits on sockets and addresses, at work."""

from functools import partial

from crazy_eights.node.clock import Alarm
from crazy_eights.node.link import Link
from crazy_eights.node.replica import No
from crazy_eights.node.services import Services
from crazy_eights_protocol.refusals import Close, Refusal, TurnedAway

_TOO_MANY_CODES = "Too many wrong codes came from this address; wait a minute."


class Admission:
    def __init__(self, services: Services) -> None:
        limits = services.limits
        self.sockets = 0
        self.reactions = limits.rate(limits.reactions_per_minute)
        self.new_rooms = limits.rate(limits.rooms_per_minute)
        self.requests = limits.rate(limits.requests_per_minute)
        self.wrong_codes = limits.rate(limits.wrong_codes_per_minute)
        self._messages = limits.rate(limits.messages_per_minute)
        # A socket that is refused as often again is flooding, and is closed.
        self._excess = limits.rate(limits.messages_per_minute)
        self._services = services
        self._silent: dict[str, dict[Link, Alarm]] = {}

    def enter(self, link: Link, address: str) -> None:
        limits, clock = self._services.limits, self._services.clock
        self.sockets += 1
        silent = self._silent.get(address, {})
        if limits.rate_limits and len(silent) >= limits.silent_sockets:
            # The oldest goes, so that silent sockets cannot keep a neighbour from their seat.
            self._cut(next(iter(silent)), address, Close.TRY_LATER, "Too many silent sockets.")
        reason = f"No hello came within {limits.hello_seconds} seconds."
        self._silent.setdefault(address, {})[link] = clock.call_at(
            clock.now_ms() + limits.hello_seconds * 1000,
            partial(self._cut, link, address, Close.BAD_HELLO, reason),
        )

    def greeted(self, link: Link, address: str) -> None:
        silent = self._silent.get(address, {})
        if link in silent:
            silent.pop(link).cancel()
            if not silent:
                del self._silent[address]

    def leave(self, link: Link, address: str) -> None:
        self.sockets -= 1
        self.greeted(link, address)

    def check_stranger(self, address: str) -> None:
        """The limits for somebody who holds no seat in the room. One's own seat has none."""
        if not self.wrong_codes.has_room(address):
            raise TurnedAway(Close.TOO_MANY, _TOO_MANY_CODES)
        if self.sockets > self._services.limits.sockets:
            raise TurnedAway(Close.TRY_LATER, "This server is full.")

    def check_code_allowance(self, address: str) -> None:
        if not self.wrong_codes.has_room(address):
            raise Refusal("rate_limited", _TOO_MANY_CODES)

    def why_not(self, no: No, address: str) -> TurnedAway:
        """How to close a socket whose hello failed."""
        if isinstance(no, Refusal):
            code = Close.BAD_HELLO if no.code == "bad_message" else Close.TRY_LATER
            return TurnedAway(code, no.message)
        if no.code == Close.NO_ROOM and not self.wrong_codes.take(address):
            return TurnedAway(Close.TOO_MANY, _TOO_MANY_CODES)
        return no

    def check_rate(self, link: Link) -> None:
        if not self._messages.has_room(link):
            raise Refusal("rate_limited", "Too many messages; slow down.")

    def count_message(self, link: Link) -> TurnedAway | None:
        if self._messages.take(link) or self._excess.take(link):
            return None
        return TurnedAway(Close.TOO_MANY, "Too many messages.")

    def tidy(self) -> None:
        by_socket = (self._messages, self._excess)
        for rate in (self.reactions, self.new_rooms, self.requests, self.wrong_codes, *by_socket):
            rate.forget_full()

    def _cut(self, link: Link, address: str, code: Close, reason: str) -> None:
        self.greeted(link, address)
        self._services.metrics.refusals.labels(code).inc()
        link.hang_up(code, reason)
