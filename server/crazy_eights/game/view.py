"""The one projection of a game: all that a seat, a watcher or a bot learns comes from here.

It names what may be seen, so a field added to the state stays hidden until it is added here.
"""

from collections.abc import Iterable
from typing import get_args

from msgspec.structs import replace

from crazy_eights.game.legal import legal_moves
from crazy_eights.game.standings import match_winner
from crazy_eights.game.state import Deal, Fact, Game, Rotation, Swap
from crazy_eights_protocol.events import (
    Dealt,
    Drew,
    Event,
    PublicEvent,
    Rotated,
    RoundOver,
    Swapped,
)
from crazy_eights_protocol.patches import Patch
from crazy_eights_protocol.rules import Rules
from crazy_eights_protocol.views import GameView, Result, Sight

_PUBLIC = frozenset(get_args(PublicEvent))


def seat_view(public: GameView, game: Game, rules: Rules, seat: int | None) -> GameView:
    """Adds a seat's own cards to the game's `public_view`. `seat` is None for a watcher."""
    if seat is None:
        return public
    legal = legal_moves(game.round, rules) if seat == public.turn else None
    return replace(public, hand=game.round.hands[seat], legal=legal)


def public_view(
    game: Game, paused: bool = False, clock_ms: int | None = None, show_seed: bool = True
) -> GameView:
    """What everybody sees. The seed is never shown before the round has ended."""
    return game_view(game, None, None, paused, clock_ms, show_seed)


def game_view(
    game: Game,
    rules: Rules | None,
    seat: int | None,
    paused: bool = False,
    clock_ms: int | None = None,
    show_seed: bool = True,
) -> GameView:
    """`seat` is None for a watcher, whose view needs no `rules`."""
    round = game.round
    end = round.ending
    # By position: every move comes here, and twenty keywords would double its cost.
    return GameView(
        game.step,
        "playing" if not end else "match_over" if game.over else "round_over",
        game.match_number,
        game.round_number,
        None if end else round.turn,
        round.direction,
        round.discards[-1],
        round.suit,
        len(round.stock),
        tuple(map(len, round.hands)),
        game.scores,
        round.turns,
        () if seat is None else round.hands[seat],
        legal_moves(round, rules) if rules and seat == round.turn and not end else None,
        round.drawn,
        round.owed,
        paused,
        clock_ms,
        _result(game, end, show_seed) if end else None,
        round.levels or None,
        round.duty == "cover",
        round.duty == "halt",
        round.out,
    )


def _result(game: Game, end: RoundOver, show_seed: bool) -> Result:
    return Result(
        end.winner,
        end.reason,
        end.points,
        end.hands,
        end.turns,
        end.seed if show_seed else None,
        match_winner(game),
        names=(),  # Only a room knows who played.
        players=(),
        penalties=end.penalties,
        gains=end.gains,
        places=end.places,
        knocked_out=game.knocked_out,
        reset=game.reset,
    )


def move_patches(before: Game, after: Game, rules: Rules) -> tuple[Patch, dict[int | None, Patch]]:
    """What a move that did not end the round changes in the public view, and further in seats' own.

    It gives what comparing whole views would, as tests check, in far fewer steps.
    """
    old, new = before.round, after.round
    patch: Patch = {"step": after.step}
    own: dict[int | None, Patch] = {new.turn: {"legal": legal_moves(new, rules)}}
    if new.turn != old.turn:
        patch["turn"], own[old.turn] = new.turn, {"legal": None}
    if new.direction != old.direction:
        patch["direction"] = new.direction
    if new.discards[-1] != old.discards[-1]:
        patch["top"] = new.discards[-1]
    if new.suit != old.suit:
        patch["suit"] = new.suit
    if len(new.stock) != len(old.stock):
        patch["stock"] = len(new.stock)
    if new.hands is not old.hands:
        patch["counts"] = tuple(map(len, new.hands))
        for seat, hand in enumerate(new.hands):
            if hand is not old.hands[seat]:
                own.setdefault(seat, {})["hand"] = hand
    if new.turns is not old.turns:
        patch["turns"] = new.turns
    if new.drawn != old.drawn:
        patch["drawn"] = new.drawn or None
    if new.owed != old.owed:
        patch["owed"] = new.owed or None
    if new.levels is not old.levels:
        patch["levels"] = new.levels
    if new.duty != old.duty:
        patch["covering"] = new.duty == "cover" or None
        patch["halted"] = new.duty == "halt" or None
    if new.out is not old.out:
        patch["out"] = new.out
    return patch, own


def events_seen(facts: Iterable[Fact], seat: int | None, show_seed: bool = True) -> list[Event]:
    events: list[Event] = []
    for fact in facts:
        if type(fact) in _PUBLIC:
            events.append(fact)  # type: ignore[arg-type]
        elif isinstance(fact, Drew):
            cards = fact.cards if fact.seat == seat else None
            events.append(Drew(fact.seat, fact.count, fact.penalty, cards, fact.auto))
        elif isinstance(fact, Deal):
            hand = () if seat is None else fact.hands[seat]
            events.append(Dealt(fact.round, fact.lead, fact.top, hand, fact.commitment))
        elif isinstance(fact, Swap):
            own = {fact.seat: fact.hands[0], fact.other: fact.hands[1]}
            events.append(Swapped(fact.seat, fact.other, None if seat is None else own.get(seat)))
        elif isinstance(fact, Rotation):
            events.append(Rotated(fact.direction, None if seat is None else fact.hands[seat]))
        elif isinstance(fact, RoundOver):
            seed = fact.seed if show_seed else None
            events.append(
                RoundOver(
                    fact.winner,
                    fact.reason,
                    fact.points,
                    fact.hands,
                    fact.turns,
                    seed,
                    fact.penalties,
                    fact.gains,
                    fact.places,
                )
            )
    return events


def sight(game: Game, rules: Rules, facts: Iterable[Fact]) -> Sight:
    """What the seat on turn has been shown, given the facts of the round so far."""
    seat = game.round.turn
    view = game_view(game, rules, seat)
    if view.legal is None:
        raise ValueError("nobody is on turn in a round that has ended")
    return Sight(seat, rules, view, view.legal, events_seen(facts, seat))
