"""A person, as one value. Long lists stay beside it, and are its `parts`.

An identity names one generation of a person. Deletion ends it for good: the record stays as a
tombstone that refuses every write, and each of its tokens then stands for a new identity.

It is stored by the names of its fields, so a new field needs only a default.
"""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from crazy_eights.rooms.state import Identity
from crazy_eights_protocol.online import Complaint
from crazy_eights_protocol.profile import PushSubscription

DAY_MS = 86_400_000
VISITOR_LIFETIME_MS = 30 * DAY_MS  # as long as their tables
PLAYER_LIFETIME_MS = 730 * DAY_MS

_MOST_FORMER = 8

DeviceId: TypeAlias = str  # the hash of a token
# `merged`: their last device became the `heir`, and brought along what it could.
State: TypeAlias = Literal["live", "deleted", "merged"]


class _Value(Struct, frozen=True, omit_defaults=True):
    pass


class Look(_Value, frozen=True, array_like=True):
    name: str | None = None
    face: str | None = None


class Subscription(PushSubscription, frozen=True, kw_only=True):
    sender: str  # whom the push service may contact: this site


class Login(_Value, frozen=True):
    """One of the person's devices."""

    seen_ms: int
    signed_out: bool = False  # of somebody else, which made it this person
    push: Subscription | None = None


class Offer(_Value, frozen=True):
    """A code for switching device."""

    by: DeviceId
    until_ms: int
    taken_by: DeviceId | None = None


class Ban(_Value, frozen=True):
    reason: str  # for operators only
    until_ms: int
    why: Complaint = "other"  # what the person is told


class Person(_Value, frozen=True):
    id: Identity
    state: State = "live"
    heir: Identity | None = None
    swept: bool = False  # All that an ended person left elsewhere has been dealt with.

    kept_until_ms: int = 0  # 0 while nothing is stored
    lasting: bool = False  # has something to lose, such as a finished game or a phrase
    parts: tuple[str, ...] = ()

    # Until a device is listed, the only one is that whose token hashes to `id`.
    claimed: bool = False
    devices: dict[DeviceId, Login] = {}  # the longest unused first
    phrase_hash: str | None = None
    offers: dict[str, Offer] = {}
    revocations: int = 0  # how many so far, which tells a restore the later of two records

    look: Look = Look()
    profile_version: int = 0
    # What the last table of each kind called them. A name that was chosen for friends is thus
    # never shown to strangers, whose tables filter names.
    seen_as: dict[str, Look] = {}

    circles: tuple[str, ...] = ()
    rating_listed: bool = False
    walkouts: dict[str, int] = {}  # when, by match

    ban: Ban | None = None
    imposed_name: str | None = None
    formerly: tuple[Identity, ...] = ()  # who a device was before, and whose bans still hold
    absorbed: tuple[Identity, ...] = ()  # merged people, whom old tables know by those identities

    @property
    def is_stored(self) -> bool:
        return self.kept_until_ms > 0

    @property
    def is_reachable(self) -> bool:
        """Whether anybody can still act as this person."""
        has_way_in = not self.claimed or bool(self.devices or self.phrase_hash)
        return self.is_stored and self.state == "live" and has_way_in

    def admits(self, device: DeviceId) -> bool:
        return self.state == "live" and (device in self.devices or not self.claimed)

    def ban_at(self, now_ms: int) -> Ban | None:
        return self.ban if self.ban and self.ban.until_ms > now_ms else None


def lasting(person: Person) -> Person:
    return replace(person, lasting=True)


def kept(person: Person, now_ms: int) -> Person:
    """Starts the lifetime again, but once a day at most, as many keys follow it."""
    until_ms = now_ms + (PLAYER_LIFETIME_MS if person.lasting else VISITOR_LIFETIME_MS)
    until_ms = max(until_ms, person.ban.until_ms if person.ban else 0)
    if person.kept_until_ms > max(until_ms - DAY_MS, person.ban.until_ms if person.ban else 0):
        return person
    return replace(person, kept_until_ms=max(until_ms, person.kept_until_ms))


def following(person: Person, former: tuple[Identity, ...]) -> Person:
    """The oldest are the last to be let go, so that no run of deletions sheds a ban."""
    formerly = tuple(dict.fromkeys((*person.formerly, *former)))
    return replace(person, formerly=formerly[:_MOST_FORMER])


def deleted(person: Person) -> Person:
    """The tombstone lasts as long as another device may hold a copy of the profile."""
    return replace(_remains(person), state="deleted", lasting=person.is_stored)


def merged(person: Person, heir: Identity) -> Person:
    return replace(_remains(person), state="merged", heir=heir, seen_as=person.seen_as)


def swept(person: Person) -> Person:
    return replace(person, swept=True, parts=(), circles=(), absorbed=(), seen_as={})


def _remains(person: Person) -> Person:
    """A ban, and what says where there is something to sweep."""
    return Person(
        person.id,
        kept_until_ms=person.kept_until_ms,
        lasting=person.lasting,
        parts=person.parts,
        circles=person.circles,
        ban=person.ban,
        formerly=person.formerly,
        absorbed=person.absorbed,
    )
