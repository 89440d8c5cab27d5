"""Finished games as a person's history keeps them, and what is worked out from those.

Both forms are stored by position: add a field last, with a default. A result holds no name, only
who played, so a person who is deleted is nameless in everybody's history at once. Those who shared
a person's device are known by name alone, and go with that person.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from crazy_eights.game.sides import side_of
from crazy_eights.rooms.effects import MatchEnded
from crazy_eights.rooms.state import Identity, Player
from crazy_eights_protocol.profile import GameOutcome, SoloRecord
from crazy_eights_protocol.rules import PRESETS, Rules
from crazy_eights_protocol.values import Level
from crazy_eights_protocol.views import Ranking

# Stored as an index into these, so they are only ever added to.
LEVELS: tuple[Level, ...] = ("easy", "normal", "medium", "hard", "crazy", "expert")
_OUTCOMES: tuple[GameOutcome, ...] = ("win", "loss", "draw")

# Another person's identity as bytes, a bot's level, or None for oneself and for nobody known.
Sitter: TypeAlias = bytes | int | None


class Result(Struct, frozen=True, array_like=True, omit_defaults=True):
    code: str
    round: int
    at_ms: int
    kind: str
    preset: str
    rules: dict[str, Any]  # those that differ from the preset's
    sitters: tuple[Sitter, ...]
    scores: tuple[int, ...]
    you: int
    winner: int | None
    match: int | None = None  # 0.2.0 did not keep it
    first_round: int | None = None
    left: tuple[int, ...] = ()  # seats
    daily: str | None = None
    ranking: Ranking | None = None
    ended: bool = True  # Otherwise this is how the match stood when the person left it.
    rules_name: str | None = None
    companions: tuple[tuple[int, str], ...] = ()  # seats and names

    def is_repeat_of(self, kept: "Result") -> bool:
        """A result's id is its room and match. Where no match was kept, its last round tells."""
        is_same = self.round == kept.round if kept.match is None else self.match == kept.match
        is_later_word = not kept.ended and (self.ended or self.round > kept.round)
        return is_same and self.code == kept.code and not is_later_word

    @property
    def outcome(self) -> GameOutcome:
        if self.you in self.left:
            return "loss"
        return "draw" if self.winner is None else "win" if self.won(self.you) else "loss"

    def won(self, seat: int) -> bool:
        rules = Rules(partners=self.rules.get("partners", False))
        return seat in side_of(self.winner, len(self.sitters), rules)

    @property
    def cursor(self) -> str:
        """Sorts as time does, and differs between any two results."""
        return f"{self.at_ms:014}-{self.code}-{self.round:06}"

    def others(self) -> dict[int, Identity]:
        return {seat: who.hex() for seat, who in enumerate(self.sitters) if isinstance(who, bytes)}


class PackedRecord(Struct, frozen=True, array_like=True, gc=False):
    id: str
    at: int
    level: int
    opponents: int
    outcome: int

    @classmethod
    def of(cls, record: SoloRecord) -> "PackedRecord":
        level, outcome = LEVELS.index(record.level), _OUTCOMES.index(record.outcome)
        return cls(record.id, record.at, level, record.opponents, outcome)

    def unpacked(self) -> SoloRecord:
        level, outcome = LEVELS[self.level], _OUTCOMES[self.outcome]
        return SoloRecord(self.id, self.at, level, self.opponents, outcome)


class Tally(NamedTuple):
    rival: Identity
    games: int
    wins: int
    losses: int


def result_for(seat: int, match: MatchEnded, ended: bool = True) -> Result:
    settings = match.settings
    usual = asdict(PRESETS[settings.preset])
    rules = {name: value for name, value in asdict(settings.rules).items() if value != usual[name]}
    sitters = tuple(None if at == seat else _sitter(each) for at, each in enumerate(match.players))
    people = [(at, each.name) for at, each in enumerate(match.players) if each.kind == "person"]
    companions = [each for each in people if each[0] != seat] if match.kind == "together" else []
    return Result(
        code=match.code,
        round=match.round,
        at_ms=match.at_ms,
        kind=match.kind,
        preset=settings.preset,
        rules=msgspec.to_builtins(rules),
        sitters=sitters,
        scores=match.scores,
        you=seat,
        winner=match.winner,
        match=match.match,
        first_round=match.first_round,
        left=match.left,
        daily=settings.daily,
        ranking=match.ranking,
        ended=ended,
        rules_name=settings.rules_name,
        companions=tuple(companions),
    )


def one_for_each_match(results: Iterable[Result]) -> list[Result]:
    """Newest first. How a match stood when it was left gives way to any later word of it."""
    seen, kept = set(), []
    for result in sorted(results, key=lambda each: (each.cursor, each.ended), reverse=True):
        if result.ended or (result.code, result.match) not in seen:
            kept.append(result)
        seen.add((result.code, result.match))
    return kept


def _sitter(player: Player) -> Sitter:
    if player.identity:
        return bytes.fromhex(player.identity)
    return LEVELS.index(player.kind) if player.kind in LEVELS else None


def solo_record(result: Result, level: Level) -> SoloRecord:
    """Its id is the one that a device gives the same game, so the two count once."""
    opponents = len(result.sitters) - 1
    return SoloRecord(
        f"{result.code}-{result.round}", result.at_ms, level, opponents, result.outcome
    )


def page(
    newest_first: Sequence[Result], before: str | None, size: int
) -> tuple[list[Result], str | None]:
    """The results older than a cursor, and the next cursor if there are more."""
    older = [result for result in newest_first if before is None or result.cursor < before]
    return older[:size], older[size - 1].cursor if len(older) > size else None


def head_to_head(results: Iterable[Result], most: int) -> list[Tally]:
    """A game won by a third player, or by both as partners, counts as played and nobody's win."""
    games, wins, losses = Counter[Identity](), Counter[Identity](), Counter[Identity]()
    for result in results:
        if result.kind == "friends" and result.you not in result.left:
            you_won = result.won(result.you)
            for seat, rival in result.others().items():
                if seat in result.left:
                    continue
                games[rival] += 1
                if you_won != result.won(seat):
                    (wins if you_won else losses)[rival] += 1
    return [Tally(rival, n, wins[rival], losses[rival]) for rival, n in games.most_common(most)]
