"""When the next round is dealt, and to whom."""

from msgspec.structs import replace

from crazy_eights.game import match
from crazy_eights.game.deal import deal
from crazy_eights.game.standings import out_of_match
from crazy_eights.game.state import Fact, Game
from crazy_eights.rooms.change import Draft
from crazy_eights.rooms.clocks import is_running, next_deal_ms
from crazy_eights.rooms.effects import Seated
from crazy_eights.rooms.kinds import daily, practice
from crazy_eights.rooms.kinds.lessons import arrange
from crazy_eights.rooms.kinds.policy import policy
from crazy_eights.rooms.log import write_facts
from crazy_eights.rooms.results import note_turn, result_of
from crazy_eights.rooms.seating.seats import name_bots_in_order, replace_bots
from crazy_eights.rooms.state import PersonSeat, Room

# A longer break between matches starts a new tally.
EVENING_BREAK_MS = 8 * 3_600_000


def settle_deal(draft: Draft) -> None:
    room = draft.room
    if room.phase not in ("round_over", "match_over") or not is_running(room):
        return
    here = {at: seat for at, seat in room.seated().items() if _is_awaited(draft, seat)}
    # Somebody who is knocked out holds up nobody who is still playing.
    out = out_of_match(room.game, room.settings.rules)
    awaited = [seat for at, seat in here.items() if at not in out] or list(here.values())
    due_ms = next_deal_ms(room)
    all_ready = bool(awaited) and all(seat.ready for seat in awaited)
    if all_ready or (due_ms is not None and draft.has_come(due_ms)):
        deal_round(draft)


def _is_awaited(draft: Draft, seat: PersonSeat) -> bool:
    """Somebody who reloads the results has not asked for the next deal.

    Over days a new match waits for everybody, so that nobody misses how the last one ended.
    """
    room, person = draft.room, draft.room.people[seat.identity]
    if person.nodes or seat.stand_in:
        return bool(person.nodes)
    if room.settings.slow:
        return room.phase == "match_over"
    first_ready_ms = room.first_ready_ms
    return room.phase == "match_over" or (first_ready_ms or 0) <= person.away_since_ms


def deal_round(draft: Draft) -> None:
    """All seats must be taken."""
    before = draft.room
    replace_bots(draft)
    if before.phase == "lobby":
        name_bots_in_order(draft)
    room, settings, now_ms = draft.room, before.settings, draft.now_ms
    _keep_result(draft, before)
    game, facts = _begin(draft)
    draft.facts += facts
    draft.set(
        phase="playing",
        game=game,
        log=write_facts(facts),
        lineup=None,
        first_round=room.first_round if before.phase == "round_over" else game.round_number,
        moved_ms=now_ms,
        turn_began_ms=now_ms,
    )
    _clear_ready(draft)
    if now_ms - room.last_match_ms > EVENING_BREAK_MS and not settings.slow:
        _clear_tally(draft)
    in_the_match = before.with_role("seated") if before.phase == "round_over" else {}
    joined = tuple(who for who in room.with_role("seated") if who not in in_the_match)
    if joined and policy(room).recorded:
        draft.effects.append(Seated(room.code, joined, now_ms))
    note_turn(draft)


def _begin(draft: Draft) -> tuple[Game, list[Fact]]:
    room, settings = draft.room, draft.room.settings
    if room.start:
        return practice.begin(room.start, room.game)
    if settings.lesson:
        dealt = arrange(settings.lesson, draft.new_seed())
    else:
        seed = daily.begin(draft) or draft.new_seed()
        out = out_of_match(room.game, settings.rules)
        dealt = deal(settings.rules, len(room.seats), _lead(room), seed, out)
    return match.begin(dealt, settings.rules, room.game)


def return_to_lobby(draft: Draft) -> None:
    """Ends any match with no result."""
    _keep_result(draft, draft.room)
    game = draft.room.game and replace(draft.room.game, over=True)
    draft.set(phase="lobby", game=game, pause=None, log=b"", lineup=None, handovers=())
    _clear_ready(draft)


def _keep_result(draft: Draft, room: Room) -> None:
    """Over days, for those who have not seen it. A lobby passes on the one that it was left."""
    if room.settings.slow and room.phase == "lobby":
        return
    result = result_of(room, show_seed=True) if room.settings.slow else None
    draft.set(last_round=result, last_scores=room.game.scores if result and room.game else ())


def _clear_ready(draft: Draft) -> None:
    seats = draft.room.seats
    unready = (replace(s, ready=False) if isinstance(s, PersonSeat) else s for s in seats)
    draft.set(first_ready_ms=None, seats=tuple(unready))


def _clear_tally(draft: Draft) -> None:
    for identity, person in draft.room.people.items():
        if person.wins:
            draft.set_person(identity, wins=0)
    for at, seat in enumerate(draft.room.seats):
        if seat and not isinstance(seat, PersonSeat) and seat.wins:
            draft.set_seat(at, replace(seat, wins=0))


def _lead(room: Room) -> int:
    last, seated = room.live_game, list(room.seated())
    if (winner := match.winner_to_lead(last, room.settings.rules)) is not None:
        return winner
    if len(seated) == 1 and (not last or last.over or room.settings.rules.lead == "first_seat"):
        return seated[0]
    return (last.round.lead + 1) % len(room.seats) if last else 0
