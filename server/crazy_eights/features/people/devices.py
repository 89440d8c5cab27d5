"""Which person a token stands for, and the ways in which another device becomes that person.

Tokens are not stored, so none can be handed over. A person is the hash of their first token, and
a later token's hash is an alias of it. Their `access` hash lists the devices, and once it is
`closed`, a device that is not listed is signed out.
"""

import asyncio
from hashlib import sha256
from typing import Any, NamedTuple, cast

import msgspec

from crazy_eights.features.people.keys import PeopleKeys
from crazy_eights.features.people.person_script import PARTS, PLAYER_LIFETIME_S, PersonScript
from crazy_eights.rooms.state import Identity
from crazy_eights.store.redis.pipe import pack
from crazy_eights.store.store import Store
from crazy_eights_protocol.api import Belongings

TRANSFER_LIFETIME_S = 300
MAX_DEVICES = 20

_DEVICE = "device:"
_DEVICES = f"""
local function devices()
  local found = {{}}
  for _, field in ipairs(redis.call("HKEYS", access)) do
    if field:find("{_DEVICE}", 1, true) then table.insert(found, field) end
  end
  return found
end
local function sign_out(field)
  redis.call("HDEL", access, field)
  redis.call("HDEL", push, field:sub({len(_DEVICE) + 1}))
  redis.call("HSET", access, "closed", 1)
end
"""
# ARGV: the device's field, and 1 if it has just proved that it may join.
_LIST_DEVICE = f"""{_DEVICES}
local seen = function(field) return tonumber(redis.call("HGET", access, field)) end
if ARGV[2] == "1" or seen(ARGV[1]) or not seen("closed") then
  local now = redis.call("TIME")
  redis.call("HSET", access, ARGV[1], now[1] .. string.format("%06d", now[2]))
  local listed = devices()
  table.sort(listed, function(one, other) return seen(one) < seen(other) end)
  if #listed > {MAX_DEVICES} then sign_out(listed[1]) end
end
return keep()
"""
# ARGV: the field of the device that stays.
_SIGN_OUT_OTHERS = f"""{_DEVICES}
for _, field in ipairs(devices()) do
  if field ~= ARGV[1] then sign_out(field) end
end
redis.call("HSET", access, "closed", 1)
keep()
"""
_SWAP_PHRASE = """
local earlier = redis.call("HGET", access, "phrase")
redis.call("HSET", access, "phrase", ARGV[1])
keep()
return earlier
"""


class Device(NamedTuple):
    id: str  # the hash of its token
    identity: Identity
    signed_out: bool  # of somebody else, which made it this person


class Access(NamedTuple):
    devices: dict[str, int]  # when each was last seen, in milliseconds
    phrase_hash: str | None


class People:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._batcher = store.batcher
        self._keys = PeopleKeys(store.keys.prefix)
        self._core_keys = store.keys
        self._keep = PersonScript(store, "return keep()")
        self._list_device = PersonScript(store, _LIST_DEVICE)
        self._sign_out_others = PersonScript(store, _SIGN_OUT_OTHERS)
        self._swap_phrase = PersonScript(store, _SWAP_PHRASE)

    async def identify(self, token: str) -> Identity:
        return (await self.device(token)).identity

    async def device(self, token: str) -> Device:
        device = hash_token(token)
        alias = await self._read("GET", self._keys.alias(device))
        identity = first = alias.decode() if alias else device
        while await self._is_shut_out(device, identity):
            identity = hash_token(f"{device} after {identity}")
        return Device(device, identity, signed_out=identity != first)

    async def access(self, identity: Identity) -> Access:
        stored = await self._redis.hgetall(self._keys.person(identity, "access"))
        fields = {k.decode(): v.decode() for k, v in cast("dict[bytes, bytes]", stored).items()}
        devices = {
            field.removeprefix(_DEVICE): int(seen_us) // 1000
            for field, seen_us in fields.items()
            if field.startswith(_DEVICE)
        }
        return Access(devices, fields.get("phrase"))

    async def count(self, identity: Identity, part: str) -> int:
        """The length of one of the person's lists."""
        return int(await self._redis.llen(self._keys.person(identity, part)))

    async def former_self_lives(self, device: Device) -> bool:
        """Whether the person whom this token began as has gone on without it, on other devices."""
        return device.identity != device.id and bool((await self.access(device.id)).devices)

    async def visit(self, device: Device) -> None:
        """Somebody with one device and nothing stored still has nothing stored after this."""
        access = self._keys.person(device.identity, "access")
        if device.id != device.identity or await self._redis.exists(access):
            await self.list_device(device)
        await self.keep(device.identity)

    async def list_device(self, device: Device) -> None:
        await self._list_device(device.identity, _DEVICE + device.id, 0)

    async def keep(self, identity: Identity) -> int:
        """Starts the person's lifetime again, for the keys that lead to them too. In seconds."""
        lifetime_s = int(await self._keep(identity))
        ways_in = await self._ways_in(identity)
        await asyncio.gather(*(self._redis.expire(key, lifetime_s) for key in ways_in))
        return lifetime_s

    async def offer_transfer(self, code: str, identity: Identity, belongings: Belongings) -> bool:
        """False if the code is taken."""
        offer = msgspec.json.encode((identity, belongings))
        key = self._core_keys.transfer(code)
        return bool(await self._redis.set(key, offer, ex=TRANSFER_LIFETIME_S, nx=True))

    async def accept_transfer(self, code: str, token: str) -> Belongings | None:
        offer = await self._redis.getdel(self._core_keys.transfer(code))
        if offer is None:
            return None
        identity, belongings = msgspec.json.decode(offer, type=tuple[Identity, Belongings])
        await self._become(token, identity)
        return belongings

    async def set_phrase(self, device: Device, phrase_hash: str) -> None:
        """The person's own hash says which phrase holds, so two at once cannot both stay good."""
        await self.list_device(device)
        lifetime_s = await self.keep(device.identity)
        await self._redis.set(self._keys.recovery(phrase_hash), device.identity, ex=lifetime_s)
        earlier = await self._swap_phrase(device.identity, phrase_hash)
        if earlier not in (None, phrase_hash.encode()):
            await self._redis.delete(self._keys.recovery(earlier.decode()))

    async def recover(self, phrase_hash: str, token: str) -> bool:
        found = cast("bytes | None", await self._redis.get(self._keys.recovery(phrase_hash)))
        if found is None or (await self.access(found.decode())).phrase_hash != phrase_hash:
            return False
        await self._become(token, found.decode())
        return True

    async def sign_out_others(self, device: Device) -> None:
        await self.list_device(device)
        await self._sign_out_others(device.identity, _DEVICE + device.id)

    async def erase(self, identity: Identity) -> None:
        """Other devices hold a copy and would bring it back, so a mark stays to sign them out."""
        keys, (devices, phrase_hash) = self._keys, await self.access(identity)
        if phrase_hash:
            await self._redis.delete(keys.recovery(phrase_hash))
        access = keys.person(identity, "access")
        stays_closed = len(devices) > 1 or await self._redis.hexists(access, "closed")
        others = [keys.person(identity, part) for part in PARTS if part != "access"]
        await self._redis.delete(self._core_keys.rooms_created(identity), *others)
        if stays_closed:
            await self._sign_out_others(identity, "")
            await self._redis.hdel(access, "phrase")
            await self._redis.expire(access, PLAYER_LIFETIME_S)
        else:
            await self._redis.delete(access)

    async def _read(self, command: str, key: str, *fields: str) -> Any:
        """Every hello and request asks these, so they travel with the commits."""
        return await self._batcher.ask(key, pack((command, key, *fields)))

    async def _is_shut_out(self, device: str, identity: Identity) -> bool:
        access = self._keys.person(identity, "access")
        closed, listed = await self._read("HMGET", access, "closed", _DEVICE + device)
        return closed is not None and listed is None

    async def _become(self, token: str, identity: Identity) -> None:
        device, former, _ = await self.device(token)
        lifetime_s = await self._list_device(identity, _DEVICE + device, 1)
        await self._redis.set(self._keys.alias(device), identity, ex=lifetime_s)
        if former != identity:
            await self._redis.hdel(self._keys.person(former, "access"), _DEVICE + device)
            await self._redis.hdel(self._keys.person(former, "push"), device)

    async def _ways_in(self, identity: Identity) -> list[str]:
        devices, phrase_hash = await self.access(identity)
        phrase = [self._keys.recovery(phrase_hash)] if phrase_hash else []
        return [*map(self._keys.alias, devices), *phrase]


def hash_token(token: str) -> str:
    return sha256(token.encode()).hexdigest()[:32]
