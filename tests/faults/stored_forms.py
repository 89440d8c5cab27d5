"""All that a release leaves in Redis, and what it showed of it, as a file in stored/.

    python -m tests.faults.stored_forms

writes the file of the current format. That of a format which was released is never written again.
"""

import asyncio
import json
import tempfile
from base64 import b64decode, b64encode
from pathlib import Path

from crazy_eights.features.daily.store import DailyStore
from crazy_eights.migrations.site import MARK, Migration
from crazy_eights.node.limits import Limits
from crazy_eights.node.site import SiteSettings
from crazy_eights.rooms.stored.snapshot import FORMAT
from crazy_eights.store.agenda import Job
from crazy_eights.store.embedded.server import embedded_redis
from tests.faults.stored_people import ADMIN_SECRET, leave_people
from tests.support.dailies import deal_daily, par_line, play_line, stock_deals, win_daily
from tests.support.site import Site
from tools.harness.player import new_token

FOLDER = Path(__file__).with_name("stored")
CURRENT = FOLDER / f"format-{FORMAT}.json"
TODAY, YESTERDAY = "2026-06-15", "2026-06-14"
HOUSE_RULES = dict.fromkeys(["action_cards", "stack_twos", "multi_play", "last_card_call"], True)


async def dump(site):
    """Key by key, since Redis's own dumps differ between its releases."""
    redis, prefix, keys = site.redis, site.config.key_prefix, {}
    for key in sorted(await redis.keys(f"{prefix}*")):
        match kind := (await redis.type(key)).decode():
            case "string":
                value = b64encode(await redis.get(key)).decode()
            case "hash":
                fields = sorted((await redis.hgetall(key)).items())
                value = {name.decode(): b64encode(each).decode() for name, each in fields}
            case "zset":
                members = await redis.zrange(key, 0, -1, withscores=True)
                value = {member.decode(): score for member, score in members}
            case "list":
                value = [b64encode(each).decode() for each in await redis.lrange(key, 0, -1)]
            case "set":
                value = sorted(each.decode() for each in await redis.smembers(key))
            case _:
                raise NotImplementedError(kind)
        keys[key.decode().removeprefix(prefix)] = {kind: value}
    return keys


async def restore(site, keys):
    for name, stored in keys.items():
        key = site.config.key_prefix + name
        match stored:
            case {"string": value}:
                await site.redis.set(key, b64decode(value))
            case {"hash": fields}:
                await site.redis.hset(key, mapping={f: b64decode(v) for f, v in fields.items()})
            case {"zset": members}:
                await site.redis.zadd(key, members)
            case {"list": values}:
                await site.redis.rpush(key, *map(b64decode, values))
            case {"set": members}:
                await site.redis.sadd(key, *members)
    if MARK not in keys:  # As a node would when it starts.
        await site.redis.delete(site.config.key_prefix + MARK)
        await Migration(site.nodes[0].services.store, site.clock).run()


async def set_tables(site):
    """By name, the people at a table in each state that a room can be stored in."""
    lobby = await site.table("Zoë", "Bob", "Cy", start=False, seats=5, turn_seconds=60)
    await lobby[0].do("set_seat", seat=2, bot="hard")
    await lobby.pop().closed()
    await site.join(lobby[0].code, "Watcher", watch=True)

    playing = await site.table("Ann", "Bob", seats=3, preset="free_draw", rules=HOUSE_RULES)
    await asyncio.gather(*(each.play_until(lambda e=each: e.game["step"] > 20) for each in playing))
    await playing[0].do("pause")

    between = await site.table("Ann", "Bob", seats=4, rules=HOUSE_RULES | {"target": 500})
    await asyncio.gather(*(each.play_to("round_over") for each in between))
    await between[0].do("ready", round=1)

    finished = await site.table("Ann", seats=8, preset="one_draw", rules={"skip_rank": "J"})
    await finished[0].play_to("match_over")

    slow = await site.table("Ann", "Bob", preset="pesten", seats=2, slow=True, turn_seconds=86_400)
    await slow[1].do("say", text="Goedemorgen")

    token = new_token()
    lesson = await site.join(await site.create(token, lesson="eights"), token=token)
    await lesson.do("start")

    await stock_deals(site, TODAY, YESTERDAY)
    daily = await deal_daily(site)
    await play_line(daily, par_line(daily)[:2])
    return {
        "lobby": lobby,
        "paused mid-round": playing,
        "between rounds": between,
        "finished": finished,
        "slow": slow,
        "lesson": [lesson],
        "daily in play": [daily],
        "daily won": [await win_daily(site)],
        "archive daily won": [await win_daily(site, YESTERDAY, daily.token)],
    }


async def leave_everything(site):
    tables = await set_tables(site)
    (winner,), (daily,) = tables["daily won"], tables["daily in play"]

    async def offer_transfer():
        belongings = {"room": daily.code, "name": "Ann"}
        offer = await site.request("POST", "/api/transfers", daily.token, json=belongings)
        return offer.json()["code"]

    alias = new_token()
    await site.request("POST", f"/api/transfers/{await offer_transfer()}", alias)
    store = site.nodes[0].services.store
    await site.nodes[0].context[DailyStore].secret()
    await store.agenda.add(Job(daily.code, site.clock.now_ms() + 5000, bytes(16)))

    requests = [(f"/api/daily/{day}", None) for day in (TODAY, YESTERDAY)]
    requests += [("/api/me/dailies", token) for token in (winner.token, alias)]
    for name in ("between rounds", "finished"):
        requests.append((f"/api/rooms/{tables[name][0].code}/rounds/1", None))
    requests += await leave_people(site, winner)
    answers = {}
    for number, (path, token) in enumerate(requests):
        answer = (await site.request("GET", path, token)).raise_for_status()
        shown = {key: value for key, value in answer.json().items() if key != "url"}
        answers[str(number)] = {"path": path, "token": token, "json": shown}

    rooms = {}
    for name, players in tables.items():
        tabs = [await site.rejoin(player) for player in players]
        syncs = [{"name": tab.name, "token": tab.token, "sync": tab.messages[0]} for tab in tabs]
        for each in syncs:
            del each["sync"]["v"], each["sync"]["build"]
        rooms[name] = {"code": players[0].code, "people": syncs}
    await tables["paused mid-round"][1].do("react", reaction="think")
    # Moves that no snapshot has followed.
    (mover,) = await site.table("Ann", preset="switch", seats=2)
    await mover.play_until(lambda: mover.game["step"] > 5 and mover.game["legal"])
    sync = {"game": mover.game, "room": mover.room}
    rooms["moves"] = {
        "code": mover.code,
        "people": [{"name": "Ann", "token": mover.token, "sync": sync}],
    }
    transfer = {"code": await offer_transfer(), "room": daily.code}
    return {"keys": await dump(site), "rooms": rooms, "answers": answers, "transfer": transfer}


async def write(redis_url):
    async with Site(
        redis_url, nodes=1, limits=Limits(), site=SiteSettings(admin_secret=ADMIN_SECRET)
    ) as site:
        left = await leave_everything(site)
    # One entry to a line: short enough to diff, and no thousands of lines of brackets.
    parts = []
    for name, part in left.items():
        lines = (f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in part.items())
        parts.append(f' "{name}": {{\n' + ",\n".join(lines) + "\n }")
    return "{\n" + ",\n".join(parts) + "\n}\n"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data, embedded_redis(Path(data)) as url:
        CURRENT.write_text(asyncio.run(write(url)))
    print(f"Wrote {CURRENT}")
