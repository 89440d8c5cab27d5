"""Which device a request comes from."""

from starlette.requests import Request

from crazy_eights.features.base import part_of
from crazy_eights.features.people.devices import Device, People
from crazy_eights.web.requests import token_of


async def device_of(request: Request) -> Device:
    return await part_of(request, People).device(token_of(request))
