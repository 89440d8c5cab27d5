"""The way to Redis."""

from redis.asyncio import BlockingConnectionPool, Redis
from redis.exceptions import RedisError

# After one of these, nobody knows whether a write happened.
STORE_ERRORS = (RedisError, OSError)
TIMEOUT_S = 3.0

_MAX_CONNECTIONS = 32


def connect(url: str) -> Redis:
    """A client that never retries by itself: only its caller knows what is safe to repeat."""
    pool = BlockingConnectionPool.from_url(
        url,
        protocol=2,
        max_connections=_MAX_CONNECTIONS,
        timeout=TIMEOUT_S,
        socket_timeout=TIMEOUT_S,
        socket_connect_timeout=TIMEOUT_S,
    )
    return Redis.from_pool(pool)
