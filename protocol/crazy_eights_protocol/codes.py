"""Room and transfer codes, as people read them out, type them and paste them."""

import re

# No 0, O, 1, I or L: they are mistaken for each other.
CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
ROOM_CODE_LENGTH = 6


def read_code(typed: str, length: int = ROOM_CODE_LENGTH) -> str | None:
    """The code that was meant, whatever the case, spaces, hyphens and script of its digits.

    None if it cannot be one.
    """
    code = re.sub(r"[\s\u2010-\u2015-]", "", typed).upper()
    code = re.sub(r"\d", lambda digit: str(int(digit[0])), code)
    return code if len(code) == length and set(code) <= set(CODE_ALPHABET) else None
