"""The arranged hands of the guided lessons: the learner in seat 0 against one Medium bot."""

from crazy_eights.game.cards import DECK
from crazy_eights.game.deal import lay_out
from crazy_eights.game.state import Round
from crazy_eights_protocol.settings import Lesson, Rules

LESSON_RULES = Rules(target=None)

# The learner's hand, the bot's hand, the starter, and the top of the stock.
_ARRANGEMENTS: dict[Lesson, tuple[str, str, str, str]] = {
    "matching": ("KH 4S 9S", "4H QS 2C 3D", "7H", ""),
    "eights": ("8S 5C JC", "KC 9C 2D 3D", "7H", ""),
    "drawing": ("5C JC", "9C 2D 3D", "7H", "KS 9H"),
}


def arrange(lesson: Lesson, seed: bytes) -> Round:
    learner, bot, starter, top = (tuple(part.split()) for part in _ARRANGEMENTS[lesson])
    rest = tuple(card for card in DECK if card not in learner + bot + starter + top)
    return lay_out((learner, bot), starter[0], top + rest, 0, seed)
