"""The JSON bodies of the routes that explain rules."""

from typing import Annotated

from msgspec import Meta, Struct, field

from crazy_eights_protocol.rules import PowerMap, Preset, Rules, RulesPatch
from crazy_eights_protocol.values import MAX_SEATS

USUAL_SEATS = 4


class RulesQuestion(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of `POST /api/rules`: a preset, what to change in it, and the size of the table."""

    preset: Preset = "classic"
    rules: RulesPatch = field(default_factory=RulesPatch)
    seats: Annotated[int, Meta(ge=2, le=MAX_SEATS)] = USUAL_SEATS


class RulesSummary(Struct, frozen=True):
    """Every option, the table of powers in force, and the deal that they come to.

    The answer to `POST /api/rules`. `GET /api/presets` maps each preset to one, for four seats.
    """

    rules: Rules
    powers: PowerMap
    hand_size: int
    packs: int
