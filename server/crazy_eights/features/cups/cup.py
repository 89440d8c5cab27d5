"""A cup as a value, and every change to one. Each returns the cup after it, or raises a Refusal.

It is stored by the position of its fields: add a field last, with a default.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, TypeAlias

from msgspec import UNSET, Struct
from msgspec.structs import replace

from crazy_eights.names.calling import called
from crazy_eights.names.text import NAMELESS, clean_name, clean_text, visible
from crazy_eights.rooms.names import unique_name
from crazy_eights.rooms.settings import changed_settings
from crazy_eights.rooms.state import FixtureResult, Identity
from crazy_eights_protocol.cups import MAX_CUP_PLAYERS, CupChange, CupPhase, CupWanted
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.rules import PRESETS
from crazy_eights_protocol.settings import Settings, SettingsPatch

CUP_CODE_LENGTH = 7
_LONGEST_NAME = 40

# Those who have left or were removed keep their entries, as others' tie-breaks count them.
_MAX_ENTRIES = 2 * MAX_CUP_PLAYERS

# Somebody who is `gone` keeps their points and may come back. The `removed` may not.
Status: TypeAlias = Literal["in", "gone", "removed"]


class _Value(Struct, frozen=True, array_like=True, gc=False):
    pass


class Entry(_Value, frozen=True):
    identity: Identity | None  # None once they have been deleted
    name: str
    status: Status = "in"
    renamed: bool = False  # by the organiser, so they cannot change it back
    imposed: str | None = None  # by the operator

    @property
    def shown_name(self) -> str:
        return called(self.identity or "", self.name, imposed=self.imposed)


class Draw(_Value, frozen=True):
    """One table of a round. `players` are the numbers of their entries, by seat."""

    code: str
    players: tuple[int, ...]
    result: FixtureResult | None = None


class Cup(_Value, frozen=True):
    code: str
    name: str
    organiser: Identity | None
    settings: Settings
    rounds_wanted: int
    at_ms: int  # when it was made, or its latest round began
    entries: tuple[Entry, ...] = ()
    rounds: tuple[tuple[Draw, ...], ...] = ()
    version: int = 0
    drawn_version: int = 0  # that with which the latest round began

    @property
    def tables(self) -> tuple[Draw, ...]:
        return self.rounds[-1] if self.rounds else ()

    @property
    def in_play(self) -> list[Draw]:
        return [table for table in self.tables if table.result is None]

    @property
    def phase(self) -> CupPhase:
        if self.in_play:
            return "playing"
        return "over" if len(self.rounds) >= self.rounds_wanted else "between"

    @property
    def active(self) -> list[int]:
        return [number for number, entry in enumerate(self.entries) if entry.status == "in"]

    def number_of(self, identity: Identity | None) -> int | None:
        found = (at for at, entry in enumerate(self.entries) if entry.identity == identity)
        return next(found, None) if identity else None

    def table_of(self, number: int | None) -> Draw | None:
        return next((table for table in self.tables if number in table.players), None)


def new_cup(wanted: CupWanted, organiser: Identity, now_ms: int) -> Cup:
    """It has no code yet."""
    name = clean_text(wanted.name, _LONGEST_NAME)
    if not name:
        raise Refusal("bad_message", "name must have something to read.", cause="cup_name")
    one_deal = Settings(wanted.preset, replace(PRESETS[wanted.preset], target=None))
    patch = SettingsPatch(rules=wanted.rules, seats=wanted.seats, turn_seconds=wanted.turn_seconds)
    return Cup("", name, organiser, changed_settings(one_deal, patch), wanted.rounds, now_ms)


def check_organiser(cup: Cup, identity: Identity | None) -> None:
    if identity is None or identity != cup.organiser:
        raise Refusal("forbidden", "Only the cup's organiser can do that.", cause="cup_organiser")


def join(cup: Cup, identity: Identity, typed: str, imposed: str | None) -> Cup:
    """Asked again, it changes the person's name, or brings them back."""
    number = cup.number_of(identity)
    before = None if number is None else cup.entries[number]
    if before and before.status == "removed":
        raise Refusal("forbidden", "You were removed from this cup.", cause="cup_removed")
    if before is None or before.status == "gone":
        _check_room(cup, is_new=before is None)
    if number is None or before is None:
        entry = Entry(identity, _unique(cup, typed, None), imposed=imposed)
        return replace(cup, entries=(*cup.entries, entry))
    name = before.name if before.renamed else _unique(cup, typed, number)
    return _with_entry(cup, number, name=name, status="in", imposed=imposed)


def leave(cup: Cup, number: int) -> Cup:
    return _with_entry(cup, number, status="gone") if cup.entries[number].status == "in" else cup


def remove(cup: Cup, number: int) -> Cup:
    check_player(cup, number)
    return _with_entry(cup, number, status="removed")


def rename(cup: Cup, number: int, typed: str) -> Cup:
    check_player(cup, number)
    return _with_entry(cup, number, name=_unique(cup, typed, number), renamed=True)


def impose(cup: Cup, identity: Identity, name: str | None) -> Cup:
    number = cup.number_of(identity)
    return cup if number is None else _with_entry(cup, number, imposed=name)


def amend(cup: Cup, change: CupChange) -> Cup:
    if change.rounds is not UNSET:
        if change.rounds < len(cup.rounds):
            message = f"rounds must be at least {len(cup.rounds)}, as that many have begun."
            raise Refusal("bad_message", message)
        cup = replace(cup, rounds_wanted=change.rounds)
    if change.organiser is not UNSET:
        if change.organiser not in cup.active:
            raise _no_player()
        cup = replace(cup, organiser=cup.entries[change.organiser].identity)
    return cup


def erase(cup: Cup, identity: Identity) -> Cup:
    """Their results stay, under no name. Their job goes to whoever has been in the cup longest."""
    if (number := cup.number_of(identity)) is not None:
        cup = _with_entry(leave(cup, number), number, identity=None, name=NAMELESS, imposed=None)
    if cup.organiser == identity:
        cup = replace(cup, organiser=next((cup.entries[at].identity for at in cup.active), None))
    return cup


def pass_on(cup: Cup, former: Identity, heir: Identity) -> Cup:
    """For a person who has been merged into another."""
    number = cup.number_of(former)
    if cup.organiser == former:
        cup = replace(cup, organiser=heir)
    if number is not None and cup.number_of(heir) is None:
        cup = _with_entry(cup, number, identity=heir)
    return cup


def check_round(cup: Cup, number: int) -> None:
    """Whether that round, which has not begun, can begin now."""
    if number > cup.rounds_wanted:
        message = f"The cup has {cup.rounds_wanted} rounds. Add one first."
        raise Refusal("wrong_phase", message, cause="cup_over")
    if number > len(cup.rounds) + 1:
        raise Refusal("bad_message", f"round must be {len(cup.rounds) + 1}, which is the next.")
    if cup.in_play:
        message = "Some tables are still playing. Wait for them, or end them."
        raise Refusal("wrong_phase", message, cause="cup_playing")
    if len(cup.active) < 2:
        raise Refusal("wrong_phase", "A round needs two players.", cause="cup_too_few")


def begin_round(cup: Cup, number: int, tables: Sequence[Draw], now_ms: int) -> Cup:
    """Nothing changes if that round has begun already."""
    if number <= len(cup.rounds):
        return cup
    check_round(cup, number)
    rounds = (*cup.rounds, tuple(tables))
    return replace(cup, rounds=rounds, at_ms=now_ms, drawn_version=cup.version + 1)


def count(cup: Cup, code: str, result: FixtureResult) -> Cup:
    """A table's first result is its only one."""
    if all(table.code != code for table in cup.in_play):
        return cup
    tables = (replace(each, result=result) if each.code == code else each for each in cup.tables)
    return replace(cup, rounds=(*cup.rounds[:-1], tuple(tables)))


def check_player(cup: Cup, number: int) -> None:
    if number >= len(cup.entries):
        raise _no_player()


def _no_player() -> Refusal:
    return Refusal("not_found", "That player is not in the cup.", cause="cup_player")


def _check_room(cup: Cup, is_new: bool) -> None:
    if cup.phase == "over":
        raise Refusal("wrong_phase", "This cup is over.", cause="cup_over")
    if len(cup.active) >= MAX_CUP_PLAYERS or (is_new and len(cup.entries) >= _MAX_ENTRIES):
        message = f"A cup takes at most {MAX_CUP_PLAYERS} people."
        raise Refusal("forbidden", message, cause="cup_full", values={"most": MAX_CUP_PLAYERS})


def _unique(cup: Cup, typed: str, own: int | None) -> str:
    others = (entry.name for at, entry in enumerate(cup.entries) if at != own)
    return unique_name(clean_name(typed), others, _as_read)


@lru_cache(maxsize=4 * _MAX_ENTRIES)
def _as_read(name: str) -> str:
    return visible(name).casefold()


def _with_entry(cup: Cup, number: int, **fields: object) -> Cup:
    entries = cup.entries
    changed = replace(entries[number], **fields)
    return replace(cup, entries=(*entries[:number], changed, *entries[number + 1 :]))
