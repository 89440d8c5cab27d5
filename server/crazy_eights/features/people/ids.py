"""How one person is named to another's program."""

from hashlib import sha256

from crazy_eights.rooms.state import Identity


def public_id(identity: Identity, within: str) -> str:
    """Names a person to one reader or in one circle, and cannot be matched with any other."""
    return sha256(f"{within}/{identity}".encode()).hexdigest()[:16]
