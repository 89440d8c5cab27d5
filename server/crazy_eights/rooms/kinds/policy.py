"""What sets each kind of room apart. The other rules of a room ask its policy.

A kind with state of its own has a file for it: `daily.py` for the attempt, `public.py` for tickets,
`fixture.py` for a cup's result.
"""

from msgspec import Struct

from crazy_eights.rooms.state import Room
from crazy_eights_protocol.views import Kind


class Policy(Struct, frozen=True, kw_only=True):
    """The defaults are those of a table of friends."""

    guests: bool = True  # Anybody with the code gets in, unless locked. Otherwise only the creator.
    hosted: bool = True
    arranged: bool = False  # The seats and settings are fixed, but for the bots' pace.
    stand_ins: bool = True
    seat_back_at_once: bool = True  # Otherwise a seat that was given up comes back at a deal.
    pauses: bool = True
    hints: bool = True  # for somebody alone against bots
    hints_vary: bool = True  # Otherwise a hint is the policy's move, with no sampling.
    counts_against_bots: bool = False  # in the person's solo record
    recorded: bool = True  # Rounds get a record, and matches join the players' histories.
    unlocks_as: Kind | None = None


POLICIES: dict[Kind, Policy] = {
    "friends": Policy(),
    "solo": Policy(guests=False, stand_ins=False, counts_against_bots=True, unlocks_as="friends"),
    # `together.py` says which of its people's hands a socket is sent.
    "together": Policy(guests=False, arranged=True, stand_ins=False, hints=False),
    # Nobody may take over a deal that a bot has played for them.
    "daily": Policy(
        guests=False,
        arranged=True,
        stand_ins=False,
        seat_back_at_once=False,
        hints_vary=False,  # The deal was chosen because the policy wins it.
        counts_against_bots=True,
    ),
    # Arranged hands follow from no seed, so there is nothing to prove.
    "lesson": Policy(guests=False, arranged=True, stand_ins=False, recorded=False),
    "practice": Policy(guests=False, arranged=True, stand_ins=False, recorded=False),
    # `public.py` does what a host would. Anybody may watch, but a seat takes a ticket.
    "public": Policy(
        hosted=False,
        arranged=True,
        stand_ins=False,
        seat_back_at_once=False,
        pauses=False,
        hints=False,
    ),
    # `fixture.py` deals and ends it. Anybody may watch, but the seats are the cup's to give.
    "cup": Policy(hosted=False, arranged=True, pauses=False, hints=False),
}


def policy(room: Room) -> Policy:
    return POLICIES[room.kind]
