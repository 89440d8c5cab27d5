"""Moves and events in a few words each, so that a card player could check the tables."""

from crazy_eights.game.state import Rotation, Swap
from crazy_eights.game.turn import take_turn
from crazy_eights_protocol import events
from crazy_eights_protocol.commands import Draw, Pass, Play


def move(text):
    """`draw`, `pass`, `5C`, `8H:S` (naming spades), `5C+5D` (together), `5C!` (with the call),
    `7C>2` (swapping with seat 2)."""
    if text in ("draw", "pass"):
        return Draw(0) if text == "draw" else Pass(0)
    played, _, seat = text.rstrip("!").partition(">")
    played, _, suit = played.partition(":")
    card, *also = played.split("+")
    return Play(0, card, suit or None, tuple(also), text.endswith("!"), int(seat) if seat else None)


def play(round, rules, moves):
    """The round after these moves, and what happened in words."""
    facts = []
    for text in moves.split():
        round, more = take_turn(round, rules, move(text))
        facts += more
    return round, told(facts)


def told(facts):
    return ", ".join(map(_words, facts))


def _words(fact):
    match fact:
        case events.Played(seat, card, suit):
            return f"{seat} plays {card}" + (f":{suit}" if suit != card[1] else "")
        case events.Drew(seat, count, True):
            return f"{seat} takes {count}"
        case events.Drew(seat, _, False, (card,)):
            return f"{seat} draws {card}"
        case events.Passed(seat):
            return f"{seat} passes"
        case events.Skipped(seat):
            return f"{seat} skipped"
        case events.LastCard(seat):
            return f"{seat} last card"
        case events.MissedCall(seat):
            return f"{seat} forgets"
        case events.Levelled(seat, level):
            return f"{seat} down to {level}"
        case events.WentOut(seat, place):
            return f"{seat} is number {place}"
        case Swap(seat, other):
            return f"{seat} swaps with {other}"
        case Rotation():
            return "rotated"
        case events.Reversed():
            return "reversed"
        case events.Reshuffled(count):
            return f"{count} reshuffled"
        case events.RoundOver(winner, reason, points):
            return f"{reason}: {'nobody' if winner is None else winner} wins {points}"
    raise AssertionError(fact)
