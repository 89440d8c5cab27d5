"""Finishes a draft: brings about whatever follows from who is here and what time it is."""

from crazy_eights.rooms.change import Change, Draft
from crazy_eights.rooms.dealing import settle_deal
from crazy_eights.rooms.kinds.fixture import settle_fixture
from crazy_eights.rooms.kinds.public import settle_public
from crazy_eights.rooms.kinds.strangers import settle_listing
from crazy_eights.rooms.naming import settle_names
from crazy_eights.rooms.seating import absence
from crazy_eights.rooms.seating.hosting import settle_hosting
from crazy_eights.rooms.seating.seats import settle_seats
from crazy_eights.rooms.standing import wakes

# Each changes the draft only if something is amiss, and asks the time only by `Draft.has_come`.
_RULES = (
    settle_public,
    absence.forget_the_absent,
    settle_seats,
    absence.settle_empty_lobby,
    absence.settle_attendance,
    absence.settle_stand_ins,
    settle_fixture,
    settle_deal,
    settle_hosting,
    settle_names,
    settle_listing,
)
_MOST_PASSES = 20


def settled(draft: Draft) -> Change:
    for _ in range(_MOST_PASSES):
        edits, draft.deadlines_ms = draft.edits, []
        for rule in _RULES:
            rule(draft)
        if draft.edits == edits:
            break
    else:
        raise RuntimeError("the room's rules keep undoing each other")
    draft.set(settle_ms=min(draft.deadlines_ms, default=None))
    room = draft.room
    draft.effects += wakes(room)
    return Change(room, draft.facts, "room", draft.effects, draft.finished)
