"""One seat's review of a finished round."""

import re
from collections.abc import Sequence
from functools import lru_cache

from crazy_eights.game.powers import powers_of
from crazy_eights.game.sides import side_of
from crazy_eights.learn.choices import accuracy, choices_of
from crazy_eights.learn.turning_points import turning_points
from crazy_eights.records.check import play_through
from crazy_eights.records.read import read_record
from crazy_eights.rooms.stored.finished import record_json
from crazy_eights_protocol.learn import Review, Verdict
from crazy_eights_protocol.record import RoundRecord
from crazy_eights_protocol.refusals import Refusal

# Below this accuracy, small errors may have added up to a loss though none stands out.
WELL_PLAYED = 75


def seat_named(text: str) -> int:
    if not re.fullmatch("[0-9]{1,2}", text):
        raise Refusal("bad_message", "seat must be the number of a seat, from 0.")
    return int(text)


# A player goes back and forth between a review and practice.
@lru_cache(maxsize=32)
def review(stored: bytes, seat: int) -> Review:
    """Of a round as its room keeps it. It plays thousands of rounds: keep it off the event loop."""
    return review_of(read_record(record_json(stored)), seat)


def review_of(record: RoundRecord, seat: int) -> Review:
    if not 0 <= seat < len(record.names):
        raise Refusal("bad_message", f"seat must be from 0 to {len(record.names) - 1}.")
    steps = play_through(record)
    choices = choices_of(steps, record.rules, seat)
    figure, points = accuracy(choices), tuple(turning_points(choices))
    return Review(
        round=record.round,
        seat=seat,
        names=record.names,
        rules=record.rules,
        powers=powers_of(record.rules).in_force,
        choices=len(choices),
        accuracy=figure,
        verdict=_verdict(record, seat, figure, points),
        turning_points=points,
    )


def _verdict(
    record: RoundRecord, seat: int, figure: int | None, points: Sequence[object]
) -> Verdict:
    if record.result.winner is None or not record.hands[seat]:
        return "undecided"
    if seat in side_of(record.result.winner, len(record.names), record.rules):
        return "won"
    if points:
        return "choices"
    played_for = any(move.auto and move.seat == seat for move in record.moves)
    return "unclear" if played_for or (figure is not None and figure < WELL_PLAYED) else "cards"
