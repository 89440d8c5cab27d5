"""Rules as they are shown to somebody who is choosing them."""

from crazy_eights.game.cards import hand_size, pack_count
from crazy_eights.game.playability import check_rules
from crazy_eights.game.powers import powers_of
from crazy_eights_protocol.rules import PRESETS, Preset, Rules
from crazy_eights_protocol.rules_api import USUAL_SEATS, RulesSummary


def summary(rules: Rules, seats: int) -> RulesSummary:
    """Refuses rules that cannot be played."""
    check_rules(rules, seats)
    powers = powers_of(rules).in_force
    return RulesSummary(rules, powers, hand_size(rules, seats), pack_count(rules, seats))


def preset_summaries() -> dict[Preset, RulesSummary]:
    return {name: summary(rules, USUAL_SEATS) for name, rules in PRESETS.items()}
