"""Reads a snapshot of format 1, in which a seat and the person in it were one value."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from crazy_eights.game.state import Game
from crazy_eights.migrations.logs import upgraded_log
from crazy_eights.rooms import state
from crazy_eights.rooms.kinds.attempt import Attempt
from crazy_eights.rooms.opening import kind_asked_for
from crazy_eights.rooms.results import lineup_of
from crazy_eights.rooms.seating.absence import is_deserted
from crazy_eights.rooms.state import Identity
from crazy_eights_protocol.settings import Settings
from crazy_eights_protocol.values import Level
from crazy_eights_protocol.views import RoomPhase


class _Person(Struct, array_like=True, tag=0):
    identity: Identity
    name: str
    agent: bool
    nodes: tuple[str, ...]
    away_since_ms: int
    autoplay: bool
    ready: bool
    waiting: bool
    wins: int


class _Bot(Struct, array_like=True, tag=1):
    level: Level
    name: str
    wins: int


class _Table(Struct, array_like=True):
    code: str
    settings: Settings
    creator: Identity
    host: Identity | None
    seats: list[_Person | _Bot | None]
    watchers: list[_Person]
    removed: tuple[Identity, ...]
    left: tuple[Identity, ...]
    attempt: Attempt | None
    last_match_ms: int


class _Room(Struct, array_like=True):
    table: _Table
    game: Game | None
    in_lobby: bool
    log: bytes
    paused: bool
    moved_ms: int
    turn_began_ms: int
    first_ready_ms: int | None


def read_snapshot(body: bytes) -> tuple[bytes, bytes, state.Room]:
    """Its lineage, the facts of its commit, and its room."""
    _, lineage, facts, old = msgspec.msgpack.decode(body, type=tuple[int, bytes, bytes, _Room])
    table, people = old.table, _people(old.table)
    kind = kind_asked_for(table.settings)
    room = state.Room(
        code=table.code,
        # It cannot be told from a table that was locked before anybody came.
        kind="friends" if kind == "solo" and people.keys() - {table.creator} else kind,
        settings=table.settings,
        creator=table.creator,
        host=table.host,
        people=people,
        seats=tuple(_seat(each, old.in_lobby) if each else None for each in table.seats),
        last_number=len(people),
        phase=_phase(old),
        # Who paused was not kept. The turn's clock starts afresh, as it used to.
        pause=state.Pause("", old.turn_began_ms) if old.paused else None,
        game=old.game,
        log=upgraded_log(old.log),
        moved_ms=old.turn_began_ms if old.paused else old.moved_ms,
        turn_began_ms=old.turn_began_ms,
        first_ready_ms=old.first_ready_ms,
        last_match_ms=table.last_match_ms,
        attempt=_attempt(table.attempt, old) if table.attempt else None,
    )
    if room.phase in ("round_over", "match_over"):
        room = replace(room, lineup=lineup_of(room))
    if is_deserted(room):
        since_ms = max(person.away_since_ms for person in room.with_role("seated").values())
        room = replace(room, attendance="deserted", attendance_ms=since_ms)
    return lineage, upgraded_log(facts), room


def _people(table: _Table) -> dict[Identity, state.Person]:
    people = {identity: state.Person(0, "", "left") for identity in table.left}
    people |= {identity: state.Person(0, "", "removed") for identity in table.removed}
    for old in (*table.seats, *table.watchers):
        if isinstance(old, _Person):
            role: state.Role = "waiting" if old.waiting else "watching"
            role = "seated" if old in table.seats else role
            people[old.identity] = state.Person(
                0, old.name, role, old.nodes, old.away_since_ms, old.wins, old.agent
            )
    return {who: replace(each, number=at) for at, (who, each) in enumerate(people.items())}


def _seat(old: _Person | _Bot, in_lobby: bool) -> state.Seat:
    if isinstance(old, _Bot):
        return state.BotSeat(old.level, old.name, old.wins)
    return state.PersonSeat(old.identity, old.ready, old.autoplay and not in_lobby)


def _phase(old: _Room) -> RoomPhase:
    if old.in_lobby or old.game is None:
        return "lobby"
    if not old.game.round.ending:
        return "playing"
    return "match_over" if old.game.over else "round_over"


def _attempt(attempt: Attempt, old: _Room) -> Attempt:
    finished = old.game is not None and (old.game.over or old.game.round_number > 1)
    results = replace(attempt.results, hinted=attempt.ranking == "hinted", finished=finished)
    return replace(attempt, results=results, first=attempt.results.ranked is not None)
