"""The arranged hands of the guided lessons: the learner in seat 0 against one Medium bot.

Whatever the learner plays, Medium's answer leaves them a way on, and they go out first.
"""

from typing import NamedTuple

from crazy_eights.game.cards import DECK
from crazy_eights.game.deal import lay_out
from crazy_eights.game.state import Round
from crazy_eights_protocol.rules import Rules
from crazy_eights_protocol.settings import Lesson

LESSON_RULES = Rules(target=None)


class _Arrangement(NamedTuple):
    learner: str
    bot: str
    starter: str
    stock: str = ""  # its top cards
    lead: int = 0


_ARRANGEMENTS: dict[Lesson, _Arrangement] = {
    # A match by suit, one by rank, and then a choice of the two.
    "matching": _Arrangement("KH 4S 9S QD", "4H QS 9D 2C 3C", "7H"),
    # The bot leads with an eight, so that the learner follows a named suit before naming one.
    "eights": _Arrangement("3D 5C 8S", "8C QD 5D 4C 5S", "7H", stock="5H", lead=1),
    # A draw that fits, and then three that do not.
    "drawing": _Arrangement("5C", "KH 9H 4S JD 2C AS AD", "7H", stock="3H 9S 4D JC"),
}


def arrange(lesson: Lesson, seed: bytes) -> Round:
    *parts, lead = _ARRANGEMENTS[lesson]
    learner, bot, (starter,), top = (tuple(part.split()) for part in parts)
    rest = tuple(card for card in DECK if card not in (*learner, *bot, starter, *top))
    return lay_out((learner, bot), starter, top + rest, lead, seed)
