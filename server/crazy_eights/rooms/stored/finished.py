"""A finished round as its room keeps it: the seed and the moves, from which the rest follows."""

from collections.abc import Collection, Iterator, Sequence
from itertools import repeat
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from crazy_eights.game import match
from crazy_eights.game.deal import deal
from crazy_eights.game.state import Deal, Fact
from crazy_eights.names.text import NAMELESS
from crazy_eights.records.write import moves_in, write_record
from crazy_eights.rooms.state import Identity
from crazy_eights_protocol.commands import Draw, Move, Pass, Play
from crazy_eights_protocol.events import Passed, RoundOver
from crazy_eights_protocol.record import RecordedMove
from crazy_eights_protocol.rules import Rules
from crazy_eights_protocol.values import Suit

FORMAT = 3

_CLASSIC = asdict(Rules())


class _Unusual(Struct, array_like=True, omit_defaults=True):
    move: str
    suit: Suit | None
    also: tuple[str, ...]
    missed_call: bool
    auto: bool
    swap_with: int | None = None


class _Finished(Struct, array_like=True, tag=FORMAT):
    names: list[str]
    identities: list[Identity | None]  # empty if the round is from before they were kept
    options: dict[str, Any]  # those that differ from the defaults
    number: int
    lead: int
    seed: bytes
    moves: list[str | _Unusual]  # a card, "d" to draw or "p" to pass
    out: tuple[int, ...] = ()  # of the match, and so dealt no cards


def write_finished(
    rules: Rules, names: list[str], identities: list[Identity | None], facts: Sequence[Fact]
) -> bytes:
    """`facts` run from the deal to the round's end."""
    opening, ending = facts[0], next(f for f in reversed(facts) if isinstance(f, RoundOver))
    assert isinstance(opening, Deal) and ending.seed
    finished = _Finished(
        names=names,
        identities=identities,
        options={name: value for name, value in asdict(rules).items() if value != _CLASSIC[name]},
        number=opening.round,
        lead=opening.lead,
        seed=bytes.fromhex(ending.seed),
        moves=[_shortened(move) for move in moves_in(facts, rules)],
        out=opening.out,
    )
    return msgspec.msgpack.encode(finished)


def record_json(stored: bytes) -> bytes:
    finished = msgspec.msgpack.decode(stored, type=_Finished)
    rules = msgspec.convert(finished.options, Rules)
    return write_record(rules, finished.names, list(_played_again(finished, rules)))


def sitters_in(stored: bytes) -> list[tuple[Identity | None, str]]:
    """Who had each seat, if that is known, and what they were called."""
    finished = msgspec.msgpack.decode(stored, type=_Finished)
    return list(zip(finished.identities or repeat(None), finished.names, strict=False))


def with_names(stored: bytes, names: list[str]) -> bytes:
    finished = msgspec.msgpack.decode(stored, type=_Finished)
    return msgspec.msgpack.encode(msgspec.structs.replace(finished, names=names))


def name_in(stored: bytes, identity: Identity) -> str | None:
    """What the person was called in that round."""
    finished = msgspec.msgpack.decode(stored, type=_Finished)
    return dict(zip(finished.identities, finished.names, strict=False)).get(identity)


def without_person(stored: bytes, identity: Identity, names: Collection[str]) -> bytes:
    """The same round, with a deleted person nameless. With no identities, `names` find them."""
    finished = msgspec.msgpack.decode(stored, type=_Finished)
    if not finished.identities:
        finished.names = [NAMELESS if name in names else name for name in finished.names]
    for seat, who in enumerate(finished.identities):
        if who and who.partition("/")[0] == identity:  # or somebody on their device
            finished.names[seat], finished.identities[seat] = NAMELESS, None
    return msgspec.msgpack.encode(finished)


def _shortened(move: RecordedMove) -> str | _Unusual:
    first, *also = move.cards if move.move == "play" else (move.move[0],)
    if also or move.suit or move.missed_call or move.auto or move.swap_with is not None:
        return _Unusual(first, move.suit, tuple(also), move.missed_call, move.auto, move.swap_with)
    return first


def _played_again(finished: _Finished, rules: Rules) -> Iterator[Fact]:
    dealt = deal(rules, len(finished.names), finished.lead, finished.seed, finished.out)
    game, (opening, *facts) = match.begin(dealt, rules)
    yield msgspec.structs.replace(opening, round=finished.number)
    yield from facts
    forced = sum(isinstance(fact, Passed) for fact in facts)
    for each in finished.moves:
        if forced:  # The rules have made this pass already.
            forced -= 1
            continue
        move = _Unusual(each, None, (), False, False) if isinstance(each, str) else each
        game, facts = match.make_move(game, rules, _command(move, game.step), move.auto)
        yield from facts
        forced = sum(isinstance(fact, Passed) for fact in facts[1:])


def _command(move: _Unusual, step: int) -> Move:
    if move.move in ("d", "p"):
        return Draw(step) if move.move == "d" else Pass(step)
    return Play(step, move.move, move.suit, move.also, not move.missed_call, move.swap_with)
