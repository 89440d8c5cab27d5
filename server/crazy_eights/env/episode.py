"""One round as an episode, which is all that the two environments have in common."""

from collections.abc import Mapping
from copy import deepcopy
from operator import index
from typing import Any, Self, SupportsIndex

from msgspec.structs import asdict, replace

from crazy_eights.bots.local_round import LocalRound
from crazy_eights.env.actions import (
    FIXED_MOVES,
    Choices,
    action_count,
    choices,
    move_for,
    seat_choices,
    seat_for,
)
from crazy_eights.env.observations import Observation, Observer
from crazy_eights.game.cards import SUIT_NAMES
from crazy_eights.game.playability import check_rules
from crazy_eights.game.powers import powers_of
from crazy_eights.game.sides import side_of
from crazy_eights.game.state import Fact
from crazy_eights.game.view import events_seen, game_view
from crazy_eights_protocol.commands import Move, Play
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.rules import PRESETS, Rules, patched
from crazy_eights_protocol.settings import SettingsPatch
from crazy_eights_protocol.validation import validate

RENDER_MODES = ["ansi", "human"]


def rules_for(
    preset: str, rules: Mapping[str, Any] | Rules | None, seats: int, render_mode: str | None
) -> Rules:
    """Checks an environment's arguments as a room's settings are checked, or raises ValueError."""
    if render_mode not in (None, *RENDER_MODES):
        raise ValueError(f"render_mode must be None or one of {RENDER_MODES}.")
    options = asdict(rules) if isinstance(rules, Rules) else dict(rules or {})
    try:
        given = validate({"preset": preset, "rules": options, "seats": seats}, SettingsPatch)
        assert given.preset and given.rules
        chosen = replace(patched(PRESETS[given.preset], given.rules), target=None)
        check_rules(chosen, seats)
    except Refusal as refusal:
        raise ValueError(refusal.message) from None
    return chosen


class Copied:
    """Search plays on from a copy, so not even a shallow one shares its round with the original."""

    def __copy__(self) -> Self:
        return deepcopy(self)


class Episode:
    """`turn` is None once it is over. `choices` are those of the seat on turn."""

    choices: Choices
    turn: int | None

    def __init__(self, rules: Rules, seats: int, seed: bytes) -> None:
        self.round = LocalRound(rules, seats, seed)
        self._seats, self._observer = seats, Observer(rules, seats, self.round.events(0))
        self._actions, self._may_swap = action_count(rules), bool(powers_of(rules).swaps)
        self._swap: Play | None = None  # chosen, and waiting for its seat
        # The seat that ended the episode with an action that its mask ruled out.
        self.offender: int | None = None
        self._follow([])

    def observe(self, seat: int) -> Observation:
        if seat == self.turn:
            return self._observer.observe(seat, self._view, self.choices, self._swap is not None)
        return self._observer.observe(seat, self.round.view(seat), (), False)

    def act(self, action: SupportsIndex) -> None:
        number = index(action)
        if number not in self.choices:
            self._refuse(number)
        elif self._swap:
            self.move(replace(self._swap, seat=seat_for(number, self._view)))
        else:
            move = FIXED_MOVES[number] or move_for(number, self._view)
            if self._may_swap and (seats := seat_choices(move, self._view)):
                assert isinstance(move, Play)
                self._swap, self.choices = move, seats
            else:
                self._follow(self.round.legal_move(move))

    def move(self, move: Move) -> None:
        """Raises a Refusal if it is illegal."""
        self._swap = None
        self._follow(self.round.move(move))

    def _follow(self, facts: list[Fact]) -> None:
        self._observer.read(events_seen(facts, None))
        round = self.round
        self.turn = seat = round.turn
        self._view = view = game_view(round.game, round.rules, seat)
        self.choices = choices(view.legal) if view.legal else ()

    def _refuse(self, number: int) -> None:
        if self.turn is None:
            raise RuntimeError("The round is over. Call reset().")
        if not 0 <= number < self._actions:
            raise ValueError(f"An action is a number from 0 to {self._actions - 1}, not {number}.")
        self.offender, self.turn, self.choices = self.turn, None, ()

    def info(self) -> dict[str, Any]:
        """For the seat on turn, or for the one that acted last."""
        if self.offender is None:
            return {"legal_actions": self.choices}
        return {"legal_actions": (), "illegal_action": True}

    def reward(self, seat: int) -> float:
        if self.offender is not None:
            return -1.0 if seat == self.offender else 0.0
        ending, seats = self.round.game.round.ending, self._seats
        if ending is None or ending.winner is None:
            return 0.0
        if ending.places:
            return 1 - 2 * ending.places.index(seat) / (seats - 1)
        side = side_of(ending.winner, seats, self.round.rules)
        return 1.0 if seat in side else -len(side) / (seats - len(side))

    def render(self, seat: int, mode: str | None) -> str | None:
        """The table as `seat` sees it."""
        game = self.round.view(seat)
        owed = f", {game.owed} owed" if game.owed else ""
        lines = [f"Top {game.top}, {SUIT_NAMES[game.suit]}, {game.stock} in the stock{owed}"]
        for each, count in enumerate(game.counts):
            mark = ">" if each == self.turn else " "
            level = f" (level {game.levels[each]})" if game.levels else ""
            cards = " ".join(game.hand if each == seat else ["??"] * count)
            won = " wins" if each == self.round.winner else ""
            lines.append(f"{mark} player_{each}{level}{won}: {cards}".rstrip())
        text = "\n".join(lines)
        if mode == "human":
            print(text, end="\n\n")
            return None
        return text
