"""The HTTP client with which tests reach their own servers."""

import httpx

# A node closes an idle connection after 5 s, and a request sent at that moment would be lost.
_LIMITS = httpx.Limits(max_connections=100, max_keepalive_connections=20, keepalive_expiry=2)


def http_client(timeout_s):
    """Ignores proxies, and accepts the certificates that tests make for themselves."""
    return httpx.AsyncClient(trust_env=False, verify=False, timeout=timeout_s, limits=_LIMITS)
