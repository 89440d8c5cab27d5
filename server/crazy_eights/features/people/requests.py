"""Which device a request comes from."""

from starlette.requests import Request

from crazy_eights.features.base import part_of
from crazy_eights.features.people.devices import Device, Devices
from crazy_eights.web.requests import generation_of, token_of


async def device_of(request: Request) -> Device:
    return await part_of(request, Devices).of(token_of(request), generation_of(request))
