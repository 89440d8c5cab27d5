"""What the tests of a person's routes share."""

from tests.support.site import eventually
from tools.harness.player import new_token


async def call(site, method, path, token, body=None, node=0):
    answer = await site.request(method, f"/api{path}", token, node, json=body)
    assert answer.is_success, answer.text
    return answer.json()


async def refusal(site, method, path, token, body=None):
    answer = await site.request(method, f"/api{path}", token, json=body)
    error = answer.json()["error"]
    return answer.status_code, error.get("cause") or error["code"]


async def named(site, name):
    token = new_token()
    await call(site, "PATCH", "/me", token, {"name": name})
    return token


async def second_device(site, token):
    other = new_token()
    code = (await call(site, "POST", "/transfers", token))["code"]
    await call(site, "POST", f"/transfers/{code}", other)
    return other


async def swept(site):
    """Waits until all that follows a deletion has been done."""

    async def is_done():
        return not await site.redis.exists(f"{site.config.key_prefix}people:departures")

    await eventually(is_done)


async def delete(site, token):
    await call(site, "DELETE", "/me", token)
    await swept(site)


async def stored_keys(site):
    """Without the prefix, and without what the deployment keeps for itself."""
    prefix = site.config.key_prefix
    keys = [key.decode().removeprefix(prefix) async for key in site.redis.scan_iter(f"{prefix}*")]
    return {key for key in keys if key.split(":")[0] in ("person", "alias", "recovery", "circle")}


async def stored_bytes(site, start=""):
    """Every key and value. DUMP would compress them."""
    readers = {
        b"string": lambda key: site.redis.get(key),
        b"hash": lambda key: site.redis.hgetall(key),
        b"list": lambda key: site.redis.lrange(key, 0, -1),
        b"set": lambda key: site.redis.smembers(key),
        b"zset": lambda key: site.redis.zrange(key, 0, -1),
    }
    found = {}
    async for key in site.redis.scan_iter(f"{site.config.key_prefix}{start}*"):
        if read := readers.get(await site.redis.type(key)):
            found[key] = await read(key)
    return repr(found)


def game(id, at=1, outcome="win"):
    return {"id": id, "at": at, "level": "hard", "opponents": 3, "outcome": outcome}
