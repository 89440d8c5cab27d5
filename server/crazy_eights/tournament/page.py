"""The report as one HTML file, which needs no server."""

from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple

import msgspec

from crazy_eights.bots.local_round import LocalRound
from crazy_eights.tournament import words
from crazy_eights.tournament.leg import PlayedRound, dealt
from crazy_eights.tournament.standings import Standings
from crazy_eights.tournament.terms import Terms
from crazy_eights_protocol.commands import Draw, Move, Play

# The page stays small enough to open, however many bots there are and however long they play.
MAX_FRAMES = 100_000


class Frame(NamedTuple):
    """The table after `seat` has `did`."""

    seat: int | None
    did: str
    hands: list[str]
    top: str
    suit: str
    stock: int


def as_html(result: Standings, rounds: Sequence[PlayedRound], terms: Terms) -> str:
    """Forfeits come first, then the rounds of the best bots, for as long as there is room."""
    place = {bot.name: place for place, bot in enumerate(result.ranking)}
    shown, frames = [], 0
    for round in sorted(
        rounds, key=lambda each: (not each.fault, sum(map(place.__getitem__, each.names)))
    ):
        frames += len(round.moves) + 1
        if frames > MAX_FRAMES:
            break
        shown.append(_replay(round, terms))
    data = {
        "ranking": [
            {"name": bot.name, "against": list(bot.against.items())}
            for bot in result.ranking
            if not bot.withdrawn
        ],
        "headings": words.HEADINGS,
        "rows": list(words.rows(result)),
        "method": words.method(result),
        "faults": list(words.faults(result)),
        "rounds": shown,
    }
    # With no "<", an entrant's text cannot close the script element that holds it.
    text = msgspec.json.encode(data).decode().replace("<", "\\u003c")
    page = files("crazy_eights.tournament").joinpath("page.html").read_text("utf-8")
    return page.replace('"THE RESULT"', text)


def _replay(played: PlayedRound, terms: Terms) -> dict[str, object]:
    round = dealt(played.names, played.deal, terms)
    frames = [_frame(round, None, "The cards are dealt")]
    for move in played.moves:
        seat = round.turn
        round.move(move)
        frames.append(_frame(round, seat, _in_words(move)))
    ending = f"{played.winner} wins." if played.winner else "Nobody wins."
    if fault := played.fault:
        ending = f"{fault.bot} forfeits. {words.fault_in_words(fault)}"
    return {
        "names": played.names,
        "deal": played.deal + 1,
        "forfeit": played.fault and f"{played.fault.bot} forfeits ({played.fault.cause})",
        "ending": ending,
        "frames": frames,
    }


def _frame(round: LocalRound, seat: int | None, did: str) -> Frame:
    table, hands = round.view(None), [" ".join(hand) for hand in round.game.round.hands]
    return Frame(seat, did, hands, table.top, table.suit, table.stock)


def _in_words(move: Move) -> str:
    if isinstance(move, Play):
        return f"plays {' '.join((move.card, *move.also))}"
    return "draws" if isinstance(move, Draw) else "passes"
