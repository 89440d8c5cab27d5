"""A tournament's result in words, for the terminal and for the page."""

from collections.abc import Iterator

from crazy_eights.tournament.leg import Fault
from crazy_eights.tournament.standings import Standing, Standings
from crazy_eights.tournament.terms import MAX_STOPS

HEADINGS = ("Place", "Bot", "Rating", "Won", "Could be", "Forfeits")


def as_text(result: Standings) -> str:
    table = [HEADINGS, *rows(result)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    lines = [
        "  ".join(
            cell.ljust(width) if heading == "Bot" else cell.rjust(width)
            for heading, cell, width in zip(HEADINGS, row, widths, strict=True)
        ).rstrip()
        for row in table
    ]
    lines += ["", *method(result)]
    for heading, details in faults(result):
        lines += ["", heading, *(f"    {line}" for line in details.splitlines())]
    # Names and reasons are the entrants' own text, and a terminal would obey control characters.
    return "\n".join("".join(c if c.isprintable() else "?" for c in line) for line in lines)


def rows(result: Standings) -> Iterator[tuple[str, ...]]:
    for place, bot in enumerate(result.ranking, 1):
        forfeits = f"{sum(bot.forfeits.values()):,}" if bot.forfeits else ""
        if bot.withdrawn:
            yield "", bot.name, "withdrawn", "", "", forfeits
        else:
            places = " to ".join(map(str, dict.fromkeys(bot.places)))
            rating = f"{bot.rating:.0f} ± {bot.margin:.0f}"
            yield str(place), bot.name, rating, f"{bot.share:.1%}", places, forfeits


def method(result: Standings) -> list[str]:
    return [
        f"{result.rounds:,} rounds a pairing, seed {result.seed}. Ratings have 95% intervals.",
        '"Could be" gives the places that the results leave open. More rounds narrow it.',
    ]


def faults(result: Standings) -> Iterator[tuple[str, str]]:
    """A heading, and the details."""
    for bot in result.ranking:
        for fault in bot.faults:
            yield _heading(bot, fault), fault_in_words(fault)


def fault_in_words(fault: Fault) -> str:
    game = fault.position
    if game is None or game.legal is None:
        return fault.reason
    return (
        f"{fault.reason}\nIt held {' '.join(game.hand)}; the top card was {game.top} and the suit "
        f"{game.suit}; it could play {' '.join(game.legal.play) or 'nothing'}."
    )


def _heading(bot: Standing, fault: Fault) -> str:
    times = bot.forfeits.get(fault.cause)
    if times is None:
        return f"{bot.name} could not start:"
    rounds = "1 round" if times == 1 else f"{times:,} rounds"
    fate = f", and was withdrawn once it had been stopped {MAX_STOPS} times" * bot.withdrawn
    return f"{bot.name} forfeited {rounds} ({fault.cause}){fate}. The first:"
