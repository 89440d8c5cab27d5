"""The route of the game's WebSocket."""

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

from crazy_eights.node.visitor import Visitor
from crazy_eights.web.requests import address_of, node_of
from crazy_eights.web.wire import EXTENSION, Wire


async def visit(websocket: WebSocket) -> None:
    # Always accept: a refusal before that is a 403 whose reason browsers hide.
    await websocket.accept()
    node = node_of(websocket)
    wire: Wire = websocket.scope["extensions"][EXTENSION]["wire"]
    visitor = Visitor(node, wire.outlet(), websocket.path_params["code"], address_of(websocket))
    wire.listen(visitor.receive, visitor.disconnected, node.services.limits.outbox_bytes)


routes = [WebSocketRoute("/ws/{code}", visit)]
