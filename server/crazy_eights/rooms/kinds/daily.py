"""A daily room's attempt. In any other room, each of these does nothing."""

from msgspec.structs import replace

from crazy_eights.rooms.change import Draft
from crazy_eights.rooms.effects import DailyPlayed
from crazy_eights.rooms.kinds import attempt, calendar
from crazy_eights.rooms.kinds.attempt import Attempt
from crazy_eights.rooms.state import Room
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.views import AttemptView


def check_deal(room: Room) -> None:
    if room.attempt and not room.seated():  # Watching a bot play it would be a free rehearsal.
        raise Refusal("not_seated", "A daily is dealt only to somebody in its seat.")


def claimed(room: Room) -> Room:
    """The room, now known to hold the person's first attempt at its date."""
    return replace(room, attempt=replace(room.attempt, first=True)) if room.attempt else room


def begin(draft: Draft) -> bytes | None:
    """The seed to deal from."""
    if now := draft.room.attempt:
        _keep(draft, attempt.begun(now, draft.now_ms))
    return now.seed if now else None


def hinted(draft: Draft) -> None:
    if now := draft.room.attempt:
        _keep(draft, attempt.hinted(now))


def end(draft: Draft, winning_turns: int | None) -> None:
    if now := draft.room.attempt:
        _keep(draft, attempt.ended(now, winning_turns, draft.now_ms))


def given_up(draft: Draft) -> None:
    end(draft, None)


def forfeit(draft: Draft) -> None:
    """The same cards have been dealt to the person in another room."""
    if now := draft.room.attempt:
        _keep(draft, attempt.forfeited(now))


def is_rehearsal(room: Room) -> bool:
    return room.attempt is not None and room.attempt.ranking != "ranked"


def may_show_seed(room: Room, now_ms: int) -> bool:
    """Whether a finished round's seed, and so its record, may be shown."""
    return room.attempt is None or calendar.is_closed(room.attempt.day, now_ms)


def attempt_view(room: Room) -> AttemptView | None:
    now = room.attempt
    return AttemptView(calendar.number(now.day), now.par, now.ranking, now.hinted) if now else None


def _keep(draft: Draft, after: Attempt) -> None:
    room = draft.room
    draft.set(attempt=after)
    if room.attempt and room.attempt.results != after.results:
        draft.effects.append(DailyPlayed(room.code, room.creator, after.day, after.results))
