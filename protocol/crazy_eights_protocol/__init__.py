"""The Crazy Eights wire protocol: typed messages, their codec, and a client.

The names here are all that a bot needs; docs/bot-authors.md shows one.
"""

from typing import TYPE_CHECKING

from crazy_eights_protocol.commands import Draw, Move, Pass, Play
from crazy_eights_protocol.moves import draw_or_pass, legal_moves, play, wild_cards
from crazy_eights_protocol.refusals import Refusal, TurnedAway
from crazy_eights_protocol.strategy import Strategy, StrategyError
from crazy_eights_protocol.views import Sight

if TYPE_CHECKING:
    from crazy_eights_protocol.client import Client
else:

    def __getattr__(name: str) -> type:
        # Whoever needs only the messages is spared importing asyncio, TLS and websockets.
        if name != "Client":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from crazy_eights_protocol.client import Client

        return Client


__all__ = [
    "Client",
    "Draw",
    "Move",
    "Pass",
    "Play",
    "Refusal",
    "Sight",
    "Strategy",
    "StrategyError",
    "TurnedAway",
    "draw_or_pass",
    "legal_moves",
    "play",
    "wild_cards",
]
