"""Gets a move or a hint from a bot, without letting it think on the event loop."""

from crazy_eights.bots import levels
from crazy_eights.bots.hint import explain
from crazy_eights.node.pool import PoolFull
from crazy_eights.node.services import Services
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.messages import Hint
from crazy_eights_protocol.views import Sight


async def pondered_move(services: Services, sight: Sight) -> Move:
    try:
        return await services.searches.run(levels.ponder, sight, services.chance.getrandbits(64))
    except PoolFull:
        services.metrics.bot_fallbacks.inc()
        return levels.choose("expert", sight, services.chance)


async def hint(services: Services, sight: Sight) -> Hint:
    if levels.wants_to_ponder("expert", sight):
        move = await pondered_move(services, sight)
    else:
        move = levels.choose("expert", sight, services.chance)
    return Hint(move, explain(sight, move))
