"""A checked round in words, one line to a move."""

from collections.abc import Iterator, Sequence

import msgspec

from crazy_eights.game.cards import EIGHT
from crazy_eights.game.state import Fact
from crazy_eights.records.check import Step
from crazy_eights.records.write import moves_in
from crazy_eights_protocol import events
from crazy_eights_protocol.record import RoundRecord
from crazy_eights_protocol.settings import PRESETS, Rules

_SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_JOINERS = "\u200c\u200d"


def story(record: RoundRecord, steps: Sequence[Step]) -> Iterator[str]:
    """Moves are numbered as in the record, where a pass made by the rules also counts."""
    names = [_printable(name) for name in record.names]
    yield f"Round {record.round}, {_rules_in_words(record.rules)}"
    yield ""
    for name, hand in zip(names, record.hands, strict=True):
        yield f"     {name} is dealt {' '.join(hand)}"
    yield f"     The starter is {record.starter}, and {names[record.lead]} leads"
    number, owing = 1, False
    for step in steps:
        if told := [words for fact in step.facts if (words := _tell(fact, names))]:
            yield f"{number if step.move else '':>4} {'; '.join(told)}"
        number += len(moves_in(step.facts, record.rules, owing))
        owing = step.game.round.owed > 0
    yield ""
    result = record.result
    if result.reason == "blocked":
        yield "The round is blocked."
    if result.winner is None:
        yield "Nobody wins."
    else:
        turns = _count(result.turns[result.winner], "turn")
        yield f"{names[result.winner]} wins {_count(result.points, 'point')} in {turns}."
    for name, hand in zip(names, result.hands, strict=True):
        if hand:
            yield f"     {name} is left with {' '.join(hand)}"


def _tell(fact: Fact, names: Sequence[str]) -> str | None:
    match fact:
        case events.Played(also=True):
            return f"and {fact.card}"
        case events.Played():
            named = f" for {_SUIT_NAMES[fact.suit]}" if fact.card[0] == EIGHT else ""
            return f"{names[fact.seat]} plays {fact.card}{named}"
        case events.Drew():
            verb = "must take" if fact.penalty else "draws"
            return f"{names[fact.seat]} {verb} {' '.join(fact.cards or ())}"
        case events.Passed():
            return f"{names[fact.seat]} passes"
        case events.Skipped():
            return f"{names[fact.seat]} is skipped"
        case events.LastCard():
            return "last card"
        case events.MissedCall():
            return "no call"
        case events.Reversed():
            return "play reverses"
        case events.Reshuffled():
            return f"the stock is refilled with {_count(fact.count, 'card')}"
    return None


def _rules_in_words(rules: Rules) -> str:
    """Names the nearest preset, and what differs from it."""
    options = msgspec.structs.asdict(rules)
    changes = {
        name: [
            f"{option}={msgspec.json.encode(value).decode()}"
            for option, value in options.items()
            if value != getattr(preset, option)
        ]
        for name, preset in PRESETS.items()
    }
    name, changed = min(changes.items(), key=lambda item: len(item[1]))
    return f"{name} rules with {', '.join(changed)}" if changed else f"{name} rules"


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def _printable(name: str) -> str:
    """A record may come from anyone, and a terminal would obey control characters."""
    return "".join(each if each.isprintable() or each in _JOINERS else "?" for each in name)
