"""The options of the rules, and the presets. docs/rules.md says what each one means."""

from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

Preset: TypeAlias = Literal[
    "classic",
    "free_draw",
    "basic",
    "one_draw",
    "countdown",
    "short_countdown",
    "mau_mau",
    "pesten",
    "switch",
    "huit_americain",
    "colours",
    "party_colours",
    "prsi",
    "tschau_sepp",
    "hundred_and_one",
]
StarterEight: TypeAlias = Literal["bottom", "shuffle"]
Blocked: TypeAlias = Literal["nobody", "lowest_points", "fewest_cards"]
Lead: TypeAlias = Literal["first_seat", "rotate", "winner"]
Scoring: TypeAlias = Literal["winner", "penalty", "places", "knockout"]
Faces: TypeAlias = Literal["french", "german", "swiss", "colours"]
SkipRank: TypeAlias = Literal["J", "Q"]
HandSize: TypeAlias = Annotated[int, Meta(ge=3, le=8)]
DrawLimit: TypeAlias = Annotated[int, Meta(ge=1, le=10)]
Target: TypeAlias = Annotated[int, Meta(ge=10, le=1000)] | Literal["by_seats"]
Does: TypeAlias = Literal["draw", "skip", "reverse", "again", "cancel", "cover", "swap", "rotate"]
PowerKey: TypeAlias = Annotated[
    str,
    Meta(
        pattern=r"^([A2-9TJQK][CDHS]?|X[RB]?)(?![\s\S])",
        description="a rank such as 7, a card such as QS, or X for the jokers",
    ),
]


class Power(Struct, frozen=True, forbid_unknown_fields=True):
    """What a card does besides matching. A field that cannot apply must keep its default."""

    wild: bool = False
    does: Does | None = None
    cards: Annotated[int, Meta(ge=1, le=10)] = 2
    answer: Literal["none", "same", "any"] = "none"
    points: Annotated[int, Meta(ge=0, le=100)] | None = None
    mixes: bool = False
    last_resort: bool = False
    bonus: Annotated[int, Meta(ge=0, le=100)] = 0


# A card's entry replaces its rank's.
PowerMap: TypeAlias = dict[PowerKey, Power]


# `dict` gives the engine a place to keep what it has worked out from these rules.
class Rules(Struct, frozen=True, dict=True):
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
    powers: PowerMap | None = None
    pack: Literal[32, 36, 52, 108] = 52
    jokers: bool = False
    packs: Annotated[int, Meta(ge=1, le=4)] | None = None
    wild_on_wild: bool = True
    play_after_penalty: bool = False
    finish_on: Literal["any", "not_wild", "plain"] = "any"
    starter: Literal["acts", "plain"] = "acts"
    call_penalty: Annotated[int, Meta(ge=1, le=5)] = 2
    scoring: Scoring = "winner"
    countdown: Annotated[int, Meta(ge=2, le=8)] | None = None
    faces: Faces = "french"
    draw_ends_turn: bool = False
    anticlockwise: bool = False
    partners: bool = False

    def __hash__(self) -> int:
        # The usual hash would fail on the map of powers.
        return hash(msgspec.msgpack.encode(self, order="deterministic"))


if TYPE_CHECKING:

    class RulesPatch(Struct, frozen=True):
        def __init__(self, *values: object, **options: object) -> None: ...

else:
    RulesPatch = msgspec.defstruct(
        "RulesPatch",
        [(option.name, option.type | UnsetType, UNSET) for option in msgspec.structs.fields(Rules)],
        module=__name__,
        namespace={"__doc__": "The options to change. `powers` replaces the whole map."},
        frozen=True,
        forbid_unknown_fields=True,
    )


def patched(rules: Rules, patch: RulesPatch) -> Rules:
    given = msgspec.structs.asdict(patch).items()
    return replace(rules, **{option: value for option, value in given if value is not UNSET})


_WILD = Power(wild=True)
_SKIP = Power(does="skip")
_REVERSE = Power(does="reverse")
_AGAIN = Power(does="again")
_COVER = Power(does="cover")
_REGIONAL = Rules(
    draw_limit=1,
    voluntary_draw=True,
    keep_drawn=True,
    auto_pass=False,
    lead="rotate",
    blocked="fewest_cards",
)
_COUNTDOWN = replace(
    _REGIONAL,
    powers={"2": Power(does="draw", answer="same"), "QS": Power(does="draw", cards=5), "J": _SKIP},
    countdown=8,
    target=None,
)
_COLOUR_POWERS = {
    "J": Power(does="skip", points=20),
    "Q": Power(does="reverse", points=20),
    "K": Power(does="draw", points=20),
    "T": Power(points=0),
    "XR": _WILD,
    "XB": Power(wild=True, does="draw", cards=4, last_resort=True),
}
_COLOURS = replace(
    _REGIONAL,
    hand_size=7,
    powers=_COLOUR_POWERS,
    pack=108,
    faces="colours",
    starter="plain",
    last_card_call=True,
    target=None,
)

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
    "countdown": _COUNTDOWN,
    "short_countdown": replace(_COUNTDOWN, countdown=4),
    "mau_mau": replace(
        _REGIONAL,
        hand_size=5,
        powers={"J": _WILD, "7": Power(does="draw", answer="same"), "8": _SKIP},
        pack=32,
        wild_on_wild=False,
        last_card_call=True,
    ),
    "pesten": replace(
        _REGIONAL,
        hand_size=7,
        powers={
            "J": _WILD,
            "X": Power(wild=True, does="draw", cards=5, answer="any"),
            "2": Power(does="draw", answer="any"),
            "8": _SKIP,
            "A": _REVERSE,
            "7": _AGAIN,
            "K": _AGAIN,
        },
        jokers=True,
        play_after_penalty=True,
        finish_on="plain",
        starter="plain",
        last_card_call=True,
        target=None,
    ),
    "switch": replace(
        _REGIONAL,
        hand_size=7,
        powers={
            "A": _WILD,
            "2": Power(does="draw", answer="any"),
            "JS": Power(does="draw", cards=5, answer="any"),
            "JC": Power(does="draw", cards=5, answer="any"),
            "JH": Power(does="cancel"),
            "JD": Power(does="cancel"),
            "8": _SKIP,
            "K": _REVERSE,
        },
        starter="plain",
        last_card_call=True,
        target=None,
    ),
    "huit_americain": replace(
        _REGIONAL,
        hand_size=7,
        powers={
            "8": _WILD,
            "X": Power(wild=True, does="draw", cards=5),
            "A": Power(does="draw", answer="same"),
            "7": _SKIP,
            "J": _REVERSE,
            "T": _AGAIN,
        },
        jokers=True,
        starter="plain",
        last_card_call=True,
        scoring="penalty",
        target=200,
    ),
    "colours": _COLOURS,
    "party_colours": replace(
        _COLOURS,
        powers={
            **_COLOUR_POWERS,
            "K": replace(_COLOUR_POWERS["K"], answer="same"),
            "XB": replace(_COLOUR_POWERS["XB"], answer="same"),
            "7": Power(does="swap"),
            "T": Power(does="rotate", points=0),
        },
    ),
    "prsi": replace(
        _REGIONAL,
        hand_size=4,
        powers={
            "Q": _WILD,
            "7": Power(does="draw", answer="same"),
            "A": Power(does="skip", answer="same"),
        },
        pack=32,
        faces="german",
        draw_ends_turn=True,
        scoring="places",
        target=None,
    ),
    "tschau_sepp": replace(
        _REGIONAL,
        hand_size=5,
        powers={
            "J": _WILD,
            "7": Power(does="draw", answer="same"),
            "8": _SKIP,
            "T": _REVERSE,
            "A": _COVER,
        },
        pack=36,
        faces="swiss",
        anticlockwise=True,
        last_card_call=True,
        scoring="penalty",
        target=200,
    ),
    "hundred_and_one": replace(
        _REGIONAL,
        hand_size=5,
        powers={
            "Q": Power(wild=True, points=3, bonus=20),
            "QS": Power(wild=True, points=3, bonus=40),
            "7": Power(does="draw"),
            "KS": Power(does="draw", cards=4, points=4),
            "A": Power(does="skip", points=11),
            "6": _COVER,
            "K": Power(points=4),
            "J": Power(points=2),
            "9": Power(points=0),
        },
        pack=36,
        scoring="knockout",
        target=101,
        lead="winner",
    ),
}
