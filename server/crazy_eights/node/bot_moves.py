"""Gets a move or a hint from a bot, without letting it think on the event loop."""

import asyncio
import logging

from crazy_eights.bots import levels
from crazy_eights.bots.hint import explain
from crazy_eights.node.pool import PoolFull
from crazy_eights.node.services import Services
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.messages import Hint
from crazy_eights_protocol.views import Sight

_LONGEST_SEARCH_S = 5

log = logging.getLogger(__name__)


async def pondered_move(services: Services, sight: Sight) -> Move | None:
    """None if the search is skipped, fails or takes too long: a table or a socket waits for it."""
    seed = services.chance.getrandbits(64)
    try:
        async with asyncio.timeout(_LONGEST_SEARCH_S):
            return await services.searches.run(levels.ponder, sight, seed)
    except Exception as error:
        if not isinstance(error, (PoolFull, TimeoutError)):
            log.exception("A search failed")
        services.metrics.bot_fallbacks.inc()
        return None


async def hint(services: Services, sight: Sight) -> Hint:
    move = await pondered_move(services, sight) if levels.wants_to_ponder("expert", sight) else None
    move = move or levels.choose("expert", sight, services.chance)
    return Hint(move, *explain(sight, move))
