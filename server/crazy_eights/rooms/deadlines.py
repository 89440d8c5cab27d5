"""What is due in a room, and when. Deadlines follow from the stored room, so any node can act."""

from typing import NamedTuple

from crazy_eights.game.state import Fact
from crazy_eights.rooms.dealing import deal_round, is_time_to_deal, next_deal_ms
from crazy_eights.rooms.seats import name_bots_in_order, seat_those_waiting
from crazy_eights.rooms.state import Bot, Change, Moment, Person, Room, Table
from crazy_eights_protocol.values import Level

GRACE_MS = 30_000


class BotTurn(NamedTuple):
    """A move that the server makes. `auto`: for a person, as stand-in or when time is up."""

    due_ms: int
    level: Level
    auto: bool


def bot_turn(room: Room) -> BotTurn | None:
    game, settings = room.live_game, room.table.settings
    if game is None or game.round.ending or room.paused:
        return None
    sitter = room.table.seats[game.round.turn]
    paced_ms = room.moved_ms + settings.bot_delay_ms // (3 if game.round.drawn else 1)
    if isinstance(sitter, Bot):
        return BotTurn(paced_ms, sitter.level, False)
    if sitter and sitter.autoplay:
        return BotTurn(paced_ms, "medium", True)
    if settings.turn_seconds:
        return BotTurn(room.turn_began_ms + settings.turn_seconds * 1000, "medium", True)
    return None


def clock_ms(room: Room, now_ms: int) -> int | None:
    """The time left for a person's turn, or until the next deal."""
    due_ms = next_deal_ms(room)
    seconds = room.table.settings.turn_seconds
    if seconds and (turn := bot_turn(room)) and turn.auto:
        due_ms = room.turn_began_ms + seconds * 1000
    return None if due_ms is None else max(0, due_ms - now_ms)


def grace_ends_ms(table: Table) -> int | None:
    """When the next stand-in steps in or hosting passes on, unless somebody comes back."""
    ends = [
        person.away_since_ms + GRACE_MS
        for person in table.seats
        if isinstance(person, Person) and not person.nodes and not person.autoplay
    ]
    return min(ends) if ends and _somebody_is_kept_waiting(table) else None


def next_deadline_ms(room: Room) -> int | None:
    turn = bot_turn(room)
    game_ms, grace_ms = turn.due_ms if turn else next_deal_ms(room), grace_ends_ms(room.table)
    if game_ms is None or grace_ms is None:
        return grace_ms if game_ms is None else game_ms
    return min(game_ms, grace_ms)


def settle(room: Room, moment: Moment) -> Change:
    """Finishes a draft: brings about whatever follows from who is here and what time it is."""
    table = room.table
    if not table.settings.private:
        table.watchers = [each for each in table.watchers if not _is_gone(each, moment)]
    _call_stand_ins(table, moment)
    if room.in_lobby:
        seat_those_waiting(table, in_place_of=type(None))
        if table.is_deserted():
            seat_those_waiting(table, in_place_of=Bot)
        name_bots_in_order(table)
    elif room.paused and table.is_deserted():
        room.paused = False
        room.restart_clocks(moment.now_ms)
    facts: list[Fact] = deal_round(room, moment) if is_time_to_deal(room, moment.now_ms) else []
    _pass_hosting_on(table, moment)
    return room, facts


def _is_gone(person: Person, moment: Moment) -> bool:
    return not person.nodes and moment.now_ms >= person.away_since_ms + GRACE_MS


def _somebody_is_kept_waiting(table: Table) -> bool:
    # A screen that only watches is no reason to play a person's cards for them.
    return any(person.nodes for person in table.seated()) or bool(table.waiting())


def _call_stand_ins(table: Table, moment: Moment) -> None:
    needed = _somebody_is_kept_waiting(table)
    for person in table.seated():
        person.autoplay = needed and _is_gone(person, moment)


def _pass_hosting_on(table: Table, moment: Moment) -> None:
    seated = table.seated()
    if not any(each.identity == table.host and not _is_gone(each, moment) for each in seated):
        table.host = next((each.identity for each in seated if each.nodes), table.host)
