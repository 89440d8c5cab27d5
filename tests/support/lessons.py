"""Every way in which a lesson can be played."""

from crazy_eights.bots.medium import medium
from crazy_eights.game import match
from crazy_eights.game.view import sight
from crazy_eights.rooms.kinds.lessons import LESSON_RULES, arrange
from crazy_eights_protocol.moves import legal_moves

LEARNER, BOT = 0, 1


def lines_of_play(lesson, seed=bytes(32)):
    """For each line: the learner's (sight, move) pairs, and all the facts of the round."""
    return list(_lines(*match.begin(arrange(lesson, seed), LESSON_RULES), []))


def _lines(game, facts, choices):
    if game.round.ending:
        yield choices, facts
        return
    seen = sight(game, LESSON_RULES, facts)
    for move in legal_moves(seen) if seen.seat == LEARNER else [medium(seen)]:
        after, more = match.make_move(game, LESSON_RULES, move)
        chosen = [(seen, move)] if seen.seat == LEARNER else []
        yield from _lines(after, facts + more, choices + chosen)
