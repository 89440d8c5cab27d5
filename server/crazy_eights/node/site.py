"""What an operator says about the site as a whole."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class SiteSettings:
    name: str | None = None
    contact: str | None = None
    public_play: bool = True
    strangers_may_type: bool = False
    admin_secret: str | None = field(default=None, repr=False)
