"""`crazy-eights replay`: print a round from its record, and check it."""

import click

from crazy_eights.cli.record_source import fetch_record
from crazy_eights.records.check import play_through
from crazy_eights.records.read import BadRecord, read_record
from crazy_eights.records.story import story


@click.command()
@click.argument("source", metavar="FILE_OR_URL")
def replay(source: str) -> None:
    """Print a finished round and check that it was fair.

    Checks the seed against the commitment, the deal against the seed's shuffle, and every move
    and the result against the rules.

    FILE_OR_URL is a downloaded record, the link to a replay, or - for standard input.
    """
    try:
        record = read_record(fetch_record(source))
        steps = play_through(record)
    except BadRecord as fault:
        raise click.ClickException(str(fault)) from None
    click.echo("\n".join(story(record, steps)))
    click.echo(
        f"\nCommitment  ok  SHA-256 of the seed is {record.commitment}"
        f"\nShuffle     ok  the deal follows from the seed {record.seed}"
        f"\nMoves       ok  all {len(record.moves)} are legal"
        "\nResult      ok  it follows from the moves"
    )
