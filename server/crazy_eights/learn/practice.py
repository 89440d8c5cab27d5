"""From a move of a finished round to a room in which it can be made again."""

from random import Random

from crazy_eights.bots.playout import layouts
from crazy_eights.game.view import sight
from crazy_eights.records.check import play_through
from crazy_eights.records.read import read_record
from crazy_eights.rooms.change import Moment
from crazy_eights.rooms.kinds.practice import Start
from crazy_eights.rooms.log import write_facts
from crazy_eights.rooms.opening import new_room
from crazy_eights.rooms.state import Identity, Room
from crazy_eights.rooms.stored.finished import record_json
from crazy_eights_protocol.learn import PracticeWanted
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.rules import Rules
from crazy_eights_protocol.settings import Settings


def practice_from(
    stored: bytes, wanted: PracticeWanted, disguise: bytes | None = None
) -> tuple[Rules, Start]:
    """A stored round as it stood before one of its moves. Keep it off the event loop.

    With a `disguise`, the seed and all that the seat on turn had not seen come from that instead.
    """
    record = read_record(record_json(stored))
    steps = play_through(record)
    if not 1 <= wanted.frame < len(steps):
        raise Refusal("bad_message", f"frame must be from 1 to {len(steps) - 1}.")
    before = steps[: wanted.frame]
    game, facts = before[-1].game, [fact for step in before for fact in step.facts]
    round = game.round
    if disguise:
        (round,) = layouts(sight(game, record.rules, facts), 1, Random(disguise))
    return record.rules, Start(round, write_facts(facts))


def practice_room(
    code: str, played: Settings, rules: Rules, start: Start, creator: Identity, moment: Moment
) -> Room:
    """Its bots are of the level and pace of the table at which the round was `played`."""
    seats = len(start.round.hands)
    settings = Settings(played.preset, rules, seats, played.bots, played.bot_delay_ms, private=True)
    return new_room(code, settings, creator, moment, start=start)
