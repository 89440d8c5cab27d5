import asyncio

from crazy_eights.features.base import Context, Feature
from crazy_eights.features.circles.routes import preview, routes
from crazy_eights.features.circles.store import CircleStore
from crazy_eights.features.people.store import People
from crazy_eights.rooms.state import Identity


def build(context: Context) -> Feature:
    circles = context.provide(CircleStore(context.store, context[People]))

    async def export(identity: Identity) -> dict[str, object]:
        own = await circles.of(identity)
        return {"circles": [{"code": each.code, "name": each.name} for each in own]}

    async def erase(identity: Identity) -> None:
        own = await circles.of(identity)
        await asyncio.gather(*(circles.leave(each.code, identity) for each in own))

    return Feature(
        routes=routes, pages={"/c/{code}": preview}, export=export, erase=erase, merge=circles.merge
    )
