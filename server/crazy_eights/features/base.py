"""What a feature is handed, and what it hands back."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar

from starlette.requests import Request
from starlette.routing import BaseRoute

from crazy_eights.node.hooks import Hooks
from crazy_eights.node.node import Node
from crazy_eights.rooms.state import Identity
from crazy_eights.web.config import Config
from crazy_eights.web.previews import Previewer

T = TypeVar("T")
Handlers: TypeAlias = Mapping[type, Callable[[Any], Awaitable[object]]]


@dataclass(frozen=True, kw_only=True)
class Feature:
    routes: Sequence[BaseRoute] = ()
    # Paths that the client draws, each with what a chat app shows for a link to it.
    pages: Mapping[str, Previewer | None] = field(default_factory=dict)
    # A handler must be safe to repeat. Players hear of a change only once its `effects` are done,
    # so that whoever then asks over HTTP finds the result. `later_effects` hold nothing up.
    effects: Handlers = field(default_factory=dict)
    later_effects: Handlers = field(default_factory=dict)
    hooks: Hooks = field(default_factory=Hooks)
    # Sections of a person's export, with no other person's identity. Add them to the privacy page.
    export: Callable[[Identity], Awaitable[Mapping[str, object]]] | None = None
    # Each is safe to repeat. `erase` is for what lies outside an ended person's record and parts.
    erase: Callable[[Identity], Awaitable[object]] | None = None
    # These are given the former person and the heir. `merge` brings along what somebody had, and
    # `inherit` what must follow a device whether it likes it or not.
    merge: Callable[[Identity, Identity], Awaitable[object]] | None = None
    inherit: Callable[[Identity, Identity], Awaitable[object]] | None = None
    # For a feature that keeps names of its own: the operator has imposed one, or lifted that.
    rename: Callable[[Identity, str | None], Awaitable[object]] | None = None


class Context:
    """One node, and the parts that its features have made. A part is found by its type."""

    def __init__(self, node: Node, config: Config) -> None:
        self.node = node
        self.config = config
        self.services = node.services
        self.store = node.services.store
        self.clock = node.services.clock
        self.features: list[Feature] = []
        self._parts: dict[type, Any] = {}

    def provide(self, part: T) -> T:
        """For the feature's own routes, and for the features after it."""
        self._parts[type(part)] = part
        return part

    def __getitem__(self, kind: type[T]) -> T:
        part: T = self._parts[kind]
        return part


def context_of(request: Request) -> Context:
    context: Context = request.app.state.context
    return context


def part_of(request: Request, kind: type[T]) -> T:
    return context_of(request)[kind]
