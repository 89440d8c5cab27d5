"""One request to a push service (RFC 8030). It blocks, so it is made on a thread."""

import base64
import hmac
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import NamedTuple

import msgspec

from crazy_eights.features.people.record import Subscription
from crazy_eights.features.push.vapid import Tokens

_TIMEOUT_S = 10
_HELD_FOR_S = 7 * 86_400  # by the push service, for a phone that is off
_TOPIC_BYTES = 24  # the 32 characters that a topic may have


class Letter(NamedTuple):
    to: Subscription
    origin: str
    code: str
    subject: str
    secret: bytes
    title: str
    body: str


class Answer(NamedTuple):
    status: int | None  # None if the service was not reached
    retry_after_s: float | None = None


def post(letter: Letter, tokens: Tokens) -> Answer:
    # These bring two HTTP stacks with them, which a node that never sends need not load.
    import requests
    from pywebpush import WebPusher

    to = letter.to
    message = msgspec.json.encode({"code": letter.code, "title": letter.title, "body": letter.body})
    pusher = WebPusher({"endpoint": to.endpoint, "keys": msgspec.to_builtins(to.keys)})
    headers = {
        "Authorization": tokens.authorization(letter.secret, letter.origin, letter.subject),
        "Content-Encoding": "aes128gcm",
        "TTL": str(_HELD_FOR_S),
        "Topic": _topic(letter),
        "Urgency": "normal",
    }
    try:
        # WebPusher.send would follow a redirect, to anywhere.
        with requests.post(
            to.endpoint,
            data=pusher.encode(message)["body"],
            headers=headers,
            timeout=_TIMEOUT_S,
            allow_redirects=False,
            stream=True,
        ) as answer:
            return Answer(answer.status_code, _seconds(answer.headers.get("Retry-After", "")))
    except OSError:  # Its text would hold the endpoint, which is a secret.
        return Answer(None)


def _topic(letter: Letter) -> str:
    """A waiting message gives way to a later one on its topic. The service can read this, so it
    shows neither the table's code nor which devices share a table.
    """
    digest = hmac.digest(letter.secret, f"{letter.code} {letter.to.endpoint}".encode(), "sha256")
    return base64.urlsafe_b64encode(digest[:_TOPIC_BYTES]).decode()


def _seconds(retry_after: str) -> float | None:
    with suppress(ValueError):
        return max(0, int(retry_after))
    with suppress(ValueError):
        return max(0, parsedate_to_datetime(retry_after).timestamp() - time.time())
    return None
