"""A room as a socket is shown it. The cards come from the game's one projection."""

from msgspec import Struct
from msgspec.structs import asdict, replace

from crazy_eights.game.powers import powers_of
from crazy_eights.game.view import public_view, sight
from crazy_eights.rooms.clocks import clock_ms
from crazy_eights.rooms.commands import may_hint
from crazy_eights.rooms.host_commands import may_start_afresh
from crazy_eights.rooms.kinds import daily, together
from crazy_eights.rooms.kinds.public import deal_in_ms
from crazy_eights.rooms.log import read_facts
from crazy_eights.rooms.phases import live_game
from crazy_eights.rooms.results import with_lineup
from crazy_eights.rooms.seating.handovers import handover_views
from crazy_eights.rooms.state import BotSeat, CompanionSeat, Identity, PersonSeat, Room, Seat
from crazy_eights.rooms.talk import voice_of
from crazy_eights_protocol.talk import Voice
from crazy_eights_protocol.views import GameView, RoomView, SeatView, Sight, Wait, WatcherView


class Place(Struct, frozen=True, omit_defaults=True, gc=False):
    """The fields of a `RoomView` that depend on who is looking."""

    person: int
    you: int | None
    hosting: bool = False
    waiting: bool = False
    waits_for: Wait | None = None
    may_start_afresh: bool = False
    voice: Voice = "text"
    renamed: bool = False


def place_of(room: Room, identity: Identity) -> Place:
    person, hosting = room.people[identity], room.host == identity
    voice, renamed = voice_of(room, identity), person.name_imposed
    if person.role != "waiting":
        return Place(person.number, room.seat_of(identity), hosting, voice=voice, renamed=renamed)
    dealt_in = room.phase != "lobby" and room.in_line()[: len(room.bots())].count(identity)
    wait: Wait = "players" if room.attendance != "attended" else "deal" if dealt_in else "seat"
    afresh = may_start_afresh(room, identity)
    return Place(person.number, None, hosting, True, wait, afresh, voice, renamed)


def table_view(room: Room, now_ms: int) -> RoomView:
    """What everybody sees of the room. `seen_from` adds their own place in it."""
    host, watchers = room.people.get(room.host or ""), room.with_role("waiting", "watching")
    away = room.with_role("seated").values() if room.attendance != "attended" else ()
    return RoomView(
        code=room.code,
        kind=room.kind,
        phase=room.phase,
        host=room.seat_of(room.host),
        host_name=host.name if host else None,
        you=None,
        person=0,
        seats=tuple(
            [_seat_view(room, at, seat) if seat else None for at, seat in enumerate(room.seats)]
        ),
        watchers=tuple(
            WatcherView(each.name, each.role == "waiting", each.number, each.owner is not None)
            for each in watchers.values()
            if each.nodes or (each.role == "waiting" and room.settings.slow)
        ),
        settings=room.settings,
        tally=tuple([_wins(room, seat) for seat in room.seats]),
        attempt=daily.attempt_view(room),
        paused_by=room.pause.name if room.pause else None,
        away=tuple(person.name for person in away),
        hints=may_hint(room),
        last_round=room.last_round,
        last_scores=room.last_scores,
        lines_said=room.lines_said if room.settings.slow else 0,
        handovers=handover_views(room),
        owner=owner.number if (owner := room.people.get(room.creator)) else None,
        powers=powers_of(room.settings.rules).in_force,
        deal_in_ms=deal_in_ms(room, now_ms),
        cup=room.fixture.cup if room.fixture else None,
    )


def seen_from(place: Place, table: RoomView) -> RoomView:
    return replace(table, **asdict(place))


def public_game(room: Room, now_ms: int, show_seed: bool) -> GameView | None:
    if room.phase == "lobby" or room.game is None:
        return None
    view = public_view(room.game, room.pause is not None, clock_ms(room, now_ms), show_seed)
    return replace(view, result=with_lineup(view.result, room)) if view.result else view


def sight_on_turn(room: Room) -> Sight:
    return sight(live_game(room), room.settings.rules, read_facts(room.log))


def _wins(room: Room, seat: Seat | None) -> int:
    if seat is None:
        return 0
    return room.people[seat.identity].wins if isinstance(seat, PersonSeat) else seat.wins


def _seat_view(room: Room, at: int, seat: Seat) -> SeatView:
    if isinstance(seat, BotSeat):
        return SeatView(seat.name, seat.level, False, True, False, False)
    hand = together.open_hand(room, at) if room.settings.open_hands else None
    if isinstance(seat, CompanionSeat):
        is_here = room.attendance == "attended"
        return SeatView(seat.name, None, False, is_here, False, False, face=seat.face, hand=hand)
    person = room.people[seat.identity]
    return SeatView(
        name=person.name,
        bot=None,
        agent=person.agent,
        connected=bool(person.nodes),
        autoplay=seat.stand_in,
        ready=seat.ready,
        person=person.number,
        face=person.face,
        hand=hand,
    )
