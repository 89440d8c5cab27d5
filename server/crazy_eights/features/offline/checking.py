"""Holds a browser's account of a match to the rules, and turns it into what a room would leave."""

import msgspec
from msgspec.structs import replace

from crazy_eights.game.state import Deal
from crazy_eights.names.text import clean_name
from crazy_eights.records.check import play_through
from crazy_eights.records.read import BadRecord
from crazy_eights.rooms.effects import MatchEnded
from crazy_eights.rooms.kinds.together import sitters
from crazy_eights.rooms.state import Identity, Player
from crazy_eights.rooms.stored.finished import write_finished
from crazy_eights_protocol.offline import OfflineGame, is_offline_code
from crazy_eights_protocol.record import RoundRecord
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.validation import validate

_MOST_ROUNDS = 1_000_000


def checked(body: bytes, person: Identity, now_ms: int) -> tuple[MatchEnded, dict[int, bytes]]:
    """The match, and its rounds as a room keeps them. It plays them all: keep it off the loop."""
    try:
        game = validate(msgspec.json.decode(body), OfflineGame)
    except (ValueError, RecursionError):
        raise Refusal("bad_message", "The body must be a JSON object.") from None
    _check_shape(game)
    players = tuple(
        Player(person if seat == game.you else None, clean_name(name), kind)
        for seat, (name, kind) in enumerate(zip(game.rounds[-1].names, game.players, strict=True))
    )
    match = MatchEnded(
        code=game.code,
        match=game.match,
        round=game.rounds[-1].round,
        first_round=game.rounds[0].round,
        kind=game.kind,
        settings=game.settings,
        players=players,
        scores=game.scores,
        winner=game.winner,
        against=game.against if game.kind == "solo" else None,
        at_ms=min(game.at_ms, now_ms),  # A device's clock may be ahead.
    )
    who = sitters(players, person)
    return match, {record.round: _finished(record, who) for record in game.rounds}


def _check_shape(game: OfflineGame) -> None:
    if not is_offline_code(game.code):
        raise Refusal("bad_message", "code must be L and 9 letters and digits.")
    seats = {len(game.players), len(game.scores), *(len(each.names) for each in game.rounds)}
    if len(seats) > 1 or max(game.you, game.winner or 0) >= min(seats):
        raise Refusal("bad_message", "players, scores, you, winner and rounds must agree on seats.")
    if not all(1 <= each.round <= _MOST_ROUNDS for each in game.rounds):
        raise Refusal("bad_message", f"A round's number must be from 1 to {_MOST_ROUNDS}.")


def _finished(record: RoundRecord, who: list[Identity | None]) -> bytes:
    try:
        facts = [fact for step in play_through(record) for fact in step.facts]
    except BadRecord as fault:
        raise Refusal("bad_message", f"Round {record.round}: {fault}") from None
    facts = [replace(f, round=record.round) if isinstance(f, Deal) else f for f in facts]
    return write_finished(record.rules, [clean_name(name) for name in record.names], who, facts)
