"""A round played in this process, one move at a time."""

from crazy_eights.game.deal import deal
from crazy_eights.game.legal import check
from crazy_eights.game.match import begin, make_legal_move
from crazy_eights.game.standings import out_of_match
from crazy_eights.game.state import Fact, Game
from crazy_eights.game.view import events_seen, game_view
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.events import Event
from crazy_eights_protocol.rules import Rules
from crazy_eights_protocol.views import GameView, Sight


class LocalRound:
    """`game` has the secrets. `view`, `events` and `sight` are what a seat may be given."""

    turn: int | None  # None once the round is over

    def __init__(
        self, rules: Rules, seats: int, seed: bytes, lead: int = 0, last: Game | None = None
    ) -> None:
        self.rules = rules
        dealt = deal(rules, seats, lead, seed, out_of_match(last, rules))
        self.game, self._facts = begin(dealt, rules, last)
        self._seen: list[list[Event]] = [[] for _ in range(seats)]
        self.turn = None if self.game.round.ending else self.game.round.turn

    @property
    def winner(self) -> int | None:
        ending = self.game.round.ending
        return ending.winner if ending else None

    def view(self, seat: int | None) -> GameView:
        return game_view(self.game, self.rules, seat)

    def events(self, seat: int) -> list[Event]:
        """The same list each time, grown by what has happened since."""
        seen = self._seen[seat]
        # The projection turns each fact into one event, so a seat's events mark its place.
        seen += events_seen(self._facts[len(seen) :], seat)
        return seen

    def sight(self) -> Sight:
        """For the seat on turn."""
        seat = self.game.round.turn
        view = game_view(self.game, self.rules, seat)
        assert view.legal
        return Sight(seat, self.rules, view, view.legal, self.events(seat))

    def move(self, move: Move) -> list[Fact]:
        """Moves for the seat on turn and says what came of it, or raises a Refusal."""
        check(self.game.round, self.rules, move)
        return self.legal_move(move)

    def legal_move(self, move: Move) -> list[Fact]:
        """`move` for one that is known to be legal."""
        self.game, facts = make_legal_move(self.game, self.rules, move)
        round = self.game.round
        self.turn = None if round.ending else round.turn
        self._facts += facts
        return facts
