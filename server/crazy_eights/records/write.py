"""From the facts of a finished round to its record."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from crazy_eights.game.cards import EIGHT
from crazy_eights.game.state import Deal, Fact
from crazy_eights_protocol.events import Drew, MissedCall, Passed, Played, RoundOver, Skipped
from crazy_eights_protocol.record import (
    RECORD_FORMAT,
    RECORD_VERSION,
    RecordedMove,
    RecordedResult,
    RoundRecord,
)
from crazy_eights_protocol.settings import Rules


def write_record(rules: Rules, names: Sequence[str], facts: Sequence[Fact]) -> bytes:
    return msgspec.json.encode(record_of(rules, names, facts))


def record_of(rules: Rules, names: Sequence[str], facts: Sequence[Fact]) -> RoundRecord:
    deal = facts[0]
    end = next((fact for fact in reversed(facts) if isinstance(fact, RoundOver)), None)
    if not isinstance(deal, Deal) or end is None or end.seed is None:
        raise ValueError("a record needs a round's facts from its deal to its end")
    return RoundRecord(
        format=RECORD_FORMAT,
        version=RECORD_VERSION,
        round=deal.round,
        names=tuple(names),
        rules=rules,
        commitment=deal.commitment,
        seed=end.seed,
        lead=deal.lead,
        hands=deal.hands,
        starter=deal.top,
        moves=tuple(moves_in(facts, rules)),
        result=result_of(end),
    )


def result_of(end: RoundOver) -> RecordedResult:
    return RecordedResult(end.winner, end.reason, end.points, end.hands, end.turns)


def moves_in(facts: Sequence[Fact], rules: Rules, owing: bool = False) -> list[RecordedMove]:
    """`owing`: stacked twos wait for an answer when the facts begin."""
    moves: list[RecordedMove] = []
    paid: Drew | None = None
    for fact in facts:
        if isinstance(fact, Played):
            if fact.also:
                moves[-1] = replace(moves[-1], cards=(*moves[-1].cards, fact.card))
            else:
                suit = fact.suit if fact.card[0] == EIGHT else None
                moves.append(RecordedMove(fact.seat, "play", (fact.card,), suit, auto=fact.auto))
            owing, paid = rules.stack_twos and fact.card[0] == "2", None
        elif isinstance(fact, Drew):
            if fact.penalty:
                paid = fact
            else:
                moves.append(RecordedMove(fact.seat, "draw", fact.cards or (), auto=fact.auto))
        elif isinstance(fact, Passed):
            moves.append(RecordedMove(fact.seat, "pass", auto=fact.auto))
        elif isinstance(fact, MissedCall):
            moves[-1] = replace(moves[-1], missed_call=True)
        elif isinstance(fact, Deal):
            owing = rules.stack_twos and fact.top[0] == "2"
        elif isinstance(fact, Skipped) and owing:
            # Taking stacked twos is a move. With nothing left to draw, the skip is its only trace.
            if paid and paid.seat == fact.seat:
                moves.append(RecordedMove(fact.seat, "draw", paid.cards or (), auto=paid.auto))
            else:
                moves.append(RecordedMove(fact.seat, "draw"))
            owing = False
    return moves
