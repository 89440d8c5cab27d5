"""The entry point. A subcommand is the click command NAME in cli/NAME.py."""

from importlib import import_module

import click

# The first sentence of each one's help, so that listing them imports none.
SUBCOMMANDS = {
    "serve": "Run the game server.",
    "arena": "Play bots against each other, and say how often each wins.",
    "tournament": "Rank a folder of bots, each against every other.",
    "bot": "Seat a bot at a live table.",
    "replay": "Print a finished round and check that it was fair.",
    "load": "Load-test a server with a crowd of players.",
    "backup": "Save every game to FILE, while play goes on.",
    "restore": "Put back the games of a backup.",
    "doctor": "Check Redis, the backups, the file limit and the proxy.",
    "admin": "See who is playing, and deal with abuse.",
}

_NOT_ON_WINDOWS = ("fcntl", "resource")


class LazyGroup(click.Group):
    """Imports only the subcommand that runs: a bot has no need of a web server."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(SUBCOMMANDS)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(SUBCOMMANDS.items()))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in SUBCOMMANDS:
            return None
        try:
            module = import_module(f"crazy_eights.cli.{cmd_name}")
        except ModuleNotFoundError as error:
            if error.name not in _NOT_ON_WINDOWS:
                raise
            return _needs_unix(cmd_name)
        command: click.Command = getattr(module, cmd_name)
        return command


def _needs_unix(name: str) -> click.Command:
    @click.command(name, context_settings={"ignore_unknown_options": True})
    @click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
    def refuse(arguments: tuple[str, ...]) -> None:
        """Needs Linux or macOS. On Windows, use WSL or Docker."""
        raise click.ClickException(f"`{name}` needs Linux or macOS. On Windows, use WSL or Docker.")

    return refuse


@click.group(
    cls=LazyGroup,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="crazy-eights")
@click.pass_context
def main(ctx: click.Context) -> None:
    """Crazy Eights for friends and bots. Start with `crazy-eights serve`."""
    if ctx.invoked_subcommand is None:
        click.echo(ctx.get_help())
