"""From the facts of a finished round to its record."""

from collections.abc import Sequence
from typing import Any, Literal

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

# A round that version 1 can describe is written as that, for the readers that know no other.
_VERSION_1_OPTIONS = Rules.__struct_fields__[: Rules.__struct_fields__.index("powers")]
_VERSION_1_SEATS = 8


def write_record(rules: Rules, names: Sequence[str], facts: Sequence[Fact]) -> bytes:
    record = record_of(rules, names, facts)
    if record.version == 1:
        return msgspec.json.encode(
            msgspec.structs.asdict(record) | {"rules": _first_options(rules)}
        )
    return msgspec.json.encode(record)


def record_of(rules: Rules, names: Sequence[str], facts: Sequence[Fact]) -> RoundRecord:
    deal = facts[0]
    end = next((fact for fact in reversed(facts) if isinstance(fact, RoundOver)), None)
    if not isinstance(deal, Deal) or end is None or end.seed is None:
        raise ValueError("a record needs a round's facts from its deal to its end")
    return RoundRecord(
        format=RECORD_FORMAT,
        version=version_for(rules, len(names)),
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
    return RecordedResult(end.winner, end.reason, end.points, end.hands, end.turns, end.penalties)


def version_for(rules: Rules, seats: int) -> Literal[1, 2]:
    fits = seats <= _VERSION_1_SEATS and rules == Rules(**_first_options(rules))
    return 1 if fits else RECORD_VERSION


def _first_options(rules: Rules) -> dict[str, Any]:
    return {option: getattr(rules, option) for option in _VERSION_1_OPTIONS}
