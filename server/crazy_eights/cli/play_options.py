"""The options of the commands that play bots against each other."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import click
import msgspec
from rich.console import Console
from rich.progress import Progress

from crazy_eights.game.playability import check_rules
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.rules import PRESETS, Preset, Rules, RulesPatch, patched
from crazy_eights_protocol.validation import validate

MAX_JOBS = 256
MAX_SEED = 2**53
SEEDS = click.IntRange(0, MAX_SEED)

preset_option = click.option(
    "--preset", type=click.Choice(PRESETS, case_sensitive=False), default="classic"
)
rule_option = click.option(
    "--rule",
    "changes",
    metavar="NAME=VALUE",
    multiple=True,
    help="Change a rule of the preset, such as action_cards=true or draw_limit=null.",
)
seed_option = click.option("--seed", default=0, type=SEEDS, help="Fixes deals and chance.")
jobs_option = click.option(
    "--jobs",
    type=click.IntRange(1, MAX_JOBS),
    default=min(os.cpu_count() or 1, MAX_JOBS),
    show_default="all cores",
    help="How many play at once.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the outcome as JSON.")


def chosen_rules(preset: Preset, changes: Sequence[str], seats: int) -> Rules:
    values = {}
    for change in changes:
        name, equals, value = (part.strip() for part in change.partition("="))
        values[name.lower().replace("-", "_")] = _value(value) if equals else True
    try:
        rules = patched(PRESETS[preset], validate(values, RulesPatch))
        check_rules(rules, seats)
    except Refusal as refusal:
        raise click.BadParameter(refusal.message, param_hint="--rule") from None
    return rules


def _value(typed: str) -> Any:
    if not typed.startswith("{"):  # The keys of a map of powers are cards, in capitals.
        typed = typed.lower()
    try:
        return msgspec.json.decode(typed)
    except msgspec.DecodeError:
        return typed.upper() if len(typed) == 1 else typed  # a rank, or a word


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int], None]]:
    """Gives the function that advances it. Only a terminal shows it."""
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        yield partial(progress.advance, progress.add_task("Playing", total=total))
