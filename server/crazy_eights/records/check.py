"""Deals a record's round again from its seed, and holds the record to what the engine does."""

from typing import NamedTuple

from crazy_eights.game.cards import Cards
from crazy_eights.game.deal import deal
from crazy_eights.game.match import begin, make_move
from crazy_eights.game.playability import check_rules
from crazy_eights.game.shuffle import commitment
from crazy_eights.game.state import Fact, Game, Round, dealt_out
from crazy_eights.records.read import BadRecord
from crazy_eights.records.scribe import Scribe
from crazy_eights.records.write import result_of
from crazy_eights_protocol.commands import Draw, Move, Pass, Play
from crazy_eights_protocol.events import RoundOver
from crazy_eights_protocol.record import RecordedMove, RecordedResult, RoundRecord
from crazy_eights_protocol.refusals import Refusal


class Step(NamedTuple):
    """A move, what came of it, and the game after it. The deal is the step with no move."""

    move: Move | None
    auto: bool
    facts: list[Fact]
    game: Game


def play_through(record: RoundRecord) -> list[Step]:
    """Checks the commitment, the shuffle, every move and the result, or raises BadRecord."""
    game, facts = begin(_deal_again(record), record.rules)
    steps, scribe = [Step(None, False, facts, game)], Scribe(record.rules)
    checked = _match(record, 0, scribe.moves_in(facts))
    while game.round.ending is None:
        if checked == len(record.moves):
            raise _stops_early(checked)
        step = _make(record, checked, game)
        checked = _match(record, checked, scribe.moves_in(step.facts))
        steps.append(step)
        game = step.game
    if checked < len(record.moves):
        raise BadRecord("altered", f"the round ends at move {checked}, but more moves follow.")
    _check_result(record.result, game.round.ending)
    return steps


def _deal_again(record: RoundRecord) -> Round:
    seed, seats = bytes.fromhex(record.seed), len(record.names)
    if commitment(seed) != record.commitment:
        raise BadRecord("altered", "the seed does not match the commitment.")
    if {len(record.hands), len(record.result.hands)} != {seats} or record.lead >= seats:
        raise BadRecord("altered", f"it names {seats} seats, but its hands or lead do not fit.")
    try:
        check_rules(record.rules, seats)
    except Refusal as refusal:
        raise BadRecord("malformed", f"its rules cannot be played. {refusal}") from None
    out = dealt_out(record.hands)
    if out and (record.rules.scoring != "knockout" or seats - len(out) < 2 or record.lead in out):
        raise BadRecord("altered", f"seat {out[0]} has no cards, and cannot have been knocked out.")
    dealt = deal(record.rules, seats, record.lead, seed, out)
    if difference := _other_hand(dealt.hands, record.hands):
        raise BadRecord("altered", f"the seed's shuffle deals {difference}.")
    if (starter := dealt.discards[-1]) != record.starter:
        raise BadRecord("altered", f"the seed's shuffle turns up {starter}, not {record.starter}.")
    return dealt


def _make(record: RoundRecord, index: int, game: Game) -> Step:
    told = record.moves[index]
    which = f"move {index + 1} ({_words(told)})"
    if told.seat != game.round.turn:
        raise BadRecord("altered", f"{which} is out of turn: seat {game.round.turn} is to move.")
    if told.move == "play" and not told.cards:
        raise BadRecord("altered", f"{which} names no card.")
    move = _command(told, game, record.rules.last_card_call)
    try:
        after, facts = make_move(game, record.rules, move, told.auto)
    except Refusal as refusal:
        raise BadRecord("altered", f"{which} is illegal. {refusal}") from None
    return Step(move, told.auto, facts, after)


def _command(told: RecordedMove, game: Game, must_call: bool) -> Move:
    if told.move != "play":
        return Draw(game.step) if told.move == "draw" else Pass(game.step)
    left = len(game.round.hands[told.seat]) - len(told.cards)
    call = must_call and left == 1 and not told.missed_call
    return Play(game.step, told.cards[0], told.suit, told.cards[1:], call, told.swap_with)


def _match(record: RoundRecord, checked: int, made: list[RecordedMove]) -> int:
    """Holds the record's next moves to those that the engine made, and counts them as checked."""
    for index, move in enumerate(made, checked):
        if index == len(record.moves):
            raise _stops_early(index)
        if (told := record.moves[index]) != move:
            raise BadRecord(
                "altered",
                f"move {index + 1} says that {_words(told)}, "
                f"but by the seed and the rules {_words(move)}.",
            )
    return checked + len(made)


def _check_result(told: RecordedResult, ending: RoundOver) -> None:
    true = result_of(ending)
    if difference := _other_hand(true.hands, told.hands):
        raise BadRecord("altered", f"the moves leave {difference}.")
    for field in RecordedResult.__struct_fields__:
        if getattr(told, field) != (value := getattr(true, field)):
            raise BadRecord("altered", f"the moves make result.{field} {value}.")


def _other_hand(true: tuple[Cards, ...], told: tuple[Cards, ...]) -> str | None:
    for seat, (hand, claimed) in enumerate(zip(true, told, strict=True)):
        if hand != claimed:
            was, claim = (" ".join(cards) or "nothing" for cards in (hand, claimed))
            return f"seat {seat} {was}, not {claim}"
    return None


def _stops_early(moves: int) -> BadRecord:
    return BadRecord("truncated", f"its {moves} moves stop before the round ends.")


def _words(move: RecordedMove) -> str:
    verb = "passes" if move.move == "pass" else f"{move.move}s"
    words = [f"seat {move.seat}", verb, *move.cards]
    if move.suit:
        words.append(f"naming {move.suit}")
    if move.swap_with is not None:
        words.append(f"swapping with seat {move.swap_with}")
    if move.missed_call:
        words.append("with no call")
    if move.auto:
        words.append("automatically")
    return " ".join(words)
