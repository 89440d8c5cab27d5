"""The options of the rules, and the presets."""

from typing import Annotated, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

Preset: TypeAlias = Literal["classic", "free_draw", "basic", "one_draw"]
StarterEight: TypeAlias = Literal["bottom", "shuffle"]
Blocked: TypeAlias = Literal["nobody", "lowest_points", "fewest_cards"]
Lead: TypeAlias = Literal["first_seat", "rotate"]
SkipRank: TypeAlias = Literal["J", "Q"]
HandSize: TypeAlias = Annotated[int, Meta(ge=3, le=8)]
DrawLimit: TypeAlias = Annotated[int, Meta(ge=1, le=10)]
Target: TypeAlias = Annotated[int, Meta(ge=10, le=1000)] | Literal["by_seats"]


class Rules(Struct, frozen=True):
    """Every option of the rules. The defaults are the classic preset."""

    hand_size: HandSize | None = None
    draw_limit: DrawLimit | None = 3
    voluntary_draw: bool = False
    keep_drawn: bool = False
    auto_pass: bool = True
    reshuffle: bool = True
    starter_eight: StarterEight = "shuffle"
    blocked: Blocked = "nobody"
    lead: Lead = "first_seat"
    target: Target | None = 100
    action_cards: bool = False
    stack_twos: bool = False
    skip_rank: SkipRank | None = None
    multi_play: bool = False
    no_eight_finish: bool = False
    last_card_call: bool = False


PRESETS: dict[Preset, Rules] = {
    "classic": Rules(),
    "free_draw": Rules(
        draw_limit=None,
        voluntary_draw=True,
        blocked="lowest_points",
        lead="rotate",
        target="by_seats",
    ),
    "basic": Rules(
        hand_size=5,
        draw_limit=None,
        auto_pass=False,
        reshuffle=False,
        starter_eight="bottom",
        blocked="lowest_points",
        lead="rotate",
    ),
    "one_draw": Rules(
        draw_limit=1, keep_drawn=True, auto_pass=False, blocked="fewest_cards", target=None
    ),
}


class RulesPatch(Struct, frozen=True, forbid_unknown_fields=True):
    """The options to change."""

    hand_size: HandSize | UnsetType | None = UNSET
    draw_limit: DrawLimit | UnsetType | None = UNSET
    voluntary_draw: bool | UnsetType = UNSET
    keep_drawn: bool | UnsetType = UNSET
    auto_pass: bool | UnsetType = UNSET
    reshuffle: bool | UnsetType = UNSET
    starter_eight: StarterEight | UnsetType = UNSET
    blocked: Blocked | UnsetType = UNSET
    lead: Lead | UnsetType = UNSET
    target: Target | UnsetType | None = UNSET
    action_cards: bool | UnsetType = UNSET
    stack_twos: bool | UnsetType = UNSET
    skip_rank: SkipRank | UnsetType | None = UNSET
    multi_play: bool | UnsetType = UNSET
    no_eight_finish: bool | UnsetType = UNSET
    last_card_call: bool | UnsetType = UNSET
