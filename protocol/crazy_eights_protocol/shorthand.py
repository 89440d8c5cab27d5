"""`action_cards`, `stack_twos` and `skip_rank` are short ways to write a table of powers.

Rules keep them as the host wrote them. Only this module reads them: the engine gets the table.
"""

from crazy_eights_protocol.refusals import Refusal, Values
from crazy_eights_protocol.rules import Power, PowerMap, Rules

_OPTIONS = ("action_cards", "stack_twos", "skip_rank")
_PACKS_WITH_TWOS = (52, 108)


def powers_given(rules: Rules) -> PowerMap:
    """The rules' own table, or the one that their options stand for. They may not have both."""
    if rules.powers is None:
        return _written_out(rules)
    for option in _OPTIONS:
        if getattr(rules, option):
            message = f"{option} must be off when powers is a map: put its cards in the map."
            values: Values = {"option": option}
            raise Refusal("bad_message", message, cause="powers_with_option", values=values)
    return dict(rules.powers)


def _written_out(rules: Rules) -> PowerMap:
    powers = {"8": Power(wild=True)}
    if rules.action_cards:
        if rules.pack in _PACKS_WITH_TWOS:
            powers["2"] = Power(does="draw")
        powers["QS"] = Power(does="draw", cards=5, mixes=rules.multi_play)
        powers["A"] = Power(does="reverse")
    if rules.stack_twos:
        powers["2"] = Power(does="draw", answer="same")
    if rules.skip_rank:
        powers[rules.skip_rank] = Power(does="skip")
    return powers
