"""No two at a table are called the same."""

from collections.abc import Callable, Iterable
from itertools import count

from crazy_eights.names.text import shortened, visible
from crazy_eights_protocol.values import MAX_NAME_LENGTH

BOT_NAMES = (
    *("Nova", "Juno", "Rex", "Vega", "Milo", "Iris"),
    *("Otto", "Luna", "Hugo", "Cleo", "Finn", "Zara"),
)


def _as_read(name: str) -> str:
    return visible(name).casefold()


def unique_name(name: str, taken: Iterable[str], look: Callable[[str], str] = _as_read) -> str:
    """Two names are the same if `look` gives the same for both."""
    looks = set(map(look, taken))
    numbers = count(2)
    candidate = name
    while look(candidate) in looks:
        suffix = f" {next(numbers)}"
        candidate = shortened(name, MAX_NAME_LENGTH - len(suffix)) + suffix
    return candidate


def bot_name(taken: list[str]) -> str:
    free = (name for name in BOT_NAMES if unique_name(name, taken) == name)
    return next(free, None) or unique_name(BOT_NAMES[0], taken)
