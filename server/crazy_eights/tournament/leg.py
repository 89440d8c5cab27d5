"""Referees a leg: some deals of one pairing, from one side of the table.

The mirror of a deal is in another leg, with new processes, so no bot can remember the other hand.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import TypeAlias

from msgspec import Struct

from crazy_eights.bots.local_round import LocalRound
from crazy_eights.game.legal import check
from crazy_eights.game.state import Round
from crazy_eights.tournament.bot_process import STOPPING, BotProcess
from crazy_eights.tournament.bot_side import Cause, Failed
from crazy_eights.tournament.level import Level
from crazy_eights.tournament.terms import MAX_STOPS, Entrant, Terms
from crazy_eights_protocol.commands import Draw, Move, Pass, Play
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.views import GameView, Legal

Bot: TypeAlias = BotProcess | Level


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
    with _bot(entrant, terms) as bot:
        failed = bot.begin_round(b"")
    return Fault(entrant.name, failed.cause, failed.reason) if failed else None


def play_leg(leg: Leg, terms: Terms) -> list[PlayedRound]:
    """Ends early if a bot has earned its withdrawal."""
    first, second = leg.seated
    rounds: list[PlayedRound] = []
    stops: Counter[str] = Counter()
    with _bot(first, terms) as leader, _bot(second, terms) as follower:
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


def _bot(entrant: Entrant, terms: Terms) -> AbstractContextManager[Bot]:
    source = entrant.source
    # Expert thinks for long enough to be timed.
    if isinstance(source, str) and not source.startswith("expert"):
        return nullcontext(Level(source))
    return BotProcess(entrant, terms)


def _play_round(
    names: tuple[str, str], bots: Sequence[Bot], deal: int, terms: Terms
) -> PlayedRound:
    """A bot answers for every move of its own, but is woken only for a choice and at the end.

    Most moves are forced, and are made before it has answered. The earliest fault decides.
    """
    for seat, bot in enumerate(bots):
        if failed := bot.begin_round(terms.seed_for("chance", names, deal, seat)):
            fault = Fault(names[seat], failed.cause, failed.reason)
            return PlayedRound(names, deal, names[1 - seat], fault, [])
    round = dealt(names, deal, terms)
    unanswered: list[list[tuple[Round, GameView]]] = [[], []]
    # Both by step.
    moves: dict[int, Move] = {}
    faults: dict[int, Fault] = {}

    def hear(seat: int) -> None:
        for (before, position), answer in zip(unanswered[seat], bots[seat].answers(), strict=False):
            answer = _judged(answer, before, terms)
            if isinstance(answer, Failed):
                faults[position.step] = Fault(names[seat], answer.cause, answer.reason, position)
            else:
                moves[position.step] = answer
        unanswered[seat].clear()

    while round.turn is not None:
        sight = round.sight()
        bots[sight.seat].show(sight)
        unanswered[sight.seat].append((round.game.round, sight.game))
        if not (forced := _forced(sight.legal)):
            hear(sight.seat)
            if faults:
                break
        round.legal_move(forced or moves[sight.game.step])
    hear(0)
    hear(1)
    if faults:
        fault = faults[min(faults)]
        made = [moves[step] for step in sorted(moves) if step < min(faults)]
        return PlayedRound(names, deal, names[1 - names.index(fault.bot)], fault, made)
    winner = None if round.winner is None else names[round.winner]
    shown = [moves[step] for step in sorted(moves)] if deal == 0 else []
    return PlayedRound(names, deal, winner, None, shown)


def _forced(legal: Legal) -> Move | None:
    """A move that does what every legal one would, if there is such a move."""
    if len(legal.play) + legal.draw + legal.pass_ > 1:
        return None
    if not legal.play:
        return Draw(0) if legal.draw else Pass(0)
    return (
        None if legal.wild or legal.groups or legal.call or legal.swap else Play(0, legal.play[0])
    )


def _judged(answer: Move | Failed, before: Round, terms: Terms) -> Move | Failed:
    try:
        if not isinstance(answer, Failed):
            check(before, terms.rules, answer)
    except Refusal as refusal:
        reason = f"The strategy chose {answer!r}, which is not legal. {refusal.message}"
        return Failed("illegal", reason)
    return answer
