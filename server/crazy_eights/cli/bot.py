"""`crazy-eights bot`: seat a strategy at a live table."""

import asyncio
import signal
from itertools import count
from random import Random

import click

from crazy_eights.cli.strategies import complaint, find_strategy
from crazy_eights.game.sides import side_of
from crazy_eights_protocol import Client, Refusal, Strategy, StrategyError, TurnedAway
from crazy_eights_protocol.links import read_link


@click.command()
@click.argument("url", metavar="ROOM_URL")
@click.option("--strategy", required=True, help="Your module:function, or a level such as hard.")
@click.option("--name", default="Bot", show_default=True, help="The name at the table.")
@click.option("--matches", type=click.IntRange(1), help="Leave after this many.")
@click.option("--seed", type=int, help="Seeds the Random that the strategy is given.")
def bot(url: str, strategy: str, name: str, matches: int | None, seed: int | None) -> None:
    """Seat a bot at a live table.

    ROOM_URL is a room's invite link; the bot plays there until you stop it. Given only a server's
    address, it opens a room of its own and plays one match against the server's bots.
    """
    try:
        own_room = read_link(url).code is None
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="ROOM_URL") from None
    chosen = find_strategy(strategy)
    if own_room:
        matches = matches or 1
    # Being stopped by a service manager gives up the seat, just as Ctrl-C does.
    # A script's background job starts with SIGINT ignored, which would swallow SIGTERM too.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        asyncio.run(_play(Client(url, name), chosen, matches, Random(seed)))
    except StrategyError as error:
        raise complaint(error) from None
    except (ConnectionError, Refusal, TurnedAway) as error:
        raise click.ClickException(str(error)) from None
    except KeyboardInterrupt:
        click.echo("Left the table.")


async def _play(client: Client, strategy: Strategy, matches: int | None, chance: Random) -> None:
    async with client:
        place = "Waiting for a seat" if client.room.you is None else "Seated"
        click.echo(f"{place} at {client.url}")
        for _ in range(matches) if matches else count():
            game = await client.play_match(strategy, chance)
            winner, room = game.result.match_winner if game.result else None, client.room
            won = room.you in side_of(winner, len(room.seats), room.settings.rules)
            scores = ", ".join(
                f"{seat.name} {score}"
                for seat, score in zip(client.room.seats, game.scores, strict=True)
                if seat
            )
            click.echo(f"{'Won' if won else 'Did not win'} match {game.match}: {scores}")
