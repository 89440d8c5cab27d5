"""When the next round is dealt, and to whom."""

from crazy_eights.daily import attempt
from crazy_eights.game import match
from crazy_eights.game.deal import deal
from crazy_eights.game.state import Fact
from crazy_eights.rooms.lessons import arrange
from crazy_eights.rooms.log import write_facts
from crazy_eights.rooms.seats import name_bots_in_order, seat_those_waiting
from crazy_eights.rooms.state import Bot, Moment, Room

READY_WAIT_MS = 20_000
# A longer break between matches starts a new tally.
EVENING_BREAK_MS = 8 * 3_600_000


def next_deal_ms(room: Room) -> int | None:
    """When a countdown to the next deal ends, if one is running."""
    game, table = room.live_game, room.table
    if game is None or not game.round.ending or room.paused:
        return None
    if room.first_ready_ms is not None and not game.over:
        return room.first_ready_ms + READY_WAIT_MS
    # Those who wait cannot say that they are ready, and nobody else is there to.
    if table.is_deserted() and table.waiting() and len(table.seated()) < len(table.seats):
        return room.moved_ms + READY_WAIT_MS
    return None


def is_time_to_deal(room: Room, now_ms: int) -> bool:
    present = [person for person in room.table.seated() if person.nodes]
    if present and all(person.ready for person in present) and not room.paused:
        return True
    due_ms = next_deal_ms(room)
    return due_ms is not None and due_ms <= now_ms


def deal_round(room: Room, moment: Moment) -> list[Fact]:
    """Deals in a draft whose seats are all taken."""
    table, settings = room.table, room.table.settings
    seat_those_waiting(table, in_place_of=Bot)
    if room.in_lobby:
        name_bots_in_order(table)
    if table.attempt:
        table.attempt = attempt.begun(table.attempt, moment.first_attempt, moment.now_ms)
    if settings.lesson:
        dealt = arrange(settings.lesson, moment.seed)
    else:
        seed = table.attempt.seed if table.attempt else moment.seed
        dealt = deal(settings.rules, len(table.seats), _lead(room), seed)
    room.game, facts = match.begin(dealt, settings.rules, room.game)
    room.log = write_facts(facts)
    room.in_lobby = False
    clear_ready(room)
    room.restart_clocks(moment.now_ms)
    if moment.now_ms - table.last_match_ms > EVENING_BREAK_MS:
        for each in filter(None, (*table.seats, *table.watchers)):
            each.wins = 0
    return facts


def clear_ready(room: Room) -> None:
    room.first_ready_ms = None
    for person in room.table.seated():
        person.ready = False


def _lead(room: Room) -> int:
    table, last = room.table, room.live_game
    people = table.seated()
    if len(people) == 1 and (not last or last.over or table.settings.rules.lead == "first_seat"):
        return table.seats.index(people[0])
    return (last.round.lead + 1) % len(table.seats) if last else 0
