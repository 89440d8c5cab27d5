"""Runs a bot's search in the pool, off the event loop."""

import asyncio
import logging

from crazy_eights.bots import levels
from crazy_eights.node.pool import PoolFull
from crazy_eights.node.services import Services
from crazy_eights.rooms.bot_player import Search
from crazy_eights_protocol.commands import Move

_LONGEST_SEARCH_S = 5

log = logging.getLogger(__name__)


async def run_search(services: Services, search: Search) -> Move | None:
    """None if the search is skipped, fails or takes too long: a table or a socket waits for it."""
    try:
        async with asyncio.timeout(_LONGEST_SEARCH_S):
            return await services.searches.run(levels.ponder, search.sight, search.seed)
    except Exception as error:
        if not isinstance(error, (PoolFull, TimeoutError)):
            log.exception("A search failed")
        services.metrics.bot_fallbacks.inc()
        return None
