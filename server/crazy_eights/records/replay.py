"""A record as the frames that a client steps through, so that it needs no rules."""

import msgspec

from crazy_eights.game.powers import powers_of
from crazy_eights.game.state import Deal, Fact, Rotation, Swap
from crazy_eights.game.view import events_seen
from crazy_eights.records.check import Step, play_through
from crazy_eights.records.read import read_record
from crazy_eights.records.review import review
from crazy_eights_protocol.events import Event
from crazy_eights_protocol.record import RoundRecord
from crazy_eights_protocol.replay import Frame, Replay


def write_replay(record: bytes) -> bytes:
    """Consults Expert on every move: keep it off the event loop."""
    return msgspec.json.encode(replay_of(read_record(record)))


def replay_of(record: RoundRecord) -> Replay:
    steps = play_through(record)
    return Replay(
        round=record.round,
        names=record.names,
        commitment=record.commitment,
        seed=record.seed,
        frames=tuple(map(_frame, steps)),
        marks=tuple(review(steps, record.rules)),
        rules=record.rules,
        powers=powers_of(record.rules).in_force,
    )


def _frame(step: Step) -> Frame:
    round = step.game.round
    return Frame(
        events=tuple(_event(fact) for fact in step.facts if not isinstance(fact, Deal)),
        hands=round.hands,
        top=round.discards[-1],
        suit=round.suit,
        stock=len(round.stock),
        turn=None if round.ending else round.turn,
        direction=round.direction,
        owed=round.owed,
        turns=round.turns,
        levels=round.levels or None,
        covering=round.duty == "cover",
        halted=round.duty == "halt",
        out=round.out,
    )


def _event(fact: Fact) -> Event:
    """A frame has the hands already, so a swap is told as a watcher would be."""
    return events_seen([fact], None)[0] if isinstance(fact, (Deal, Swap, Rotation)) else fact
