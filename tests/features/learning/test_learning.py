"""Reviews, practice, puzzles and accuracy through their routes."""

from crazy_eights.features.history.store import Histories
from tests.features.people.calls import delete
from tests.support.dailies import known_deal, stock_deals, win_daily
from tools.harness.player import new_token

TODAY = "2026-06-15"


async def ask(site, player, what, **body):
    path = f"/api/rooms/{player.code}/rounds/1/{what}"
    return await site.request("POST" if body else "GET", path, player.token, json=body or None)


async def practise(site, player, frame):
    code = (await ask(site, player, "practice", frame=frame)).json()["code"]
    again = await site.join(code, token=player.token)
    await again.do("start")
    return again


async def test_practice_is_the_same_position_every_time_and_counts_nowhere(site):
    (ann,) = await site.table("Ann", seats=3, private=True, rules={"target": None})
    await ann.play_to("match_over")
    frames = (await ask(site, ann, "replay")).json()["frames"]
    at = next(at for at, frame in enumerate(frames) if at > 3 and frame["turn"] == 1)
    again = await practise(site, ann, at + 1)
    for _ in range(2):
        assert (again.room["kind"], again.room["you"], again.game["turn"]) == ("practice", 1, 1)
        round = (await site.stored(again.code)).room.game.round
        assert [list(hand) for hand in round.hands] == frames[at]["hands"]
        await again.play_to("match_over")
        assert again.game["result"].get("against") is None
        await again.do("ready", round=again.game["round"])
    assert not [e for e in again.events if e["e"] == "drew" and e["seat"] != 1 and "cards" in e]
    identity = (await site.stored(ann.code)).room.creator
    assert len(await site.nodes[0].context[Histories].results(identity)) == 1
    assert (await ask(site, again, "review")).status_code == 404
    assert (await site.join(again.code, "Bob")).close_code

    for frame in (0, len(frames)):
        refused = (await ask(site, ann, "practice", frame=frame)).json()["error"]
        assert refused["message"] == f"frame must be from 1 to {len(frames) - 1}."
    for seat in ("3", "-1", "x"):
        assert (await ask(site, ann, f"review?seat={seat}")).status_code == 400
    ann.token = new_token()
    assert (await ask(site, ann, "review")).status_code == 403
    assert (await ask(site, ann, "practice", frame=1)).status_code == 403


async def test_an_open_daily_gives_nothing_away_by_review_or_practice(site):
    await stock_deals(site, TODAY)
    ann, seed = await win_daily(site), known_deal(TODAY).seed
    review = await ask(site, ann, "review")
    assert review.json()["verdict"] == "won" and seed.hex() not in review.text
    assert (await ask(site, ann, "review?seat=1")).status_code == 403
    assert (await ask(site, ann, "practice", frame=2)).status_code == 403

    async def practice_round():
        again = await practise(site, ann, 1)
        return again, (await site.stored(again.code)).room.game.round

    again, disguised = await practice_round()
    await again.play_to("match_over")
    assert seed.hex() not in str(again.messages)
    site.clock.advance(36 * 3600)
    _, true = await practice_round()
    assert true.seed == seed and true.hands[0] == disguised.hands[0]
    assert true.hands[1:] != disguised.hands[1:] and true.stock != disguised.stock


async def test_each_round_of_a_game_has_its_accuracy_which_outlasts_the_table(site):
    (ann,) = await site.table("Ann", seats=2, private=True, rules={"target": 60})
    await ann.play_to("match_over")
    assert ann.game["round"] > 1

    async def accuracy():
        return (await site.request("GET", "/api/me/accuracy", ann.token)).json()["rounds"]

    rounds = await accuracy()
    assert [each["round"] for each in rounds] == list(range(1, ann.game["round"] + 1))
    assert rounds[0]["accuracy"] == (await ask(site, ann, "review")).json()["accuracy"]
    await site.redis.delete(site.nodes[0].services.store.keys.room(ann.code))
    assert await accuracy() == rounds
    assert (await site.request("GET", "/api/me/export", ann.token)).json()["accuracy"] == rounds
    await delete(site, ann.token)
    assert not await site.redis.keys(f"{site.config.key_prefix}*:accuracy")


async def test_a_puzzle_is_played_by_sending_all_the_moves_so_far(site):
    first = (await site.request("GET", "/api/puzzles")).json()["puzzles"][0]

    async def after(moves, id=first["id"]):
        return await site.request("POST", f"/api/puzzles/{id}", json={"moves": moves})

    moves = []
    while (line := (await after(moves)).json())["best"]:
        moves.append(line["best"])
    assert (line["puzzle"], line["stages"][-1]["standing"]) == (first, "solved")
    assert (await after([{"t": "pass", "step": 1}])).json()["error"]["cause"] == "must_not_pass"
    assert (await after(moves * 41)).status_code == 400
    assert (await after([], "nothing")).status_code == 404
