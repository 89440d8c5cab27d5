"""With partners, the odd seats play against the even. Otherwise each seat is a side."""

from crazy_eights_protocol.rules import Rules


def side_of(seat: int | None, seats: int, rules: Rules) -> tuple[int, ...]:
    """The seats that win when `seat` does, itself included. Nobody has no side."""
    if seat is None:
        return ()
    return tuple(range(seat % 2, seats, 2)) if rules.partners else (seat,)
