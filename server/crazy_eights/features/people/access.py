"""The ways into a person: devices, codes for switching device, and the recovery phrase."""

from hashlib import sha256

from msgspec.structs import replace

from crazy_eights.features.people.record import DeviceId, Login, Offer, Person, merged
from crazy_eights.rooms.state import Identity

MAX_DEVICES = 20
MAX_OFFERS = 10
OFFER_LIFETIME_S = 300


class NoProof(Exception):
    """That code or phrase does not lead to this person, or no longer does."""


def hash_token(token: str) -> DeviceId:
    return sha256(token.encode()).hexdigest()[:32]


def successor(device: DeviceId, former: Identity) -> Identity:
    """Whom a device stands for once it is shut out of `former`."""
    return hash_token(f"{device} after {former}")


def with_device(person: Person, device: DeviceId, now_ms: int) -> Person:
    """Notes a visit, or lists a new device. One too many signs out the longest unused."""
    devices = dict(person.devices)
    devices[device] = replace(devices.pop(device, Login(now_ms)), seen_ms=now_ms)
    person = replace(person, claimed=True, devices=devices)
    return without_device(person, next(iter(devices))) if len(devices) > MAX_DEVICES else person


def with_login(person: Person, device: DeviceId, **fields: object) -> Person:
    login = replace(person.devices[device], **fields)
    return replace(person, devices=person.devices | {device: login})


def without_device(person: Person, device: DeviceId) -> Person:
    devices = {each: login for each, login in person.devices.items() if each != device}
    offers = {code: offer for code, offer in person.offers.items() if offer.by != device}
    return _revoking(person, claimed=True, devices=devices, offers=offers)


def only_device(person: Person, device: DeviceId) -> Person:
    """Any other device may have seen or made a code or the phrase, so those go too."""
    return _revoking(person, devices={device: person.devices[device]}, offers={}, phrase_hash=None)


def left_by(person: Person, device: DeviceId, heir: Identity) -> Person:
    """The device has become `heir`. Somebody to whom no way back is left goes along with it."""
    person = without_device(person, device)
    return person if person.is_reachable else merged(person, heir)


def with_phrase(person: Person, phrase_hash: str) -> Person:
    return _revoking(person, phrase_hash=phrase_hash, lasting=True)


def recovered(person: Person, phrase_hash: str, device: DeviceId, now_ms: int) -> Person:
    if person.phrase_hash != phrase_hash:
        raise NoProof
    return with_device(person, device, now_ms)


def with_offer(person: Person, code: str, by: DeviceId, now_ms: int) -> Person:
    good = [(each, offer) for each, offer in person.offers.items() if offer.until_ms > now_ms]
    offers = [*good, (code, Offer(by, now_ms + OFFER_LIFETIME_S * 1000))]
    return replace(person, offers=dict(offers[-MAX_OFFERS:]))


def transferred(person: Person, code: str, device: DeviceId, now_ms: int) -> Person:
    """A code is good for one device, which may have to ask twice."""
    offer = person.offers.get(code)
    if offer is None or offer.until_ms <= now_ms or offer.taken_by not in (None, device):
        raise NoProof
    person = replace(person, offers=person.offers | {code: replace(offer, taken_by=device)})
    return with_device(person, device, now_ms)


def shuts_out(before: Person, after: Person) -> bool:
    """Whether a device that could act as the person no longer can."""
    if before.state != "live":
        return False
    return after.state != "live" or not all(map(after.admits, before.devices))


def with_revocations(then: Person, now: Person) -> Person:
    """A backup's record, with only the ways in that the site had when it was restored."""
    if then.revocations > now.revocations:
        return then  # What is overwritten is the older of the two.
    return replace(
        then,
        lasting=then.lasting or now.lasting,
        claimed=now.claimed,
        devices=now.devices,
        phrase_hash=now.phrase_hash,
        offers={},
        revocations=now.revocations,
    )


def _revoking(person: Person, **fields: object) -> Person:
    after = replace(person, **fields)
    return person if after == person else replace(after, revocations=person.revocations + 1)
