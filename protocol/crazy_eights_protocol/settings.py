"""What a host chooses for a room. The options of the rules are in `rules`."""

from typing import Annotated, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from crazy_eights_protocol.rules import PRESETS, Preset, Rules, RulesPatch
from crazy_eights_protocol.talk import TalkSetting
from crazy_eights_protocol.values import MAX_SEATS, Face, Level

Lesson: TypeAlias = Literal["matching", "eights", "drawing"]
SeatCount: TypeAlias = Annotated[int, Meta(ge=2, le=MAX_SEATS)]
BotDelay: TypeAlias = Annotated[int, Meta(ge=0, le=3000)]
TurnSeconds: TypeAlias = Annotated[
    int, Meta(ge=5, le=7 * 86_400, description="a whole number from 5 to 300 (604800 if slow)")
]
RulesName: TypeAlias = Annotated[str, Meta(max_length=40, description="at most 40 characters")]
DailyDate: TypeAlias = Annotated[str, Meta(max_length=10, description='"today" or YYYY-MM-DD')]


class Companion(Struct, frozen=True, forbid_unknown_fields=True):
    """Somebody who plays on the creator's device. The creator has seat 0."""

    seat: Annotated[int, Meta(ge=1, le=MAX_SEATS - 1)]
    name: Annotated[str, Meta(max_length=400)]
    face: Face | None = None


Companions: TypeAlias = Annotated[tuple[Companion, ...], Meta(max_length=MAX_SEATS - 1)]


class Settings(Struct, frozen=True):
    """Every setting of a room."""

    preset: Preset = "classic"
    rules: Rules = Rules()
    seats: SeatCount = 4
    bots: Level = "medium"
    bot_delay_ms: BotDelay = 800
    turn_seconds: TurnSeconds | None = None
    private: bool = False
    daily: DailyDate | None = None
    lesson: Lesson | None = None
    slow: bool = False
    listed: bool = False
    talk: TalkSetting = "players"
    rules_name: RulesName | None = None
    here: Companions = ()  # only until they are seated
    open_hands: bool = False


class SettingsPatch(Struct, frozen=True, forbid_unknown_fields=True):
    """The settings to change. A preset first resets the rules."""

    preset: Preset | UnsetType = UNSET
    rules: RulesPatch | UnsetType = UNSET
    seats: SeatCount | UnsetType = UNSET
    bots: Level | UnsetType = UNSET
    bot_delay_ms: BotDelay | UnsetType = UNSET
    turn_seconds: TurnSeconds | UnsetType | None = UNSET
    private: bool | UnsetType = UNSET
    daily: DailyDate | UnsetType | None = UNSET
    lesson: Lesson | UnsetType | None = UNSET
    slow: bool | UnsetType = UNSET
    listed: bool | UnsetType = UNSET
    talk: TalkSetting | UnsetType = UNSET
    rules_name: RulesName | UnsetType | None = UNSET
    here: Companions | UnsetType = UNSET
    open_hands: bool | UnsetType = UNSET


class GameTitle(Struct, frozen=True):
    """Enough to name a game by. `house_rules`: more than its `target` differs from the preset."""

    preset: Preset
    house_rules: bool
    rules_name: str | None


def same_game(one: Rules, other: Rules) -> bool:
    """Whatever their length."""
    return replace(one, target=None) == replace(other, target=None)


def title_of(settings: Settings) -> GameTitle:
    usual = same_game(settings.rules, PRESETS[settings.preset])
    return GameTitle(settings.preset, not usual, settings.rules_name)
