"""Tells a person's devices that it is their move, by Web Push.

A turn is claimed before it is sent, so nobody is told twice. One that fails is not sent again.
"""

import asyncio
import base64
import logging
from concurrent.futures import ThreadPoolExecutor

import msgspec
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from crazy_eights.features.base import Context
from crazy_eights.features.people.devices import Device, People
from crazy_eights.features.push.services import allowed_origin
from crazy_eights.features.push.subscriptions import Subscription, Subscriptions
from crazy_eights.rooms.effects import TurnBegan
from crazy_eights.rooms.state import Identity
from crazy_eights_protocol.refusals import Refusal

_SENDERS = 8
_MAX_WAITING = 2000  # beyond it a notification is dropped
_TIMEOUT_S = 10
_HELD_FOR_S = 7 * 86_400  # by the push service, for a phone that is off
_GONE = (404, 410)
_AUTH_BYTES = 16

log = logging.getLogger(__name__)


class Push:
    def __init__(self, context: Context) -> None:
        self.services = context.config.push_services  # the allow-list
        self.waiting = 0
        self._people = context[People]
        self._subscriptions = context[Subscriptions]
        self._secrets = context.store.secrets
        self._tasks = context.services.tasks
        self._senders = ThreadPoolExecutor(_SENDERS, "push")

    async def public_key(self) -> str:
        if not self.services:
            raise Refusal("forbidden", "This server sends no notifications.", cause="push_off")
        key = (await self._private_key()).public_key()
        point = key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return base64.urlsafe_b64encode(point).decode().rstrip("=")

    async def subscribe(self, device: Device, subscription: Subscription) -> None:
        if not allowed_origin(subscription.endpoint, self.services):
            message = "endpoint must be at a push service that this server allows."
            raise Refusal("forbidden", message, cause="push_service")
        _check_keys(subscription)
        await self._people.list_device(device)
        await self._subscriptions.subscribe(device, subscription)

    async def tell(self, turn: TurnBegan) -> None:
        """Returns before anything is sent: a slow push service must hold up no room."""
        identity, code = turn.identity, turn.code
        subscriptions = await self._subscriptions.of(identity)
        if not subscriptions:
            return
        key = await self._private_key()
        if not await self._subscriptions.claim_turn(code, turn.step):
            return
        for device_id, subscription in subscriptions.items():
            # The operator may have shortened the list since the device subscribed.
            origin = allowed_origin(subscription.endpoint, self.services)
            if origin and self.waiting < _MAX_WAITING:
                self.waiting += 1
                self._tasks.start(self._send(identity, device_id, subscription, origin, code, key))

    async def close(self) -> None:
        self._senders.shutdown(wait=False, cancel_futures=True)

    async def _send(
        self,
        identity: Identity,
        device_id: str,
        subscription: Subscription,
        origin: str,
        code: str,
        key: ec.EllipticCurvePrivateKey,
    ) -> None:
        try:
            status = await asyncio.get_running_loop().run_in_executor(
                self._senders, _post, subscription, origin, code, key
            )
            if status in _GONE:
                await self._subscriptions.drop(identity, device_id, subscription)
            elif status >= 300:
                log.warning("A push service answered %d: %s", status, origin)
        except OSError as error:  # Its text would hold the endpoint, which is a secret.
            log.warning("A push to %s failed: %s", origin, type(error).__name__)
        finally:
            self.waiting -= 1

    async def _private_key(self) -> ec.EllipticCurvePrivateKey:
        # 248 bits are always below the curve's order.
        secret = (await self._secrets.get("push"))[:31]
        return ec.derive_private_key(int.from_bytes(secret), ec.SECP256R1())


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


def _post(to: Subscription, origin: str, code: str, key: ec.EllipticCurvePrivateKey) -> int:
    # These bring two HTTP stacks with them, which a node that never sends need not load.
    import requests
    from py_vapid import Vapid
    from pywebpush import WebPusher

    message = msgspec.json.encode({"code": code, "title": to.title, "body": to.body})
    pusher = WebPusher({"endpoint": to.endpoint, "keys": msgspec.to_builtins(to.keys)})
    headers = Vapid(key, {"no-strict": True}).sign({"aud": origin, "sub": to.sender})
    headers |= {"Content-Encoding": "aes128gcm", "TTL": str(_HELD_FOR_S), "Urgency": "normal"}
    # WebPusher.send would follow a redirect, to anywhere.
    with requests.post(
        to.endpoint,
        data=pusher.encode(message)["body"],
        headers=headers,
        timeout=_TIMEOUT_S,
        allow_redirects=False,
        stream=True,
    ) as answer:
        return int(answer.status_code)
