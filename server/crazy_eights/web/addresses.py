"""The path that a mangled link was meant to have."""

import re

# As it is read out: "K7M 2QX".
_SPACED_CODE = re.compile(r"^/r/ *((?:[a-z0-9] ?){5}[a-z0-9])(?![a-z0-9])", re.IGNORECASE)
_OWN_CHARACTERS = re.compile(r"/([a-z0-9-]*)([a-z0-9/-]*)(.*)", re.IGNORECASE | re.DOTALL)


def without_ending(path: str) -> str:
    """Chat apps leave the end of a sentence on a link: `/r/K7M2QX).` or `/daily,see you`."""
    if path.startswith("/rules/"):  # That code marks its own end.
        return path
    joined = _SPACED_CODE.sub(lambda code: f"/r/{code[1].replace(' ', '')}", path)
    found = _OWN_CHARACTERS.fullmatch(joined)
    if not found:
        return path
    screen, rest, ending = found.groups()
    if not screen and re.search("[a-zA-Z0-9]", rest + ending):  # Such as /.well-known/anything.
        return path
    return "/" + (screen.lower() + rest).rstrip("/-")
