"""What a move's sender and everyone else are sent."""

import json
from hashlib import sha256

import pytest

from crazy_eights.features.people.devices import hash_token


async def test_each_seat_is_told_its_own_part_of_a_draw(site):
    ann, bob = await site.table("Ann", "Bob", seats=2)
    await site.arrange(ann.code, "2C", "3C 4C", top="5H", stock="KS 6S")
    version, step = ann.v, ann.game["step"]
    await ann.move("draw")
    await site.in_step(bob)

    drew = {"e": "drew", "seat": 0, "count": 1, "penalty": False}
    game = {"step": step + 1, "phase": "playing", "match": 1, "round": 1, "turn": 0, "drawn": 1}
    game |= {"direction": 1, "top": "5H", "suit": "H", "stock": 1, "counts": [2, 2]}
    game |= {"scores": [0, 0], "turns": [0, 0]}
    update = {"t": "update", "v": version + 1}
    assert ann.messages[-2] == update | {
        "events": [drew | {"cards": ["KS"]}],
        "game": game
        | {"hand": ["2C", "KS"], "legal": {"play": [], "draw": True, "pass": False, "wild": []}},
    }
    assert bob.messages[-1] == update | {
        "events": [drew],
        "game": game | {"hand": ["3C", "4C"], "legal": None},
    }


async def test_a_move_is_checked_in_the_published_order(site):
    ann, bob = await site.table("Ann", "Bob", seats=2)
    await site.arrange(ann.code, "KH", "3C", top="5H")
    step = ann.game["step"]
    assert await bob.ask("play", step=step - 1, card="3c") == "bad_message"
    assert await bob.ask("play", step=step + 1, card="AS") == "stale"
    assert await bob.ask("play", step=step, card="AS") == "not_your_turn"
    assert await ann.ask("play", step=step, card="AS", id=7) == "illegal_move"
    assert ann.messages[-2]["id"] == 7
    await ann.move("play", card="KH")
    assert await bob.ask("play", step=step, card="AS") == "stale"
    assert await bob.ask("play", step=step + 1, card="AS") == "wrong_phase"


async def test_the_seed_comes_at_the_end_and_keeps_the_promise_made_at_the_deal(site):
    (ann,) = await site.table("Ann")
    await ann.play_to("round_over", "match_over")
    seed = ann.game["result"]["seed"]
    assert sha256(bytes.fromhex(seed)).hexdigest() == ann.events[0]["commitment"]
    assert seed not in json.dumps(ann.messages[:-1])
    assert ann.token not in json.dumps(ann.messages)
    assert hash_token(ann.token) not in json.dumps(ann.messages)


@pytest.mark.parametrize(("stock", "taken"), [("2D 3D", 2), ("", 0)])
async def test_a_penalty_takes_what_exists(site, stock, taken):
    ann, bob = await site.table("Ann", "Bob", seats=2, preset="basic", rules={"action_cards": True})
    await site.arrange(ann.code, "QS 9S 7S", "3C", top="5S", stock=stock)
    await ann.move("play", card="QS")
    await site.in_step(bob)
    assert (bob.hand, bob.game["stock"], bob.game["turn"]) == (f"3C {stock}".strip(), 0, 0)
    assert [event["count"] for event in bob.events if event["e"] == "drew"] == [taken][:taken]


async def test_nothing_received_depends_on_cards_that_cannot_be_seen(site):
    async def all_received(bobs_hand, stock):
        ann, bob = await site.table("Ann", "Bob", seats=2)
        await site.arrange(ann.code, "KH 2C 3C", bobs_hand, top="5H", stock=stock)
        ann = await site.rejoin(ann, node=1)
        tv = await site.join(ann.code, "TV", node=1, watch=True)
        for card in ("4S", "9D"):  # Asking after a card must not tell where it is.
            await ann.ask("play", step=ann.game["step"], card=card)
            await tv.ask("play", step=ann.game["step"], card=card)
        await ann.move("play", card="KH")
        await site.in_step(bob)
        await bob.move("draw")
        await site.in_step(ann, tv)
        await ann.ask("hint", step=ann.game["step"])
        frames = [each.messages.copy() for each in (ann, tv)]
        frames.append((await site.rejoin(ann)).messages)
        replies = [
            (await site.request("GET", path, ann.token)).text
            for path in (f"/api/rooms/{ann.code}/rounds/1", f"/r/{ann.code}", "/readyz")
        ]
        return json.dumps([frames, replies]).replace(ann.code, "CODE")

    assert await all_received("4S 6S", "9D TD JD") == await all_received("9D TD", "JD 4S 6S")


async def test_a_hint_is_a_move_that_can_be_sent_back(site):
    (ann,) = await site.table("Ann", bot_delay_ms=3000)
    await site.arrange(ann.code, "KH 5C 8S 2D", "3C", "4C", "6C", top="5H")
    await ann.move("hint")
    hint = ann.messages[-2]
    assert hint["t"] == "hint" and hint["reason"]
    await ann.do(**hint["move"])
    assert ann.game["top"] == hint["move"]["card"]


async def test_there_are_no_hints_against_people(site):
    ann, _ = await site.table("Ann", "Bob")
    assert await ann.ask("hint", step=ann.game["step"]) == "forbidden"


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "crazy", "expert"])
async def test_every_level_plays_a_round_under_every_house_rule(site, level):
    on = ("action_cards", "stack_twos", "multi_play", "no_eight_finish", "last_card_call")
    rules = dict.fromkeys(on, True) | {"skip_rank": "J", "target": None}
    (ann,) = await site.table("Ann", bots=level, rules=rules)
    await ann.play_to("match_over")
    assert sum(ann.game["turns"][1:]) > 0
