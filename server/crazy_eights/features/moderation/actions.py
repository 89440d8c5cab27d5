"""What an operator can do. The admin pages and `crazy-eights admin` send the same values."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from crazy_eights_protocol.online import Complaint

PersonId: TypeAlias = Annotated[
    str,
    Meta(pattern=r"^[0-9a-f]{32}\Z", description="the id that a table or report shows"),
]
Words: TypeAlias = Annotated[str, Meta(max_length=300, description="at most 300 characters")]


class _Action(Struct, frozen=True, forbid_unknown_fields=True, tag_field="action"):
    pass


class Rename(_Action, frozen=True, tag="rename"):
    """With no name, the person may choose their own again."""

    person: PersonId
    name: Words = ""


class Ban(_Action, frozen=True, tag="ban"):
    """The person is told `why`. Only operators see the `reason`."""

    person: PersonId
    days: Annotated[int, Meta(ge=1, le=3650)] = 30
    reason: Words = ""
    why: Complaint = "other"


class Unban(_Action, frozen=True, tag="unban"):
    person: PersonId


class Delete(_Action, frozen=True, tag="delete"):
    person: PersonId


class CloseTable(_Action, frozen=True, tag="close"):
    code: Words


class Dismiss(_Action, frozen=True, tag="dismiss"):
    report: Words


class Announce(_Action, frozen=True, tag="notice"):
    """With no text, the notice is taken down."""

    text: Words = ""
    minutes: Annotated[int, Meta(ge=1, le=10_080)] = 60


Action: TypeAlias = Rename | Ban | Unban | Delete | CloseTable | Dismiss | Announce
