"""Tells a person's devices that it is their move, or that their match has ended, by Web Push.

A turn is claimed before it is sent, so nobody is told twice.
"""

import asyncio
import base64
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from crazy_eights.features.base import Context
from crazy_eights.features.people.devices import Device
from crazy_eights.features.people.record import Subscription
from crazy_eights.features.push import vapid
from crazy_eights.features.push.posting import Letter, post
from crazy_eights.features.push.services import allowed_origin
from crazy_eights.features.push.subscriptions import Subscriptions
from crazy_eights.rooms.effects import MatchEnded, TurnBegan
from crazy_eights.store.redis.connection import STORE_ERRORS
from crazy_eights_protocol.refusals import Refusal

_SENDERS = 8
_MAX_WAITING = 2000  # beyond it a notification is dropped
_PAUSES_S = (5, 30, 120)  # before each further try, unless the service names a time
_LONGEST_PAUSE_S = 3600
_PASSING = (None, 429, 502, 503, 504)
_GONE = (404, 410)
_AUTH_BYTES = 16

log = logging.getLogger(__name__)


class Push:
    def __init__(self, context: Context) -> None:
        self.services = context.config.push_services  # the allow-list
        self.waiting = 0
        self._subscriptions = context[Subscriptions]
        self._subject = vapid.subject(context.config.site.contact, context.config.public_url)
        self._tokens = vapid.Tokens()
        self._secrets = context.store.secrets
        self._rooms = context.store.rooms
        self._clock = context.clock
        self._tasks = context.services.tasks
        self._senders = ThreadPoolExecutor(_SENDERS, "push")

    async def public_key(self) -> str:
        if not self.services:
            raise Refusal("forbidden", "This server sends no notifications.", cause="push_off")
        key = vapid.private_key(await self._secrets.get("push")).public_key()
        point = key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return base64.urlsafe_b64encode(point).decode().rstrip("=")

    async def subscribe(self, device: Device, subscription: Subscription) -> None:
        if not allowed_origin(subscription.endpoint, self.services):
            message = "endpoint must be at a push service that this server allows."
            raise Refusal("forbidden", message, cause="push_service")
        _check_keys(subscription)
        await self._subscriptions.subscribe(device, subscription)

    async def tell(self, turn: TurnBegan) -> None:
        """Returns before anything is sent: a slow push service must hold up no room."""
        await self._tell([turn], lambda to: (to.title, to.body))

    async def tell_result(self, ended: MatchEnded) -> None:
        room = await self._rooms.load_if_readable(ended.code) if ended.settings.slow else None
        if room and room.game and room.phase == "match_over":
            away = [who for who, person in room.with_role("seated").items() if not person.nodes]
            turns = [TurnBegan(room.code, who, room.game.step) for who in away]
            await self._tell(turns, lambda to: (to.ended, "") if to.ended else None)

    async def _tell(
        self, turns: Sequence[TurnBegan], words: Callable[[Subscription], tuple[str, str] | None]
    ) -> None:
        """The turns are all at one step of one room."""
        devices = [
            (turn, device_id, subscription, said)
            for turn in turns
            for device_id, subscription in (await self._subscriptions.of(turn.identity)).items()
            if (said := words(subscription))
        ]
        if not devices:
            return
        code, secret = turns[0].code, await self._secrets.get("push")
        if not await self._subscriptions.claim_turn(code, turns[0].step):
            return
        for turn, device_id, subscription, said in devices:
            # The operator may have shortened the list since the device subscribed.
            origin = allowed_origin(subscription.endpoint, self.services)
            if origin and self.waiting < _MAX_WAITING:
                self.waiting += 1
                subject = self._subject or subscription.sender
                letter = Letter(subscription, origin, code, subject, secret, *said)
                self._tasks.start(self._send(turn, device_id, letter))

    async def close(self) -> None:
        self._senders.shutdown(wait=False, cancel_futures=True)

    async def _send(self, turn: TurnBegan, device_id: str, letter: Letter) -> None:
        loop = asyncio.get_running_loop()
        try:
            for usual_pause_s in (*_PAUSES_S, None):
                status, asked_s = await loop.run_in_executor(
                    self._senders, post, letter, self._tokens
                )
                if status not in _PASSING or not usual_pause_s or (asked_s or 0) > _LONGEST_PAUSE_S:
                    break
                await self._pause(usual_pause_s if asked_s is None else asked_s)
                if await self._is_stale(turn, device_id, letter):
                    return
            if status in _GONE:
                await self._subscriptions.drop(turn.identity, device_id, letter.to)
            elif status is None or status >= 300:
                log.warning("A push to %s failed: %s", letter.origin, status or "no answer")
        except STORE_ERRORS:
            log.warning("A push to %s was dropped, as Redis is away", letter.origin)
        finally:
            self.waiting -= 1

    async def _pause(self, seconds: float) -> None:
        over = asyncio.Event()
        self._clock.call_at(self._clock.now_ms() + round(seconds * 1000), over.set)
        await over.wait()

    async def _is_stale(self, turn: TurnBegan, device_id: str, letter: Letter) -> bool:
        """Whether the person has moved meanwhile, or no longer wants it there."""
        room = await self._rooms.load_if_readable(turn.code)
        if room and room.game and room.game.step > turn.step:
            return True
        return (await self._subscriptions.of(turn.identity)).get(device_id) != letter.to


def _check_keys(subscription: Subscription) -> None:
    keys = subscription.keys
    try:
        point, auth = (base64.urlsafe_b64decode(each + "==") for each in (keys.p256dh, keys.auth))
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        sound = len(auth) == _AUTH_BYTES and point[0] == 4
    except ValueError:
        sound = False
    if not sound:
        raise Refusal("bad_message", "keys must be a P-256 point and 16 bytes, in URL-safe base64.")
