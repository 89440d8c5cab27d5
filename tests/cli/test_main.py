import subprocess
import sys

import click

from crazy_eights.cli.main import SUBCOMMANDS, main


def test_the_list_of_commands_imports_none_of_them():
    program = (
        "import sys; from crazy_eights.cli.main import main;"
        "main(['--help'], standalone_mode=False);"
        "print(*sorted(name for name in sys.modules if name.startswith('crazy_eights')))"
    )
    *told, imported = subprocess.check_output(
        [sys.executable, "-c", program], text=True
    ).splitlines()
    assert imported == "crazy_eights crazy_eights.cli crazy_eights.cli.main"
    assert "  serve       Run the game server." in told


def test_each_command_is_listed_with_the_start_of_its_help():
    commands = {name: main.get_command(click.Context(main), name) for name in SUBCOMMANDS}
    assert {
        name: f"{each.help.partition('.')[0]}." for name, each in commands.items()
    } == SUBCOMMANDS
