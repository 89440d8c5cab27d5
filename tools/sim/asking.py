"""A story's requests, made as a page makes them."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from crazy_eights.features.base import Context
from crazy_eights.features.circles.store import CircleStore
from crazy_eights.features.circles.week import CIRCLE_CODE_LENGTH
from crazy_eights.features.people.access import NoProof
from crazy_eights.features.people.devices import Device, Devices
from crazy_eights.features.people.store import Gone
from crazy_eights.node.opening import new_code
from tools.sim.nodes import SimNode
from tools.sim.people import Person
from tools.sim.world import World

_ASK_AGAIN_S = 8

Work = Callable[[Context, Device], Awaitable[Any]]


async def ask(
    any_node: Callable[[], SimNode], device: Person, work: Work, reads_body: bool = False
) -> Any:
    """Again and again, until there is an answer.

    A route that `reads_body` once it knows the device gets none if the page has given up.
    """

    async def request(world: World, given_up_at: float, context: Context) -> Any:
        own = await context[Devices].of(device.witness.token, "first")
        if reads_body and world.now >= given_up_at:
            raise ConnectionError
        return await work(context, own)

    while True:
        answers: asyncio.Queue[Any] = asyncio.Queue()
        node = any_node()
        node.call(partial(request, node.world, node.world.now + _ASK_AGAIN_S), answers.put_nowait)
        node.world.later(_ASK_AGAIN_S, answers.put_nowait, TimeoutError())
        answer = await answers.get()
        if isinstance(answer, (Gone, NoProof)) or not isinstance(answer, Exception):
            return answer
        await asyncio.sleep(0.2)


async def start_circle(context: Context, device: Device) -> str:
    code = new_code(CIRCLE_CODE_LENGTH)
    await context[CircleStore].join(code, device.identity, "Us")
    return code
