"""A checked round in words, one line to a move."""

from collections.abc import Iterator, Sequence

import msgspec

from crazy_eights.game.cards import SUIT_NAMES
from crazy_eights.game.state import Fact, Rotation, Swap
from crazy_eights.records.check import Step
from crazy_eights.records.scribe import Scribe
from crazy_eights_protocol import events
from crazy_eights_protocol.record import RoundRecord
from crazy_eights_protocol.rules import PRESETS, Rules

_JOINERS = "\u200c\u200d"


def story(record: RoundRecord, steps: Sequence[Step]) -> Iterator[str]:
    """Moves are numbered as in the record, where a pass made by the rules also counts."""
    names = [_printable(name) for name in record.names]
    yield f"Round {record.round}, {_rules_in_words(record.rules)}"
    yield ""
    for name, hand in zip(names, record.hands, strict=True):
        yield f"     {name} is dealt {' '.join(hand)}" if hand else f"     {name} is knocked out"
    yield f"     The starter is {record.starter}, and {names[record.lead]} leads"
    number, scribe = 1, Scribe(record.rules)
    for step in steps:
        if told := list(_tell_all(step, names)):
            yield f"{number if step.move else '':>4} {'; '.join(told)}"
        number += len(scribe.moves_in(step.facts))
    yield ""
    result = record.result
    if result.reason == "blocked":
        yield "The round is blocked."
    if result.winner is None:
        yield "Nobody wins."
    else:
        turns = _count(result.turns[result.winner], "turn")
        scores = not (record.rules.countdown or result.penalties)
        points = f" {_count(result.points, 'point')}" if scores else ""
        yield f"{names[result.winner]} wins{points} in {turns}."
    for seat in result.places or (range(len(names)) if result.gains else ()):
        if seat != result.winner and result.gains and result.gains[seat]:
            yield f"     {names[seat]} scores {_count(result.gains[seat], 'point')}"
    for seat, hand in enumerate(result.hands):
        if result.penalties and result.penalties[seat] < 0:
            yield f"     {names[seat]} has a bonus of {_count(-result.penalties[seat], 'point')}"
        if hand:
            cost = f", for {_count(result.penalties[seat], 'point')}" if result.penalties else ""
            yield f"     {names[seat]} is left with {' '.join(hand)}{cost}"


def _tell_all(step: Step, names: Sequence[str]) -> Iterator[str]:
    ending = step.game.round.ending
    went_out = ending is not None and ending.reason == "out"
    return filter(None, (_tell(fact, names, went_out) for fact in step.facts))


def _tell(fact: Fact, names: Sequence[str], went_out: bool) -> str | None:
    match fact:
        case events.Played(also=True):
            return f"and {fact.card}"
        case events.Played():
            named = f" for {SUIT_NAMES[fact.suit]}" if fact.wild and not went_out else ""
            return f"{names[fact.seat]} plays {fact.card}{named}"
        case events.Drew():
            verb = "must take" if fact.penalty else "draws"
            return f"{names[fact.seat]} {verb} {' '.join(fact.cards or ()) or 'nothing'}"
        case events.Passed():
            return f"{names[fact.seat]} passes"
        case events.Skipped():
            return f"{names[fact.seat]} is skipped"
        case events.LastCard():
            return "last card"
        case events.MissedCall():
            return "no call"
        case events.Levelled():
            return f"{names[fact.seat]} goes down to level {fact.level}"
        case events.WentOut():
            return f"{names[fact.seat]} takes place {fact.place}"
        case Swap():
            return f"{names[fact.seat]} swaps hands with {names[fact.other]}"
        case Rotation():
            return "the hands move on one seat"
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
