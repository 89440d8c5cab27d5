"""Who this site says it is to a push service (RFC 8292)."""

import re
import threading
import time
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.asymmetric import ec

# Services allow 24 hours by their own clock, which may be behind ours.
_LIFETIME_S = 12 * 3600
_MOST_KEPT = 1000
_PUBLIC_NAME = re.compile(r"([\w-]+\.)+(?!(local|localhost|lan|internal|arpa)$)[^\W\d][\w-]*")


def private_key(secret: bytes) -> ec.EllipticCurvePrivateKey:
    # 248 bits are always below the curve's order.
    return ec.derive_private_key(int.from_bytes(secret[:31]), ec.SECP256R1())


def subject(contact: str | None, public_url: str | None) -> str | None:
    """How a service can reach the operator. Apple's refuses a name that only we can resolve."""
    if contact and "://" not in contact:
        if _is_public(contact.rpartition("@")[2]):
            return f"mailto:{contact}"
    elif contact and contact.startswith("https:") and _is_public(urlsplit(contact).hostname):
        return contact
    host = urlsplit(public_url or "").hostname
    return f"https://{host}" if _is_public(host) else None


def _is_public(host: str | None) -> bool:
    return bool(host and _PUBLIC_NAME.fullmatch(host.lower()))


class Tokens:
    """Each is used for half its life, as services ask not to be given a new one each time."""

    def __init__(self) -> None:
        self._kept: dict[tuple[bytes, str, str], tuple[float, str]] = {}
        self._lock = threading.Lock()

    def authorization(self, secret: bytes, origin: str, subject: str) -> str:
        from py_vapid import Vapid  # A node that never sends need not load it.

        with self._lock:
            now_s, wanted = time.time(), (secret, origin, subject)
            made_s, header = self._kept.get(wanted, (0, ""))
            if not made_s <= now_s < made_s + _LIFETIME_S / 2:
                claims = {"aud": origin, "sub": subject, "exp": int(now_s) + _LIFETIME_S}
                header = Vapid(private_key(secret), {"no-strict": True}).sign(claims)[
                    "Authorization"
                ]
                if len(self._kept) >= _MOST_KEPT:
                    self._kept.clear()
                self._kept[wanted] = now_s, header
            return header
