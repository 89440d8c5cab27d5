"""A table in a cup. It is dealt as it opens, plays one match, and waits long for nobody."""

from collections.abc import Mapping

from msgspec.structs import replace

from crazy_eights.game.sides import side_of
from crazy_eights.game.standings import match_winner
from crazy_eights.game.state import Game
from crazy_eights.rooms.change import Draft, Moment
from crazy_eights.rooms.clocks import IDLE_AFTER_TURNS
from crazy_eights.rooms.dealing import deal_round, return_to_lobby
from crazy_eights.rooms.effects import FixtureDecided
from crazy_eights.rooms.results import note_leaving
from crazy_eights.rooms.seating.seats import become, end_claim, fill_with_bots
from crazy_eights.rooms.state import Fixture, FixtureResult, Identity, Person, PersonSeat, Room
from crazy_eights_protocol.events import StandIn, Stood
from crazy_eights_protocol.rules import Rules
from crazy_eights_protocol.settings import Settings

STAND_IN_AFTER_MS = 10_000
# With all its people away, the table ends as it stands.
NOBODY_CAME_MS = 30_000
ALL_AWAY_MS = 120_000


def new_fixture_room(
    cup: str, settings: Settings, names: Mapping[Identity, str], moment: Moment
) -> Room:
    """Dealt, with these people seated in order, and bots in any other seats. It has no code yet."""
    people = {
        who: Person(number, name, "seated", away_since_ms=moment.now_ms)
        for number, (who, name) in enumerate(names.items(), 1)
    }
    seats = (*map(PersonSeat, names), *[None] * (settings.seats - len(names)))
    draft = Draft(Room("", "cup", settings, "", None, people, seats, len(people)), moment)
    draft.set(fixture=Fixture(cup), attendance="deserted", attendance_ms=moment.now_ms)
    fill_with_bots(draft)
    deal_round(draft)
    return draft.room


def settle_fixture(draft: Draft) -> None:
    room, fixture = draft.room, draft.room.fixture
    if fixture is None or fixture.result:
        return
    here = [at for at, seat in room.seated().items() if room.people[seat.identity].nodes]
    if come := tuple(at for at in here if at not in fixture.came):
        draft.set(fixture=replace(fixture, came=fixture.came + come))
    elif room.phase in ("match_over", "lobby") or not room.seated():
        end(draft)
    elif here:
        _hurry_stand_ins(draft)
    elif draft.has_come(room.attendance_ms + (ALL_AWAY_MS if fixture.came else NOBODY_CAME_MS)):
        end(draft)


def after_move_by(room: Room, fixture: Fixture, game: Game, auto: bool) -> Fixture:
    """Counts a turn that the clock takes, and forgets them when the person makes a move."""
    at, timed_out = game.round.turn, fixture.timed_out
    if not auto:
        return replace(fixture, timed_out=tuple(each for each in timed_out if each != at))
    if game.round.drawn or room.seated()[at].stand_in or timed_out.count(at) >= IDLE_AFTER_TURNS:
        return fixture
    return replace(fixture, timed_out=(*timed_out, at))


def end(draft: Draft) -> None:
    """Places the seats by how the match stands, and stops it if it is not over."""
    room, fixture = draft.room, draft.room.fixture
    if fixture is None or fixture.result or room.game is None:
        return
    result = FixtureResult(
        places(room.game, room.settings.rules),
        absent=tuple(at for at in range(len(room.seats)) if at not in fixture.came),
        left=tuple(at for at in fixture.came if at not in room.seated()),
    )
    draft.set(fixture=replace(fixture, result=result))
    draft.effects.append(FixtureDecided(room.code, fixture.cup, result))
    if room.phase != "match_over":
        return_to_lobby(draft)
        for identity in room.with_role("seated"):  # or it would stay among their open games
            become(draft, identity, "watching")


def withdraw(draft: Draft, identity: Identity) -> None:
    """A bot has their seat for good, and they may go on watching."""
    room, person = draft.room, draft.room.people[identity]
    if person.role == "seated":
        draft.facts.append(Stood(person.number, person.name, room.seat_of(identity), "chose"))
        note_leaving(draft, identity)
        become(draft, identity, "watching")
    end_claim(draft, identity)


def places(game: Game, rules: Rules) -> tuple[int, ...]:
    """The winner, then the better score, the lower level in Countdown, and the fewer cards.

    Partners share the better place of the two.
    """
    seats, round, winner = range(len(game.scores)), game.round, match_winner(game)
    sign = 1 if rules.scoring in ("penalty", "knockout") else -1
    levels = round.levels or [0] * len(seats)
    own = [(at != winner, sign * game.scores[at], levels[at], len(round.hands[at])) for at in seats]
    ranks = [min(own[each] for each in side_of(at, len(seats), rules)) for at in seats]
    return tuple(sum(other < rank for other in ranks) for rank in ranks)


def _hurry_stand_ins(draft: Draft) -> None:
    room = draft.room
    for at, seat in room.seated().items():
        person = room.people[seat.identity]
        if person.nodes or seat.stand_in:
            continue
        if draft.has_come(person.away_since_ms + STAND_IN_AFTER_MS):
            draft.set_seat(at, replace(seat, stand_in=True))
            draft.facts.append(StandIn(person.number, person.name, at, "away"))
