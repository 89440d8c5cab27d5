"""The committed shuffle, which anyone can repeat from a round's seed."""

from hashlib import sha256

from crazy_eights.game.cards import MOST_CARDS, Cards

SEED_BYTES = 32

_POSITIONS = [position.to_bytes(4) for position in range(MOST_CARDS)]


def shuffled(cards: Cards, seed: bytes, number: int) -> Cards:
    """The round's shuffle `number`. Position 0 is the top of the stock."""
    prefix = seed + number.to_bytes(4)
    keys = [sha256(prefix + position).digest() for position in _POSITIONS[: len(cards)]]
    return tuple([cards[at] for at in sorted(range(len(cards)), key=keys.__getitem__)])


def commitment(seed: bytes) -> str:
    return sha256(seed).hexdigest()
