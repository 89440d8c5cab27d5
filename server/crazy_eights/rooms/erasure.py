"""Takes a deleted person out of a room. Their seat goes to a bot, and their name everywhere."""

from collections.abc import Collection

from msgspec.structs import replace

from crazy_eights.names.text import NAMELESS
from crazy_eights.rooms.change import Change, Draft, Moment
from crazy_eights.rooms.clocks import next_deadline_ms
from crazy_eights.rooms.kinds import together
from crazy_eights.rooms.seating.seats import become, end_claim
from crazy_eights.rooms.seating.tickets import give_up
from crazy_eights.rooms.settle import settled
from crazy_eights.rooms.state import AT_THE_TABLE, Identity, Room
from crazy_eights.rooms.talk import unsay
from crazy_eights_protocol.events import Left


def erase(room: Room, identity: Identity, names: Collection[str], moment: Moment) -> Change:
    """`names` are all that the person has been called here, for what is kept by name alone."""
    draft = Draft(room, moment)
    for who, person in room.people.items():
        if identity in (who, person.owner):
            _rub_out(draft, who)
    if room.lineup:
        nobody = {"identity": None, "name": NAMELESS, "face": None}
        players = [
            replace(player, **nobody) if player.identity == identity else player
            for player in room.lineup.players
        ]
        draft.set(lineup=replace(room.lineup, players=tuple(players)))
    if room.kind == "together" and room.creator == identity:
        together.forget_companions(draft)
    if room.last_round:
        shown = tuple(NAMELESS if name in names else name for name in room.last_round.names)
        draft.set(last_round=replace(room.last_round, names=shown))
    if room.pause and room.pause.name in names:
        draft.set(pause=replace(room.pause, name=NAMELESS))
    change = settled(draft)
    # A game over days must outlive a turn that this begins.
    goes_on = next_deadline_ms(change.room) not in (None, next_deadline_ms(room))
    return replace(change, keeps_lifetime=not (room.settings.slow and goes_on))


def _rub_out(draft: Draft, identity: Identity) -> None:
    room, person = draft.room, draft.room.people[identity]
    draft.set_person(identity, name=NAMELESS, face=None, wins=0, former_names=(), reactions=())
    if person.role in AT_THE_TABLE:
        draft.facts.append(Left(person.number, NAMELESS, room.seat_of(identity), "chose"))
        become(draft, identity, "left")
    end_claim(draft, identity)
    unsay(draft, identity)
    give_up(draft, identity)
