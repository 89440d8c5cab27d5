"""From the facts of a finished round to its record."""

from collections.abc import Sequence

import msgspec

from crazy_eights.game.state import Deal, Fact
from crazy_eights.records.scribe import Scribe
from crazy_eights_protocol.events import RoundOver
from crazy_eights_protocol.record import (
    RECORD_FORMAT,
    RECORD_VERSION,
    RecordedMove,
    RecordedResult,
    RoundRecord,
)
from crazy_eights_protocol.rules import Rules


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


def moves_in(facts: Sequence[Fact], rules: Rules) -> list[RecordedMove]:
    """`facts` must begin with the deal."""
    return Scribe(rules).moves_in(facts)


def result_of(end: RoundOver) -> RecordedResult:
    return RecordedResult(
        end.winner,
        end.reason,
        end.points,
        end.hands,
        end.turns,
        end.penalties,
        end.gains,
        end.places,
    )
