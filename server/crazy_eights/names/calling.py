"""What a viewer may call a person. Whatever shows one person's name to another asks here."""

from crazy_eights.names.decency import name_for_strangers


def called(
    identity: str, name: str, *, imposed: str | None = None, among_strangers: bool = False
) -> str:
    """`name` is one that the person gave, now or at the time of what is being shown.

    `imposed` replaces it: the operator's choice, or `NAMELESS` for somebody who has been deleted.
    """
    if imposed:
        return imposed
    return name_for_strangers(name, identity) if among_strangers else name
