"""All that an operator can set about one node."""

from dataclasses import dataclass, field
from pathlib import Path

from crazy_eights.node.limits import Limits
from crazy_eights.node.site import SiteSettings
from crazy_eights.store.store import RETENTION_DAYS

BROWSER_MAKERS = (
    "https://fcm.googleapis.com",
    "https://jmt#.google.com",
    "https://*.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)
PRIVATE_NETWORKS = (
    "127.0.0.0/8",
    "10.0.0.0/8",
    "172.16.0.0/12",
    "192.168.0.0/16",
    "::1",
    "fc00::/7",
)


@dataclass(frozen=True)
class Worker:
    """One of several processes on one port."""

    folder: Path  # which they share
    number: int
    count: int


@dataclass(frozen=True)
class Config:
    redis_url: str = field(repr=False)  # It may hold a password.
    key_prefix: str = "c8:"
    wait_for_replica: bool = False
    retention_days: int = RETENTION_DAYS
    public_url: str | None = None  # for invites; by default, the address that a request came to
    lan_url: str | None = None  # for invites, in place of an address that only this machine has
    root_path: str = ""
    trusted_proxies: tuple[str, ...] = ("127.0.0.1", "::1")
    drain_notice_s: int = 0  # for a load balancer to see /readyz fail, before sockets are closed
    metrics_from: tuple[str, ...] = PRIVATE_NETWORKS
    worker: Worker | None = None
    allowed_origins: tuple[str, ...] = ()  # whose pages may call the API
    push_services: tuple[str, ...] = BROWSER_MAKERS
    site: SiteSettings = field(default_factory=SiteSettings)
    limits: Limits = field(default_factory=Limits)
