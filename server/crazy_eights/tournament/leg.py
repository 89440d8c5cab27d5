"""Referees a leg: some deals of one pairing, from one side of the table.

The mirror of a deal is in another leg, with new processes, so no bot can remember the other hand.
"""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from crazy_eights.bots.local_round import LocalRound
from crazy_eights.tournament.bot_process import STOPPING, BotProcess, Forfeit
from crazy_eights.tournament.bot_side import Cause
from crazy_eights.tournament.terms import MAX_STOPS, Entrant, Terms
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.views import GameView


class Leg(Struct, frozen=True):
    """The first of `seated` leads."""

    seated: tuple[Entrant, Entrant]
    deals: range


class Fault(Struct, frozen=True):
    """`position` is what the bot was shown. It has none if the bot failed as it was loaded."""

    bot: str
    cause: Cause
    reason: str
    position: GameView | None = None


class PlayedRound(Struct, frozen=True):
    """`winner` is a name. `moves` are kept only for a pairing's first deal and for forfeits."""

    names: tuple[str, str]
    deal: int
    winner: str | None
    fault: Fault | None
    moves: list[Move]


def fault_in_loading(entrant: Entrant, terms: Terms) -> Fault | None:
    with BotProcess(entrant, terms) as bot:
        try:
            bot.load()
        except Forfeit as forfeit:
            return Fault(entrant.name, forfeit.cause, forfeit.reason)
    return None


def play_leg(leg: Leg, terms: Terms) -> list[PlayedRound]:
    """Ends early if a bot has earned its withdrawal."""
    first, second = leg.seated
    rounds: list[PlayedRound] = []
    stops: Counter[str] = Counter()
    with BotProcess(first, terms) as leader, BotProcess(second, terms) as follower:
        for deal in leg.deals:
            rounds.append(_play_round((first.name, second.name), (leader, follower), deal, terms))
            if (fault := rounds[-1].fault) and fault.cause in STOPPING:
                stops[fault.bot] += 1
                if stops[fault.bot] == MAX_STOPS:
                    break
    return rounds


def dealt(names: Sequence[str], deal: int, terms: Terms) -> LocalRound:
    """The same cards whichever of the two leads, and whoever else has entered."""
    return LocalRound(terms.rules, 2, terms.seed_for("deal", sorted(names), deal))


def _play_round(
    names: tuple[str, str], bots: Sequence[BotProcess], deal: int, terms: Terms
) -> PlayedRound:
    round = dealt(names, deal, terms)
    moves: list[Move] = []
    seat, position = 0, None
    try:
        for seat, bot in enumerate(bots):
            bot.begin_round(terms.seed_for("chance", names, deal, seat))
        while round.turn is not None:
            sight = round.sight()
            seat, position = sight.seat, sight.game
            move = bots[seat].choose(sight)
            try:
                round.move(move)
            except Refusal as refusal:
                reason = f"The strategy chose {move!r}, which is not legal. {refusal.message}"
                raise Forfeit("illegal", reason) from None
            moves.append(move)
    except Forfeit as forfeit:
        fault = Fault(names[seat], forfeit.cause, forfeit.reason, position)
        return PlayedRound(names, deal, names[1 - seat], fault, moves)
    winner = None if round.winner is None else names[round.winner]
    return PlayedRound(names, deal, winner, None, moves if deal == 0 else [])
