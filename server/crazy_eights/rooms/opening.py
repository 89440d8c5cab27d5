"""A new room, and its kind."""

from msgspec import UNSET
from msgspec.structs import replace

from crazy_eights.names.text import NAMELESS
from crazy_eights.rooms.change import Draft, Moment
from crazy_eights.rooms.kinds import together
from crazy_eights.rooms.kinds.attempt import DAILY_RULES, DAILY_SEATS, Attempt
from crazy_eights.rooms.kinds.calendar import read_day
from crazy_eights.rooms.kinds.lessons import LESSON_RULES
from crazy_eights.rooms.kinds.policy import policy
from crazy_eights.rooms.kinds.practice import Start
from crazy_eights.rooms.seating.seats import fill_with_bots
from crazy_eights.rooms.settings import changed_settings, given
from crazy_eights.rooms.state import Identity, Person, PersonSeat, Room
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.settings import Settings, SettingsPatch
from crazy_eights_protocol.views import Kind

_ARRANGED = {
    "daily": Settings(rules=DAILY_RULES, seats=DAILY_SEATS, private=True),
    "lesson": Settings(rules=LESSON_RULES, seats=2, private=True),
}


def first_settings(patch: SettingsPatch, now_ms: int) -> Settings:
    changes = given(patch)
    kind = next((kind for kind in _ARRANGED if changes.get(kind) is not None), None)
    if kind is None:
        here, open_hands = changes.get("here", ()), changes.get("open_hands", False)
        if open_hands and not here:
            raise Refusal("bad_message", "open_hands needs somebody here.")
        settings = changed_settings(Settings(), replace(patch, here=UNSET, open_hands=UNSET))
        return (
            together.checked(replace(settings, here=here, open_hands=open_hands))
            if here
            else settings
        )
    for key in changes:
        if key not in (kind, "bot_delay_ms"):
            raise Refusal("bad_message", f"{key} cannot come with {kind}; only bot_delay_ms can.")
    if kind == "daily":
        changes[kind] = read_day(changes[kind], now_ms).isoformat()
    return replace(_ARRANGED[kind], **changes)


def kind_asked_for(settings: Settings) -> Kind:
    if settings.daily or settings.lesson:
        return "daily" if settings.daily else "lesson"
    if settings.here:
        return "together"
    return "solo" if settings.private else "friends"


def new_room(
    code: str,
    settings: Settings,
    creator: Identity,
    moment: Moment,
    attempt: Attempt | None = None,
    start: Start | None = None,
) -> Room:
    people = {creator: Person(0, NAMELESS, "seated", away_since_ms=moment.now_ms)}
    own = start.round.turn if start else 0
    seats = tuple([PersonSeat(creator) if at == own else None for at in range(settings.seats)])
    kind = "practice" if start else kind_asked_for(settings)
    draft = Draft(Room(code, kind, settings, creator, creator, people, seats), moment)
    draft.set(attempt=attempt, start=start, attendance="deserted", attendance_ms=moment.now_ms)
    together.seat_companions(draft)
    if policy(draft.room).arranged:
        fill_with_bots(draft)
    return draft.room
