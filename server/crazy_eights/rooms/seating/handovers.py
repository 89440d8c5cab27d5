"""Which seats changed hands in a match, so that each move is credited to whoever made it."""

from crazy_eights.rooms.change import Draft
from crazy_eights.rooms.log import read_facts
from crazy_eights.rooms.state import BotSeat, Handover, Identity, Room
from crazy_eights_protocol.views import HandoverView

_KEPT = 16


def note_handover(draft: Draft, at: int, identity: Identity, left: bool) -> None:
    """Call it while the bot has the seat."""
    room, game, bot = draft.room, draft.room.live_game, draft.room.seats[at]
    if game and isinstance(bot, BotSeat):
        number = room.handovers[-1].number + 1 if room.handovers else 1
        after = len(read_facts(room.log))
        new = Handover(number, game.round_number, after, at, identity, bot.name, left)
        draft.set(handovers=(*room.handovers, new)[-_KEPT:])


def leavers(room: Room) -> dict[int, Handover]:
    """By seat, who left this match to the bot that is there now."""
    last = {each.seat: each for each in room.handovers if each.round >= (room.first_round or 0)}
    return {
        at: each
        for at, each in last.items()
        if each.left and each.identity in room.people and room.seat_of(each.identity) is None
    }


def handover_views(room: Room) -> tuple[HandoverView, ...]:
    """Those of this round and the one before."""
    since = room.game.round_number - 1 if room.game else 0
    return tuple(
        HandoverView(
            h.number, h.round, h.after, h.seat, room.people[h.identity].name, h.bot, h.left
        )
        for h in room.handovers
        if h.round >= since and h.identity in room.people
    )
