"""A public table has no host, so it deals, and lets people go, by these rules.

docs/playing-online.md has them in prose.
"""

from itertools import groupby

from crazy_eights.rooms.change import Draft
from crazy_eights.rooms.clocks import next_deal_ms
from crazy_eights.rooms.dealing import deal_round, return_to_lobby
from crazy_eights.rooms.kinds.contest import settle_contest
from crazy_eights.rooms.log import read_facts
from crazy_eights.rooms.results import note_leaving
from crazy_eights.rooms.seating import tickets
from crazy_eights.rooms.seating.absence import GRACE_MS, is_missed
from crazy_eights.rooms.seating.seats import become, empty_seats, end_claim, fill_with_bots
from crazy_eights.rooms.settings import changed_settings
from crazy_eights.rooms.state import Identity, PersonSeat, Public, Role, Room
from crazy_eights_protocol.events import Drew, Passed, Played, Stood, StoodReason
from crazy_eights_protocol.online import MatchWanted
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.rules import RulesPatch
from crazy_eights_protocol.settings import Settings, SettingsPatch

GATHER_MS = 15_000
TURN_SECONDS = 20
TIME_OUTS_IN_A_ROW = 2

# Long enough to reload the page.
_GATHERING_GRACE_MS = 5000
# Somebody who is on their way when the wait ends would otherwise watch a whole match.
_LATECOMER_MS = 2000
_VOID_AFTER_MS = 120_000


def public_settings(wanted: MatchWanted) -> Settings:
    """One round is the match, so every deal is a fair start for a newcomer."""
    if wanted.preset == "countdown":
        message = "preset countdown is too long for a quick match. Ask for short_countdown."
        raise Refusal("bad_message", message)
    patch = SettingsPatch(preset=wanted.preset, rules=RulesPatch(target=None), seats=wanted.seats)
    return changed_settings(Settings(turn_seconds=TURN_SECONDS), patch)


def new_public_room(code: str, settings: Settings) -> Room:
    return Room(code, "public", settings, "", None, {}, (None,) * settings.seats, public=Public())


def deal_in_ms(room: Room, now_ms: int) -> int | None:
    deal_ms = room.public.deal_ms if room.public else None
    return None if deal_ms is None else max(0, deal_ms - now_ms)


def count_time_out(draft: Draft, at: int) -> None:
    """Call it when the clock has moved for a seat. The log knows, so no other move need count."""
    room, game = draft.room, draft.room.live_game
    seat = room.seats[at]
    if game is None or game.round.ending or not isinstance(seat, PersonSeat):
        return
    moves = [
        fact
        for fact in read_facts(room.log)
        if isinstance(fact, (Played, Passed)) or (isinstance(fact, Drew) and not fact.penalty)
    ]
    turns = [list(turn) for whose, turn in groupby(moves, lambda move: move.seat) if whose == at]
    timed_out = [turn[0].auto for turn in turns[-TIME_OUTS_IN_A_ROW:]]
    if sum(timed_out) == TIME_OUTS_IN_A_ROW:
        _let_go(draft, seat.identity, "timed_out")


def settle_public(draft: Draft) -> None:
    if draft.room.public is None:
        return
    for rule in (
        tickets.settle_tickets,
        _settle_absence,
        settle_contest,
        _settle_rematch,
        _settle_restart,
        _settle_gathering,
        tickets.settle_offer,
    ):
        rule(draft, draft.room.public)


def _settle_absence(draft: Draft, public: Public) -> None:
    room = draft.room
    for identity, person in room.with_role("seated", "waiting").items():
        if person.nodes:
            continue
        if room.phase == "playing" and person.role == "seated":
            gone = is_missed(draft, person)
        else:
            gone = draft.has_come(person.away_since_ms + _GATHERING_GRACE_MS)
        if gone:
            _let_go(draft, identity, "away")


def _settle_rematch(draft: Draft, public: Public) -> None:
    """Nobody is dealt into a rated match that they did not ask for."""
    if draft.room.phase == "playing":
        return
    for identity in [who for who in draft.room.with_role("seated") if who not in public.tickets]:
        _let_go(draft, identity, "chose")
    room = draft.room
    due_ms = next_deal_ms(room)
    if due_ms is not None and draft.has_come(due_ms):
        for seat in room.seated().values():
            if not seat.ready:
                _let_go(draft, seat.identity, "not_ready")


def _settle_restart(draft: Draft, public: Public) -> None:
    """Nobody in line waits for bots to finish, or for players who are not coming back."""
    room = draft.room
    if room.phase == "lobby" or room.game is None:
        return
    if not room.seated():
        is_over = bool(room.in_line())
    else:
        patience_ms = GRACE_MS if room.in_line() else _VOID_AFTER_MS
        is_over = room.attendance != "attended" and draft.has_come(room.attendance_ms + patience_ms)
    if not is_over:
        return
    return_to_lobby(draft)  # first, as nobody has walked out of a void match
    for identity in room.with_role("seated"):
        _let_go(draft, identity, "away")
    draft.set(seats=(None,) * len(room.seats), talk=())
    tickets.set_public(draft, contest=None)


def _settle_gathering(draft: Draft, public: Public) -> None:
    room = draft.room
    seated = room.with_role("seated")
    if room.phase != "lobby" or not seated:
        if public.deal_ms is not None:
            tickets.set_public(draft, deal_ms=None)
        return
    if public.deal_ms is None:
        tickets.set_public(draft, deal_ms=draft.now_ms + GATHER_MS)
        return
    away = [who for who, person in seated.items() if not person.nodes]
    last_ms = max([public.deal_ms, *tickets.holds_end_ms(public, draft.now_ms)])
    is_full = not away and not empty_seats(room)
    is_due = draft.has_come(min(last_ms, public.deal_ms + _LATECOMER_MS))
    if is_full or (is_due and len(away) < len(seated) and not room.in_line()):
        for identity in away:
            _let_go(draft, identity, "away")
        fill_with_bots(draft)
        deal_round(draft)


def _let_go(draft: Draft, identity: Identity, why: StoodReason) -> None:
    room, person = draft.room, draft.room.people[identity]
    role: Role = "watching" if person.nodes else "lapsed"
    if person.role == "seated":
        draft.facts.append(Stood(person.number, person.name, room.seat_of(identity), why))
    note_leaving(draft, identity)
    become(draft, identity, role)
    end_claim(draft, identity)
    tickets.give_up(draft, identity)
