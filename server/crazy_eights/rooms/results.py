"""What the end of a turn, a round and a match means for a room."""

from msgspec.structs import replace

from crazy_eights.game.sides import side_of
from crazy_eights.game.state import Game
from crazy_eights.game.view import public_view
from crazy_eights.rooms.change import Draft
from crazy_eights.rooms.effects import MatchEnded, MatchLeft, Seated, TurnBegan
from crazy_eights.rooms.kinds import daily, together
from crazy_eights.rooms.kinds.policy import policy
from crazy_eights.rooms.log import read_facts
from crazy_eights.rooms.phases import live_game
from crazy_eights.rooms.seating.handovers import leavers
from crazy_eights.rooms.state import (
    BotSeat,
    CompanionSeat,
    Identity,
    Lineup,
    PersonSeat,
    Player,
    Room,
    Seat,
)
from crazy_eights.rooms.stored.finished import write_finished
from crazy_eights_protocol.events import MatchOver, WentOut
from crazy_eights_protocol.views import PlayerKind, Result


def note_turn(draft: Draft) -> None:
    """Call it when a turn has begun."""
    room, game = draft.room, live_game(draft.room)
    if room.settings.slow and isinstance(seat := room.seats[game.round.turn], PersonSeat):
        draft.effects.append(TurnBegan(room.code, seat.identity, game.step))


def end_round(draft: Draft) -> None:
    """Call it with the round's last facts in the draft."""
    room, game = draft.room, live_game(draft.room)
    lineup = lineup_of(room)
    draft.set(phase="match_over" if game.over else "round_over", lineup=lineup)
    if policy(room).recorded:
        names = [player.name for player in lineup.players]
        who = together.sitters(lineup.players, room.creator)
        draft.finished = write_finished(room.settings.rules, names, who, read_facts(room.log))
    for fact in draft.facts:
        if isinstance(fact, MatchOver):
            _end_match(draft, game, lineup, fact.winner)


def lineup_of(room: Room) -> Lineup:
    players = tuple(_player(room, seat) for seat in room.seats if seat)
    levels = {bot.level for bot in room.bots().values()}
    counts = policy(room).counts_against_bots and not daily.is_rehearsal(room)
    alone = len(room.seated()) == len(levels) == 1
    return Lineup(players, levels.pop() if counts and alone else None)


def result_of(room: Room, show_seed: bool) -> Result | None:
    game = room.live_game
    return with_lineup(public_view(game, show_seed=show_seed).result, room) if game else None


def with_lineup(result: Result | None, room: Room) -> Result | None:
    if result is None or room.lineup is None:
        return result
    players = room.lineup.players
    return replace(
        result,
        names=tuple(player.name for player in players),
        players=tuple(player.kind for player in players),
        against=room.lineup.against,
    )


def _player(room: Room, seat: Seat) -> Player:
    if isinstance(seat, BotSeat):
        return Player(None, seat.name, seat.level)
    if isinstance(seat, CompanionSeat):
        return Player(None, seat.name, "person", seat.face)
    person = room.people[seat.identity]
    kind: PlayerKind = "stand_in" if seat.stand_in else "agent" if person.agent else "person"
    return Player(seat.identity, person.name, kind, person.face)


def _end_match(draft: Draft, game: Game, lineup: Lineup, winner: int | None) -> None:
    room = draft.room
    draft.set(last_match_ms=draft.now_ms)
    for at in side_of(winner, len(room.seats), room.settings.rules):
        if isinstance(seat := room.seats[at], PersonSeat):
            draft.set_person(seat.identity, wins=room.people[seat.identity].wins + 1)
        elif seat:
            draft.set_seat(at, replace(seat, wins=seat.wins + 1))
    daily.end(draft, game.round.turns[0] if winner in room.seated() else None)
    if policy(room).recorded:
        draft.effects.append(_match_ended(draft, lineup, winner))
    if room.settings.slow:
        draft.effects.append(Seated(room.code, tuple(room.with_role("seated")), draft.now_ms))


def note_leaving(draft: Draft, identity: Identity) -> None:
    """Call it before the person gives up whatever seat they have."""
    room, at = draft.room, draft.room.seat_of(identity)
    if at is not None and room.phase in ("playing", "round_over") and policy(room).recorded:
        so_far = _match_ended(draft, replace(lineup_of(room), against=None), None)
        if at in (places := _final_places(room)):
            so_far = replace(so_far, winner=places[0])
        else:
            so_far = replace(so_far, left=(*so_far.left, at))
        draft.effects.append(MatchLeft(room.code, at, so_far))


def _final_places(room: Room, after: int | None = None) -> list[int]:
    """The seats that had nothing more to play for after so many of the round's facts."""
    rules = room.settings.rules
    if rules.scoring != "places" or rules.target is not None:
        return []
    return [fact.seat for fact in read_facts(room.log)[:after] if isinstance(fact, WentOut)]


def _match_ended(draft: Draft, lineup: Lineup, winner: int | None) -> MatchEnded:
    room, game, left = draft.room, live_game(draft.room), leavers(draft.room)
    players = list(lineup.players)
    for at, handover in left.items():
        players[at] = _player(room, PersonSeat(handover.identity))
    return MatchEnded(
        code=room.code,
        match=game.match_number,
        round=game.round_number,
        # So that the names which they use among friends stay out of each other's history.
        kind="public" if room.had_strangers else room.kind,
        settings=room.settings,
        players=tuple(players),
        scores=game.scores,
        winner=winner,
        against=lineup.against,
        at_ms=draft.now_ms,
        first_round=room.first_round,
        left=tuple(at for at in left if at not in _final_places(room, left[at].after)),
        ranking=room.attempt.ranking if room.attempt else None,
    )
