"""Who gets in and how fast they may talk: the limits on sockets and addresses, at work."""

from functools import partial

from crazy_eights.node.clock import Alarm
from crazy_eights.node.limits import rate_limited
from crazy_eights.node.link import Link
from crazy_eights.node.replica import No, no_room
from crazy_eights.node.services import Services
from crazy_eights.rooms.state import Identity
from crazy_eights_protocol.refusals import Close, Refusal, TurnedAway, Values

_TOO_MANY_CODES = "Too many wrong codes came from this address; wait a minute."
_FULL_RETRY_AFTER_S = 60


async def check_storage(services: Services, size_bytes: int = 0) -> None:
    """For whatever would store more, and is neither a game in play nor a deletion."""
    if not await services.store.health.has_room_for(size_bytes):
        message = "This server's storage is nearly full, so only games in play can go on."
        values: Values = {"retry_after_s": _FULL_RETRY_AFTER_S}
        raise Refusal("unavailable", message, cause="server_nearly_full", values=values)


async def check_may_open(services: Services, creator: Identity) -> None:
    """Counts a new room against its creator, unless Redis has no room for one."""
    limits, store = services.limits, services.store
    await check_storage(services)
    if limits.rate_limits:
        count, day_left_s = await store.openings.count(creator)
        if count > limits.rooms_per_day:
            message = f"A token may create {limits.rooms_per_day} rooms a day."
            raise rate_limited("too_many_rooms_today", message, day_left_s)


class Admission:
    def __init__(self, services: Services) -> None:
        limits = services.limits
        self.sockets = 0
        self._reactions = limits.rate(limits.reactions_per_minute)
        self._lines = limits.rate(limits.lines_per_minute)
        self._reports = limits.rate(limits.reports_per_minute)
        self.wrong_secrets = limits.rate(limits.wrong_secrets_per_minute)
        self._new_rooms = limits.rate(limits.rooms_per_minute)
        self._requests = limits.rate(limits.requests_per_minute)
        self.wrong_codes = limits.rate(limits.wrong_codes_per_minute)
        self.wrong_phrases = limits.rate(limits.wrong_phrases_per_minute)
        self._profile_changes = limits.rate(limits.profile_changes_per_minute)
        self._bulk_requests = limits.rate(limits.bulk_requests_per_minute)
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
        self.wrong_codes.check(address, "too_many_wrong_codes", _TOO_MANY_CODES)

    async def is_expired(self, code: str | None) -> bool:
        """Of a code that names no room. To come back to an expired table is not to guess."""
        return code is not None and await self._services.store.openings.was_opened(code)

    async def why_no_room(self, code: str | None, address: str) -> TurnedAway:
        if await self.is_expired(code) or self.wrong_codes.take(address):
            return no_room()
        return TurnedAway(Close.TOO_MANY, _TOO_MANY_CODES)

    def why_not(self, no: No) -> TurnedAway:
        """How to close a socket whose hello failed."""
        if isinstance(no, TurnedAway):
            return no
        code = Close.BAD_HELLO if no.code == "bad_message" else Close.TRY_LATER
        return TurnedAway(code, no.message)

    def check_rate(self, link: Link) -> None:
        self._messages.check(link, "too_many_messages", "Too many messages; slow down.")

    def count_reaction(self, code: str | None, identity: Identity) -> None:
        message = "That is a lot of reactions; wait a moment."
        self._reactions.require((code, identity), "too_many_reactions", message)

    def count_line(self, code: str | None, identity: Identity) -> None:
        message = "That is a lot of talk; wait a moment."
        self._lines.require((code, identity), "too_many_lines", message)

    def count_report(self, address: str) -> None:
        message = "Too many reports came from this address."
        self._reports.require(address, "too_many_reports", message)

    def count_request(self, address: str) -> None:
        message = "Too many requests came from this address."
        self._requests.require(address, "too_many_requests", message)

    def count_new_room(self, address: str) -> None:
        message = "Too many rooms were created from this address."
        self._new_rooms.require(address, "too_many_rooms", message)

    def count_profile_change(self, address: str) -> None:
        message = "Too many changes came from this address."
        self._profile_changes.require(address, "too_many_requests", message)

    def count_bulk_request(self, address: str) -> None:
        message = "Too many large requests came from this address."
        self._bulk_requests.require(address, "too_many_requests", message)

    def count_message(self, link: Link) -> TurnedAway | None:
        if self._messages.take(link) or self._excess.take(link):
            return None
        return TurnedAway(Close.TOO_MANY, "Too many messages.")

    def tidy(self) -> None:
        by_address = (self._new_rooms, self._requests, self.wrong_codes)
        for_profiles = (self.wrong_phrases, self._profile_changes, self._bulk_requests)
        for_conduct = (self._reactions, self._lines, self._reports, self.wrong_secrets)
        for rate in (*by_address, *for_profiles, *for_conduct, self._messages, self._excess):
            rate.forget_full()

    def _cut(self, link: Link, address: str, code: Close, reason: str) -> None:
        self.greeted(link, address)
        self._services.metrics.refusals.labels(code).inc()
        link.hang_up(code, reason)
