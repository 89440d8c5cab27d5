"""What people leave in Redis beside their tables, for `stored_forms`."""

from crazy_eights.features.moderation.bulletin import Bulletin
from crazy_eights.features.people.access import hash_token
from crazy_eights.features.people.departures import Departures
from crazy_eights.features.push.subscriptions import Subscriptions
from tests.features.online.tables import quick_match, seek
from tools.harness.player import new_token

ADMIN_SECRET = "the operator's secret"


async def _do_nothing():
    return 0


async def leave_people(site, winner):
    """`winner` has won a daily. Gives the paths and tokens that show what was left."""

    async def ask(method, path, token=None, body=None, **options):
        answer = await site.request(method, path, token, json=body, **options)
        return answer.raise_for_status().content and answer.json()

    async def act(action, **fields):
        body, login = {"action": action, **fields}, ("operator", ADMIN_SECRET)
        await ask("POST", "/admin/api/actions", body=body, auth=login)

    record = {"id": "K7M2QX-1", "at": 1, "level": "hard", "opponents": 3, "outcome": "win"}
    await ask("PATCH", "/api/me", winner.token, {"name": "Ann", "preferences": {"felt": "blue"}})
    await ask("POST", "/api/me/records", winner.token, {"games": [record]})
    await ask("POST", "/api/me/recovery", winner.token)
    circle = await ask("POST", "/api/circles", winner.token, {"name": "Family"})
    await ask("GET", "/api/push")

    ann, bob = await quick_match(site, "Ann", "Bob")
    await ask("PUT", "/api/me/rating", ann.token, {"listed": True})
    for what in ("reports", "blocks"):
        await ask(
            "POST", f"/api/rooms/{ann.code}/{what}", ann.token, {"person": bob.room["person"]}
        )
    await bob.send("leave")
    await bob.closed()
    await site.arrange(ann.code, "KH", "2C", top="5H")
    await ann.move("play", card="KH")
    await seek(site, new_token(), 0, seats=3)
    await site.table("Cy", start=False, listed=True)

    await act("ban", person=hash_token(bob.token))
    await act("notice", text="Closed at noon tomorrow.")
    await site.nodes[0].context[Bulletin].refresh()
    await site.nodes[0].context[Subscriptions].claim_turn("K7M2QX", 1)
    await ask("DELETE", "/api/me", new_token())
    site.nodes[0].context[Departures].run_those_due = _do_nothing
    await site.nodes[0].context[Departures].came_late(hash_token(new_token()), ann.code)

    own = ["/api/me", "/api/me/records", "/api/me/games", f"/api/circles/{circle['code']}"]
    online = ["/api/me/rating", "/api/me/blocks", "/api/me/games", "/api/ratings", "/api/tables"]
    return [(path, winner.token) for path in own] + [(path, ann.token) for path in online]
