"""`crazy-eights tournament`: rank a folder of bots."""

import secrets
from concurrent.futures.process import BrokenProcessPool
from importlib import import_module
from math import comb
from pathlib import Path
from threading import Thread

import click
import msgspec

from crazy_eights.bots.built_in import BUILT_IN
from crazy_eights.cli import play_options as options
from crazy_eights.tournament.round_robin import play_round_robin
from crazy_eights.tournament.terms import Terms, entrants_in
from crazy_eights_protocol.rules import Preset

MAX_ENTRANTS = 200
MAX_ROUNDS = 100_000


@click.command(context_settings={"show_default": True})
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument(
    "levels", metavar="[LEVEL]...", nargs=-1, type=click.Choice(BUILT_IN, case_sensitive=False)
)
@options.preset_option
@options.rule_option
@click.option(
    "--rounds",
    type=click.IntRange(1, MAX_ROUNDS),
    default=100,
    help="For each pairing. An odd number is rounded up.",
)
@click.option(
    "--seed",
    type=options.SEEDS,
    # An entrant who knew it could work out both hands of every deal.
    default=lambda: secrets.randbelow(options.MAX_SEED),
    show_default="random",
    help="Fixes deals and chance. It is printed with the result.",
)
@options.jobs_option
@click.option(
    "--move-seconds", type=click.FloatRange(0.01, 600), default=2.0, help="The time for one move."
)
@click.option(
    "--memory-mib", type=click.IntRange(128, 2**20), default=1024, help="For each bot, on Linux."
)
@click.option(
    "--html",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Also write a report here, with the cross table and rounds to step through.",
)
@options.json_option
def tournament(
    folder: Path,
    levels: tuple[str, ...],
    preset: Preset,
    changes: tuple[str, ...],
    rounds: int,
    seed: int,
    jobs: int,
    move_seconds: float,
    memory_mib: int,
    html: Path | None,
    as_json: bool,
) -> None:
    """Rank a folder of bots, each against every other.

    Each .py file in FOLDER has a function `strategy`. A LEVEL, such as easy or expert, enters a
    built-in bot beside them. A bot that fails forfeits, and the others play on.

    The files run with your rights: this is no sandbox for hostile code.
    """
    entrants = entrants_in(folder, levels)
    if not 2 <= len(entrants) <= MAX_ENTRANTS:
        raise click.UsageError(
            f"A tournament takes 2 to {MAX_ENTRANTS} bots, and this has {len(entrants)}. "
            f"Each .py file in {folder} is one, and so is each level named after the folder."
        )
    if html and not html.parent.is_dir():
        raise click.BadParameter(f"There is no folder {html.parent}.", param_hint="--html")
    rules = msgspec.structs.replace(options.chosen_rules(preset, changes, seats=2), target=None)
    terms = Terms(rules, rounds + rounds % 2, seed, move_seconds, memory_mib)
    # The ratings need numpy, whose slow import can go on while the referees start.
    Thread(target=import_module, args=["numpy"]).start()
    try:
        with options.progress_bar(comb(len(entrants), 2) * terms.rounds) as advance:
            sheet = play_round_robin(entrants, terms, jobs, advance)
    except BrokenProcessPool:
        raise click.ClickException("A referee's process died. Try fewer --jobs.") from None
    from crazy_eights.tournament.page import as_html
    from crazy_eights.tournament.standings import standings
    from crazy_eights.tournament.words import as_text

    result = standings(sheet, terms)
    click.echo(msgspec.json.encode(result) if as_json else as_text(result))
    if html:
        try:
            html.write_text(as_html(result, sheet.shown, terms), "utf-8")
        except OSError as error:
            raise click.FileError(str(html), error.strerror) from None
