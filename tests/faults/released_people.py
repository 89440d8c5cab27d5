"""People in every state that release 0.2.0 could leave them in, as its own backup of them.

    python -m tests.faults.released_people

runs that release, and writes to stored/people-0.2.0/ its backup and what it showed of each person.
"""

import asyncio
import json
import subprocess
import tempfile
import time
from pathlib import Path

from crazy_eights.features.people.access import hash_token
from crazy_eights.store.embedded.server import embedded_redis
from tests.features.push.push_service import PushService
from tests.support.released import released_program
from tools.harness.player import Player, new_token
from tools.harness.serving import Serving, fetch

BACKUP = Path(__file__).with_name("stored") / "people-0.2.0/backup.gz"
SHOWN = BACKUP.with_name("shown.json")
SECRET = "the operator's secret"
PATHS = ("", "/records", "/games", "/form", "/dailies", "/circles", "/rating", "/blocks")
_DEVICES = ["ann", "phone", "thief", "bob", "cat", "dan", "gone", "stale", "left", "eve"]


async def leave_people(url):
    tokens = {name: new_token() for name in _DEVICES}

    def ask(who, method, path, body=None):
        headers = {"Authorization": f"Bearer {tokens[who]}"}
        answer = fetch(f"{url}/api{path}", method, headers=headers, json=body)
        return answer.raise_for_status().json()

    def act(action, who, **fields):
        body = {"action": action, "person": hash_token(tokens[who]), **fields}
        fetch(f"{url}/admin/api/actions", "POST", json=body, auth=("op", SECRET)).raise_for_status()

    def switch(who, to):
        ask(who, "POST", f"/transfers/{ask(to, 'POST', '/transfers')['code']}")

    async def join(code, who):
        return await (await Player.connect(url, code, tokens[who], who.title())).hello()

    # Ann has two devices, has signed out a third, and has played everything.
    preferences = {"preferences": {"felt": "blue"}, "saved-rules": [{"name": "Sunday ♥"}]}
    ask("ann", "PATCH", "/me", {"name": "Ann", "face": "sailor", "preferences": preferences})
    switch("thief", "ann")
    ask("ann", "DELETE", "/me/devices")
    switch("phone", "ann")
    with PushService() as service:
        subscription = service.subscription() | {"endpoint": "https://fcm.googleapis.com/ann"}
    ask("phone", "PUT", "/me/push", subscription)
    record = {"id": "K7M2QX-1", "at": 1, "level": "hard", "opponents": 3, "outcome": "win"}
    ask("ann", "POST", "/me/records", {"games": [record]})
    circle = ask("ann", "POST", "/circles", {"name": "Family"})["code"]
    ask("bob", "PATCH", "/me", {"name": "Bob"})
    ask("bob", "POST", f"/circles/{circle}/members")
    code = ask("ann", "POST", "/rooms", {"seats": 2, "rules": {"target": None}})["code"]
    players = [await join(code, who) for who in ("ann", "bob")]
    await players[0].do("start")
    await asyncio.gather(*(each.play_to("match_over") for each in players))
    code = ask("ann", "POST", "/rooms", {"daily": "today", "bot_delay_ms": 0})["code"]
    players.append(await join(code, "ann"))
    await players[-1].do("start")
    await players[-1].play_to("match_over")

    # Cat walks out on her, and is reported, blocked and banned. Bob is renamed.
    ask("ann", "PUT", "/me/rating", {"listed": True})
    for who in ("ann", "cat"):
        code = ask(who, "POST", "/matches", {"seats": 2})["code"]
        players.append(await join(code, who))
    await players[-1].until(lambda: players[-1].game)
    for what in ("reports", "blocks"):
        ask("ann", "POST", f"/rooms/{code}/{what}", {"person": players[-1].room["person"]})
    await players[-1].send("leave")
    await players[-1].closed()
    await players[-2].send("leave")
    await players[-2].closed()
    act("ban", "cat", days=3650, reason="rude")
    act("rename", "bob", name="Robert")

    # Dan has a phrase and no game. One of two devices deleted its person. Another became Eve.
    phrases = {who: ask(who, "POST", "/me/recovery")["phrase"] for who in ("ann", "dan")}
    ask("gone", "PATCH", "/me", {"name": "Gone"})
    switch("stale", "gone")
    ask("gone", "DELETE", "/me")
    ask("left", "PATCH", "/me", {"name": "Left"})
    ghosts = ask("left", "POST", "/circles", {"name": "Ghosts"})["code"]
    ask("eve", "PATCH", "/me", {"name": "Eve"})
    ask("eve", "POST", f"/circles/{ghosts}/members")
    switch("left", "eve")
    ask("thief", "PATCH", "/me", {"name": "Thief"})
    for player in players:
        await player.drop()
    return {
        "at_s": int(time.time()),
        "tokens": tokens,
        "phrases": phrases,
        "circles": {"family": circle, "ghosts": ghosts},
        "answers": {who: {p: ask(who, "GET", f"/me{p}") for p in PATHS} for who in tokens},
        "ratings": ask("ann", "GET", "/ratings"),
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, embedded_redis(Path(folder, "data")) as redis:
        program = released_program(Path(folder), "c716c76")
        flags, secret = ("--redis", redis), {"CRAZY_EIGHTS_ADMIN_SECRET": SECRET}
        with Serving(*flags, program=program, env=secret) as server:
            shown = asyncio.run(leave_people(server.url))
        subprocess.run([program, "backup", *flags, BACKUP], check=True)
    SHOWN.write_text(json.dumps(shown, ensure_ascii=False) + "\n")
