"""Rounds add up to a match."""

from crazy_eights.game.legal import check
from crazy_eights.game.shuffle import commitment
from crazy_eights.game.standings import match_winner, scored
from crazy_eights.game.state import Deal, Fact, Game, Round
from crazy_eights.game.turn import open_round, take_legal_turn
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.events import MatchOver
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.rules import Rules


def begin(dealt: Round, rules: Rules, last: Game | None = None) -> tuple[Game, list[Fact]]:
    """Opens a round. It goes on with the match of `last`, or starts one if that is over."""
    round, facts = open_round(dealt, rules)
    no_scores = (0,) * len(round.hands)
    if last is None:
        game = Game(1, 1, 1, no_scores, round)
    else:
        scores = no_scores if last.over else last.scores
        game = Game(
            last.step + 1, last.match_number + last.over, last.round_number + 1, scores, round
        )
    deal = Deal(
        game.round_number, dealt.lead, dealt.discards[-1], dealt.hands, commitment(dealt.seed)
    )
    return game, [deal, *facts]


def winner_to_lead(last: Game | None, rules: Rules) -> int | None:
    """Under `lead: winner`, the seat that leads the round after `last`, if that had a winner."""
    ending = last.round.ending if last and rules.lead == "winner" else None
    return ending.winner if ending else None


def check_turn(game: Game, seat: int | None, step: int, paused: bool = False) -> None:
    """Refuses anyone but the seat on turn, acting on the current step."""
    if step != game.step:
        raise Refusal("stale", "The table has moved on since that was chosen.")
    if game.round.ending:
        raise Refusal("wrong_phase", "The round is over.")
    if paused:
        raise Refusal("wrong_phase", "The game is paused.")
    if seat != game.round.turn:
        raise Refusal("not_your_turn", "It is not your turn.")


def make_move(game: Game, rules: Rules, move: Move, auto: bool = False) -> tuple[Game, list[Fact]]:
    """Moves for the seat on turn; the caller has checked who is asking with `check_turn`."""
    check(game.round, rules, move)
    return make_legal_move(game, rules, move, auto)


def make_legal_move(
    game: Game, rules: Rules, move: Move, auto: bool = False
) -> tuple[Game, list[Fact]]:
    """`make_move` for a move that is known to be legal."""
    round, facts = take_legal_turn(game.round, rules, move, auto)
    after = Game(game.step + 1, game.match_number, game.round_number, game.scores, round)
    if round.ending:
        after = scored(after, rules, round.ending)
        if after.over:
            facts.append(MatchOver(match_winner(after)))
    return after, facts
