"""A practice room begins in the middle of a finished round, and every deal goes back there."""

from msgspec import Struct
from msgspec.structs import replace

from crazy_eights.game.state import Deal, Fact, Game, Round
from crazy_eights.rooms.log import read_facts


class Start(Struct, frozen=True, array_like=True):
    """The person has the seat on turn. With the `log`, everybody knows what they knew then."""

    round: Round
    log: bytes


def begin(start: Start, last: Game | None) -> tuple[Game, list[Fact]]:
    step, number = (last.step + 1, last.round_number + 1) if last else (1, 1)
    deal, *facts = read_facts(start.log)
    assert isinstance(deal, Deal)
    game = Game(step, number, number, (0,) * len(start.round.hands), start.round)
    return game, [replace(deal, round=number), *facts]
