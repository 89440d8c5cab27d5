"""What a client sends on the socket."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

from crazy_eights_protocol.settings import SettingsPatch
from crazy_eights_protocol.talk import LineText, Phrase
from crazy_eights_protocol.values import Card, Face, Integer, Level, Reaction, Seat, Suit, Token


class _Command(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="t"):
    id: Integer | None = None


class Hello(_Command, frozen=True, tag="hello"):
    """The first frame. A token that holds a seat gets it back.

    `compact` asks for patches. A `screen`, such as a TV, watches apart from its token's person.
    `generation` is for a client that keeps a copy of the profile, as the header of that name is.
    """

    protocol: Literal[1]
    token: Token
    name: str
    watch: bool = False
    agent: bool = False
    compact: bool = False
    screen: bool = False
    face: Face | None = None
    generation: str | None = None


class Rename(_Command, frozen=True, tag="rename"):
    """Change your name at this table, and your face if one is given."""

    name: str
    face: Face | None = None


class Sit(_Command, frozen=True, tag="sit"):
    """Wait for a seat."""


class Stand(_Command, frozen=True, tag="stand"):
    """Give up the seat or the wait, and watch."""


class Configure(_Command, frozen=True, tag="configure"):
    """Host, in the lobby: change the settings given. The bots' pace can change at any time."""

    settings: SettingsPatch


class SetSeat(_Command, frozen=True, tag="set_seat"):
    """Host: put a bot in another seat, or empty it, removing whoever sat there. With
    `may_return` that person only stands up, and can ask for a seat again."""

    seat: Seat
    bot: Level | None
    may_return: bool = False


class SwapSeats(_Command, frozen=True, tag="swap_seats"):
    """Host, in the lobby: whoever has these two seats change places, as to arrange the sides."""

    seat: Seat
    with_: Seat = field(name="with")


class Remove(_Command, frozen=True, tag="remove"):
    """Host: remove anybody, seated or not. With `may_return` they still watch."""

    person: Integer
    may_return: bool = False


class MakeHost(_Command, frozen=True, tag="make_host"):
    """Host: hand the hosting to a person who has a seat and is here."""

    person: Integer


class Lock(_Command, frozen=True, tag="lock"):
    """Host, at any time: set `private`, which keeps those present and turns newcomers away."""

    locked: bool


class Start(_Command, frozen=True, tag="start"):
    """Host, in the lobby: deal. Empty seats get bots, or with `fill` false are dropped."""

    fill: bool = True


class ToLobby(_Command, frozen=True, tag="to_lobby"):
    """Host: end the match with no result, keeping the seats."""


class Play(_Command, frozen=True, tag="play"):
    """Play `card`, then `also` (of its rank) on top of it. `call` calls "last card".

    A card that swaps hands does so with `seat`, or else with the next.
    """

    step: Integer
    card: Card
    suit: Suit | None = None
    also: Annotated[tuple[Card, ...], Meta(max_length=31)] = ()
    call: bool = False
    seat: Seat | None = None


class Draw(_Command, frozen=True, tag="draw"):
    """Draw one card, or all that is owed."""

    step: Integer


class Pass(_Command, frozen=True, tag="pass"):
    """End the turn without playing."""

    step: Integer


class Ready(_Command, frozen=True, tag="ready"):
    """Ask for the deal after `round`, the one that ended."""

    round: Integer


class Pause(_Command, frozen=True, tag="pause"):
    """Stop moves, bots and the clock."""


class Resume(_Command, frozen=True, tag="resume"):
    """Restart moves, bots and the clock."""


class Leave(_Command, frozen=True, tag="leave"):
    """Give up the seat and close the token's sockets."""


class React(_Command, frozen=True, tag="react"):
    """Show the table a reaction."""

    reaction: Reaction


class Say(_Command, frozen=True, tag="say"):
    """Say `text` to the table, or else a set `phrase`, which each reader sees in their language."""

    text: LineText | None = None
    phrase: Phrase | None = None


class AskHint(_Command, frozen=True, tag="hint"):
    """Alone against bots, on your turn: ask what Expert would do."""

    step: Integer


class Look(_Command, frozen=True, tag="look"):
    """On a shared device: be shown the table as this seat sees it, or with null as nobody does."""

    seat: Seat | None


class Ping(_Command, frozen=True, tag="ping"):
    """Ask for a pong, to find out whether the link is alive."""


Move: TypeAlias = Play | Draw | Pass
Command: TypeAlias = (
    Hello
    | Rename
    | Sit
    | Stand
    | Configure
    | SetSeat
    | SwapSeats
    | Remove
    | MakeHost
    | Lock
    | Start
    | ToLobby
    | Move
    | Ready
    | Pause
    | Resume
    | Leave
    | React
    | Say
    | AskHint
    | Look
    | Ping
)
