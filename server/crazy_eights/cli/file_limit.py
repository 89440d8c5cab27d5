"""Each socket is an open file, and the usual allowance is 256 or 1024."""

import resource
from contextlib import suppress

from crazy_eights.cli.findings import Finding, Level

_SPARE_FILES = 1024
_MACOS_CEILING = 10_240  # It reports no limit, and may then refuse more than this.


def raise_file_limit(sockets: int) -> Finding:
    """Raises this process's allowance as far as `sockets` need, or as far as it can."""
    wanted = sockets + _SPARE_FILES
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    for attempt in (wanted, most, _MACOS_CEILING):
        if allowed != resource.RLIM_INFINITY and allowed < attempt <= wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (attempt, most))
                allowed = attempt
    if allowed == resource.RLIM_INFINITY or allowed >= sockets:
        return Finding(
            Level.OK, "file limit", f"There are enough open files for about {sockets} sockets."
        )
    return Finding(
        Level.WARNING,
        "file limit",
        f"The limit on open files is {allowed}, too few for {sockets} sockets. Raise it to "
        f"{wanted} (`ulimit -n`, or systemd's LimitNOFILE), or lower --max-sockets.",
    )
