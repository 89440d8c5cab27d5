"""Finds a strategy by the name that was typed, and words what goes wrong with it."""

import sys
import traceback
from functools import cache, partial
from importlib import import_module
from inspect import iscoroutinefunction
from pathlib import Path

import click

from crazy_eights.bots.built_in import BUILT_IN
from crazy_eights_protocol.strategy import Strategy, StrategyError, ask


@cache
def find_strategy(name: str) -> Strategy:
    """An outside strategy comes wrapped, so that all its answers are well-formed moves."""
    if built_in := BUILT_IN.get(name.strip().lower()):
        return built_in
    module_name, _, function_name = (part.strip() for part in name.rpartition(":"))
    if not module_name or not function_name:
        raise click.UsageError(
            f"{name!r} is neither a level ({', '.join(BUILT_IN)}) nor module:function."
        )
    home, module_name = _located(module_name)
    sys.path.insert(0, str(home))
    try:
        module = import_module(module_name)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(
            f"{error.name}."
        ):
            raise click.UsageError(
                f"There is no module {module_name!r} in {home} or installed."
            ) from None
        raise click.ClickException(
            f"Importing {module_name!r} failed.\n{_traceback(error)}"
        ) from None
    function = getattr(module, function_name, None)
    if not callable(function):
        raise click.UsageError(f"The module {module_name!r} has no function {function_name!r}.")
    if iscoroutinefunction(function):
        raise click.UsageError(f"{function_name!r} is async. A strategy is a plain function.")
    return partial(ask, function)


def _located(typed: str) -> tuple[Path, str]:
    """The directory to import from and the module's name, given that name or a file's path."""
    path = Path(typed.removesuffix(".py"))
    if path.parts[:1] == ("~",):
        path = path.expanduser()
    if path.is_absolute() or ".." in path.parts:
        return path.parent.resolve(), path.name
    return Path.cwd(), ".".join(path.parts)


def complaint(error: StrategyError) -> click.ClickException:
    cause = f"\n\n{_traceback(error.__cause__)}" if error.__cause__ else ""
    return click.ClickException(f"{error}{cause}")


def _traceback(error: BaseException) -> str:
    """Without the frame of ours that caught it."""
    theirs = error.__traceback__ and error.__traceback__.tb_next
    return "".join(traceback.format_exception(type(error), error, theirs)).rstrip()
